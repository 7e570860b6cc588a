import { groupBy } from '../../../numbers';
import type { Action, Actor, Clause, FollowUp, Grant, Holder, Occasion } from '../abilities/abilities';
import { ask, banOn, credited, excuseFor } from '../abilities/ask';
import { hasForce } from '../abilities/charges';
import { effectsOf, isViable, perform } from '../abilities/clauses';
import { habitOf, habitOffer } from '../abilities/habits';
import { credit, hooksOf } from '../abilities/hooks';
import { UNCOLOURED } from '../abilities/queries';
import { actionBarOf } from '../abilities/stats';
import { mark, receive, spend } from '../abilities/tokens';
import { openWindow } from '../abilities/windows';
import { isOpen, PASS, passing, type Inquiry, type Offer, type Reason } from '../core/prompt';
import { shipStep, type Referee, type ShipStep } from '../core/referee';
import { tokensOf, type Pending, type ShipState } from '../core/state';
import { ACTION_DIFFICULTIES, term, type ActionDifficulty, type Word } from '../core/vocabulary';
import type { BarAction } from '../setup/setup';

interface Available {
  /** The same action never happens twice in a round. */
  readonly id: string;
  readonly action: Action;
  readonly actor: Actor;
  readonly links: BarAction['links'];
  readonly grant: Grant | null;
  /** The card that makes it differ from another way to the same action. */
  readonly by?: Pick<Holder, 'key' | 'source'>;
  readonly before?: () => void;
  readonly bonus?: () => void;
  readonly afterwards?: Pending;
}

/** An action that can be done in one way only. */
export const simply =
  (act: (holder: Holder) => void, blocked?: (holder: Holder) => Reason | undefined): Action =>
  (holder) => [{ id: '', label: [], blocked: blocked?.(holder), take: () => act(holder) }];

const actionOf = (clauses: readonly Clause[]): Action =>
  simply(
    (holder) => perform(clauses, holder, ['action', 0]),
    (holder) => (isViable(clauses, holder) ? undefined : { code: 'nothingToActOn' }),
  );

/** A card may change its colour, and add another way to do it. */
function withVariants(plain: Available): Available[] {
  const { game, self } = plain.actor;
  const colours = ask(game, self, 'colour.action', UNCOLOURED, { actor: plain.actor });
  const difficulty = ACTION_DIFFICULTIES.find((each) => each === colours.value.named.at(-1));
  const usual = difficulty
    ? { ...plain, actor: { ...plain.actor, difficulty }, before: () => credited(colours) }
    : plain;
  const variants = ask(game, self, 'variants', [], { actor: usual.actor }).value.map(
    ({ by, bonus, ...way }): Available => ({
      ...usual,
      actor: { ...usual.actor, ...way },
      by,
      before: () => credit(by),
      bonus: () => bonus?.run?.(by),
    }),
  );
  return [usual, ...variants];
}

/** With no grant, those of the action step. A grant can name an action that is not on the ship's bar. */
function actionsOf(game: Referee, self: ShipState, grant: Grant | null): Available[] {
  const granted = grant !== null;
  const bar = actionBarOf(game, self);
  const named = grant?.only?.map((id): BarAction => ({
    id,
    difficulty: 'white',
    links: bar.find((each) => each.id === id)?.links ?? [],
  }));
  const listed = (named ?? (grant?.from === 'upgrades' ? [] : bar)).flatMap(
    ({ id, difficulty, links }): Available[] => {
      const action = game.rules.actions[id];
      const actor = { game, self, key: id, source: term(id), granted, difficulty };
      return action ? [{ id, links, action, actor, grant }] : [];
    },
  );
  // Two copies of a damage card are two actions.
  const cards = (named || grant?.from === 'bar' ? [] : hooksOf(game, self, 'action'))
    .filter(({ holder }) => grant?.from !== 'upgrades' || holder.upgrade !== undefined)
    .map(({ hook, holder }): Available => ({
      id: holder.damageCard || !('card' in holder.source) ? holder.key : holder.source.card,
      action: typeof hook === 'function' ? hook : actionOf(hook),
      actor: { ...holder, granted, difficulty: 'white' },
      links: [],
      grant,
    }));
  return [...listed, ...cards]
    .filter(({ actor }) => !grant?.onlyWhite || actor.difficulty === 'white')
    .map((each) => (grant?.difficulty ? { ...each, actor: { ...each.actor, difficulty: grant.difficulty } } : each))
    .flatMap(withVariants);
}

function actionBlock({ id, actor, grant }: Available): Reason | undefined {
  const { game, self, difficulty } = actor;
  if (tokensOf(self, 'stress') > 0 && !grant?.evenStressed && !excuseFor(game, self, 'stressOnAction', { actor }))
    return { code: 'stressed' };
  if (self.marks.includes(`action/${id}`)) return { code: 'doneThisRound' };
  if (difficulty === 'purple' && !hasForce(self)) return { code: 'needs', source: term('force') };
  const ban = banOn(game, self, 'action', { actor });
  return ban && { code: 'forbidden', source: ban.source };
}

/** Nothing is measured for this. */
export const mayAct = (game: Referee, ship: ShipState, grant: Grant): boolean =>
  actionsOf(game, ship, grant).some((available) => actionBlock(available) === undefined);

function offersOf(available: Available): Offer[] {
  const { id, action, actor, links, grant, by, before, bonus, afterwards } = available;
  const { game, self, key, source, granted, difficulty } = actor;
  const [ship, stressed] = [self.id, tokensOf(self, 'stress') > 0];
  // A red or purple action has its price even if it fails.
  const attempt = (act: () => void, ...following: Pending[]): void => {
    before?.();
    const excuse = stressed && !grant?.evenStressed && excuseFor(game, self, 'stressOnAction', { actor });
    if (excuse) credit(excuse);
    game.emit({ kind: 'action-taken', ship, action: id, name: source, free: granted });
    if (difficulty === 'purple') spend(game, ship, 'force', '', term('purpleAction'));
    act();
    if (difficulty === 'red') game.next(receive({ ship, token: 'stress', count: 1, cause: term('redAction') }));
    game.next(...following, ...(afterwards ? [afterwards] : []));
  };
  const blocked = actionBlock(available);
  const ways = action(actor).filter(({ target }) => grant?.target === undefined || target === grant.target);
  const about = { action: id, difficulty, stressed };
  return ways.map((offer) => ({
    ...offer,
    id: [key, offer.id, by?.key].filter(Boolean).join('/'),
    intent: { kind: 'action', action: id },
    group: source,
    by: by?.source,
    difficulty: difficulty === 'white' ? undefined : difficulty,
    blocked: blocked ?? offer.blocked,
    take: (choice) =>
      attempt(
        () => {
          offer.take(choice);
          bonus?.();
        },
        followUp({ ship, links, ...about }),
        openWindow({ window: 'actionPerformed', ship, ...about }),
      ),
    // A move is declared before it is measured. A target is chosen afterwards, so that fails only with none to choose.
    fail: offer.move || !ways.some(isOpen) ? () => attempt(() => game.note('fails', { ship }, source)) : undefined,
  }));
}

const askToAct = (ship: ShipState, about: Word[], options: Offer[]): Inquiry => ({
  kind: 'action',
  seat: ship.seat,
  ship: ship.id,
  about,
  options: [...options, passing('noAction')],
  // A ship that moved and did nothing that the camera can see has most likely taken a focus.
  likeliest:
    options.find((offer) => ['focus', 'calculate'].includes(offer.id) && isOpen(offer) && !offer.difficulty)?.id ??
    PASS,
});

function askForAction(game: Referee, ship: ShipState, about: Word[], grant: Grant | null): Inquiry | undefined {
  const all = actionsOf(game, ship, grant);
  if (tokensOf(ship, 'stress') === 0) return askToAct(ship, about, all.flatMap(offersOf));
  const open = all.filter((each) => !actionBlock(each));
  if (open.length > 0) return { ...askToAct(ship, about, open.flatMap(offersOf)), likeliest: PASS };
  game.note('noAction', { ship: ship.id }, term('stress'));
  return undefined;
}

function allowedBy(occasion: Occasion, rule: FollowUp, index: number): (Available & { allower: Occasion })[] {
  const { game, self } = occasion;
  if (habitOf(occasion, 'followUps') === 'never' || !isViable(rule.clauses, occasion)) return [];
  return actionsOf(game, self, rule.grant).map((each) => ({
    ...each,
    allower: occasion,
    afterwards: rule.afterwards?.(occasion),
    before() {
      credit(occasion);
      perform(rule.clauses, occasion, ['followUps', index]);
      each.before?.();
    },
  }));
}

interface Performed extends Pick<BarAction, 'links'> {
  readonly action?: string;
  readonly difficulty?: ActionDifficulty;
}

/** Linked actions, and those that cards allow after an action, share one prompt. Of like ones the cheapest counts. */
const followUp: ShipStep<Performed> = shipStep('follow-up', (game, ship, { links, action, difficulty: was }) => {
  const cheapest = ACTION_DIFFICULTIES.flatMap((colour) => links.filter(({ difficulty }) => difficulty === colour));
  const linked = [...groupBy(cheapest, ({ id }) => id).values()].flatMap(([{ id, difficulty }]) =>
    actionsOf(game, ship, { only: [id], difficulty }).map((each) => ({ ...each, links: [], allower: undefined })),
  );
  const price = ({ clauses, afterwards }: FollowUp): number => effectsOf(clauses).length + (afterwards ? 9 : 0);
  const allowed = hooksOf(game, ship, 'followUps')
    .flatMap(({ hook, holder }) => hook.map((rule, index) => ({ rule, index, holder })))
    .sort((a, b) => price(a.rule) - price(b.rule))
    .flatMap(({ rule, index, holder }) => allowedBy({ ...holder, action, difficulty: was }, rule, index));
  const isLike = (a: Available, b: Available): boolean => a.id === b.id && a.by?.key === b.by?.key;
  const open = [...linked, ...allowed]
    .filter((each) => !actionBlock(each))
    .filter(
      (each, at, all) =>
        all.findIndex((other) => isLike(other, each) && other.actor.difficulty === each.actor.difficulty) === at,
    )
    .map((each, at, all) => {
      if (!each.allower || all.findIndex((other) => isLike(other, each)) === at) return each;
      const key = [each.allower.key, each.actor.difficulty, each.by?.key].filter(Boolean).join('-');
      return { ...each, by: { key, source: each.allower.source } };
    });
  const options = open.flatMap(offersOf);
  const worthAsking = options.some(
    ({ blocked }) => !blocked || (blocked.measured && game.state.options.assistance === 'tournament'),
  );
  if (!worthAsking) return undefined;
  const allowers = [...new Map(open.map(({ allower }) => [allower?.key, allower])).values()];
  const about = allowers.map((allower) => allower?.source ?? term('linkedAction'));
  const habits = allowers.flatMap((allower) => (allower ? [habitOffer(allower, 'followUps', false)] : []));
  return { ...askToAct(ship, about, options), habits, likeliest: PASS };
});

/** With `agreed`, the player has said yes already, so an action that can be done in one way only is not asked about. */
export const freeAction: ShipStep<Grant & { grantedBy: Word; agreed?: true }> = shipStep(
  'free-action',
  (game, ship, { grantedBy, agreed, ...grant }) => {
    const inquiry = askForAction(game, ship, [grantedBy], grant);
    const [only, ...others] = inquiry?.options.filter(({ id }) => id !== PASS) ?? [];
    if (!inquiry || !agreed || inquiry.options.length !== 2 || others.length > 0) return inquiry;
    if (only.move ?? only.blocked ?? only.doubtful) return inquiry;
    only.take({ kind: 'choose', option: only.id });
    return undefined;
  },
);

/** Actions that cards grant still work. */
export const loseActionStep: ShipStep<{ cause: Word }> = shipStep('lose-action-step', (game, ship, { cause }) => {
  if (ship.marks.includes('no-action-step')) return undefined;
  mark(game, ship.id, 'no-action-step');
  game.note('noAction', { ship: ship.id }, cause);
  return undefined;
});

const takeAction: ShipStep = shipStep('take-action', (game, ship) => askForAction(game, ship, [], null));

export const actionStep: ShipStep = shipStep('action-step', (game, ship) => {
  if (ship.path?.bumped) game.next(loseActionStep({ ship: ship.id, cause: term('overlap') }));
  else if (!ship.marks.includes('no-action-step')) {
    mark(game, ship.id, 'action-step');
    game.next(takeAction({ ship: ship.id }));
  }
  return undefined;
});
