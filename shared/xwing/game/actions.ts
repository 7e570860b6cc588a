import { hooksOf, type Action, type Actor, type Grant, type Holder } from './abilities';
import { changeCharges, hasForce } from './charges';
import { isOpen, PASS, passing, type Inquiry, type Offer, type Reason } from './prompt';
import { shipStep, type Referee, type ShipStep } from './referee';
import { FORCE, type BarAction } from './setup';
import { tokensOf, type ShipState } from './state';
import { actionBarOf } from './stats';
import { mark, receive } from './tokens';
import { term, type ActionDifficulty, type ActionId, type Word } from './vocabulary';
import { openWindow } from './windows';

interface Available {
  /** The same action never happens twice in a round. */
  readonly id: string;
  readonly action: Action;
  readonly actor: Actor;
  readonly difficulty: ActionDifficulty;
  readonly links: BarAction['links'];
  readonly pay?: () => void;
}

/** With no grant, those of the action step. A grant can name an action that is not on the ship's bar. */
function actionsOf(game: Referee, self: ShipState, grant: Grant | null): Available[] {
  const granted = grant !== null;
  const bar = actionBarOf(self);
  const named = grant?.only?.map((id): BarAction => ({
    id,
    difficulty: 'white',
    links: bar.find((each) => each.id === id)?.links ?? [],
  }));
  const listed = (named ?? bar).flatMap((entry): Available[] => {
    const action = game.rules.actions[entry.id];
    return action ? [{ ...entry, action, actor: { game, self, key: entry.id, source: term(entry.id), granted } }] : [];
  });
  // Two copies of a damage card are two actions.
  const cards = (named ? [] : hooksOf(game, self, 'action')).map(({ hook, holder }): Available => ({
    id: holder.damageCard || !('card' in holder.source) ? holder.key : holder.source.card,
    action: hook,
    actor: { ...holder, granted },
    difficulty: 'white',
    links: [],
  }));
  return [...listed, ...cards]
    .filter(({ difficulty }) => !grant?.onlyWhite || difficulty === 'white')
    .map((each) => ({ ...each, difficulty: grant?.difficulty ?? each.difficulty, pay: grant?.pay }));
}

function actionBlock({ id, actor, difficulty }: Available): Reason | undefined {
  const { game, self } = actor;
  if (tokensOf(self, 'stress') > 0) return { code: 'stressed' };
  if (self.marks.includes(`action/${id}`)) return { code: 'doneThisRound' };
  if (difficulty === 'purple' && !hasForce(self)) return { code: 'needs', source: term('force') };
  const ban = hooksOf(game, self, 'forbidsAction').find(({ hook, holder }) => hook(holder, actor));
  return ban && { code: 'forbidden', source: ban.holder.source };
}

export const mayActFreely = ({ game, self }: Holder, id: ActionId): boolean =>
  actionsOf(game, self, { only: [id] }).some((available) => actionBlock(available) === undefined);

function offersOf(available: Available): Offer[] {
  const { id, action, actor, difficulty, links, pay } = available;
  const { game, self, key, source, granted } = actor;
  const ship = self.id;
  // A red or purple action has its price even if it fails.
  const attempt = (perform: () => void): void => {
    pay?.();
    game.emit({ kind: 'action-taken', ship, action: id, name: source, free: granted });
    if (difficulty === 'purple') changeCharges(game, ship, FORCE, -1, term('purpleAction'));
    perform();
    if (difficulty === 'red') game.next(receive({ ship, token: 'stress', count: 1, cause: term('redAction') }));
  };
  const blocked = actionBlock(available);
  const ways = action(actor);
  return ways.map((offer) => ({
    ...offer,
    id: offer.id === '' ? key : `${key}/${offer.id}`,
    group: source,
    difficulty: difficulty === 'white' ? undefined : difficulty,
    blocked: blocked ?? offer.blocked,
    take(choice) {
      attempt(() => offer.take(choice));
      game.next(followUp({ ship, links }), openWindow({ window: 'actionPerformed', ship, action: id }));
    },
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
  if (tokensOf(ship, 'stress') === 0) return askToAct(ship, about, actionsOf(game, ship, grant).flatMap(offersOf));
  game.note('noAction', { ship: ship.id }, term('stress'));
  return undefined;
}

/** Linked actions, and those that cards allow after an action, share one prompt. The cheapest source of each counts. */
const followUp: ShipStep<Pick<BarAction, 'links'>> = shipStep('follow-up', (game, ship, { links }) => {
  const linked = links.flatMap(({ id, difficulty }) =>
    actionsOf(game, ship, { only: [id], difficulty }).map((each) => ({ ...each, links: [], by: term('linkedAction') })),
  );
  const allowed = hooksOf(game, ship, 'followUp')
    .flatMap(({ hook, holder }) => {
      const grant = hook(holder);
      return grant ? actionsOf(game, ship, grant).map((each) => ({ ...each, by: holder.source })) : [];
    })
    .sort((a, b) => Number(a.pay !== undefined) - Number(b.pay !== undefined));
  const open = [...linked, ...allowed].filter(
    (each, at, all) => all.findIndex(({ id }) => id === each.id) === at && !actionBlock(each),
  );
  const options = open.flatMap(offersOf);
  const worthAsking = options.some(
    ({ blocked }) => !blocked || (blocked.measured && game.state.options.assistance === 'tournament'),
  );
  return worthAsking
    ? {
        ...askToAct(ship, [...new Map(open.map(({ by }) => [JSON.stringify(by), by])).values()], options),
        likeliest: PASS,
      }
    : undefined;
});

export const freeAction: ShipStep<Omit<Grant, 'pay'> & { grantedBy: Word }> = shipStep(
  'free-action',
  (game, ship, { grantedBy, only, difficulty }) => askForAction(game, ship, [grantedBy], { only, difficulty }),
);

const NO_ACTION_STEP = 'no-action-step';

/** Actions that cards grant still work. */
export const loseActionStep: ShipStep<{ cause: Word }> = shipStep('lose-action-step', (game, ship, { cause }) => {
  if (ship.marks.includes(NO_ACTION_STEP)) return undefined;
  mark(game, ship.id, NO_ACTION_STEP);
  game.note('noAction', { ship: ship.id }, cause);
  return undefined;
});

const takeAction: ShipStep = shipStep('take-action', (game, ship) => askForAction(game, ship, [], null));

export const actionStep: ShipStep = shipStep('action-step', (game, ship) => {
  if (ship.path?.bumped) game.next(loseActionStep({ ship: ship.id, cause: term('overlap') }));
  else if (!ship.marks.includes(NO_ACTION_STEP)) game.next(takeAction({ ship: ship.id }));
  return undefined;
});

/** An action that can be done in one way only. */
export const simply =
  (perform: (holder: Holder) => void, blocked?: (holder: Holder) => Reason | undefined): Action =>
  (holder) => [{ id: '', label: [], blocked: blocked?.(holder), take: () => perform(holder) }];
