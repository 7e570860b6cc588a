import type { Window } from './moments';
import { cached } from '../../../cached';
import type { Referee } from '../core/referee';
import type { Rules } from '../core/rules';
import { areFriends, isOnTable, type ShipState } from '../core/state';
import type { ShipFacts } from '../setup/setup';
import type { Term } from '../text/terms';
import { SCOPES, type Ability, type Holder, type Origin, type Scope, type Trigger } from './abilities';
import { conditionKey } from './conditions';
import { lastingKey } from './marks';
import type { Query } from './queries';

// Finds the abilities that bear on a ship.

interface Held {
  readonly origin: Origin;
  readonly ability: Ability;
}

/** The name of a window, of a query, or of another part of an `Ability`. */
type HookName = Window | Query | keyof Ability;

type ByHook<Entry> = Map<string, Entry[]>;

function index<Entry extends Held>(entries: readonly Entry[]): ByHook<Entry> {
  const byHook: ByHook<Entry> = new Map();
  for (const entry of entries)
    for (const hooks of [entry.ability, entry.ability.on, entry.ability.answers])
      for (const hook in hooks) cached(byHook, hook, (): Entry[] => []).push(entry);
  return byHook;
}

export function abilityOf({ standing, cards }: Rules, { source, face, scope }: Origin): Ability | undefined {
  const whole = 'card' in source ? cards.get(source.card) : 'term' in source ? standing[source.term] : undefined;
  const shown = face ? whole?.[face] : whole;
  return scope ? shown?.lends?.[scope] : shown;
}

function originsOf({ facts, flipped, damage, conditions, lasting }: ShipState): Origin[] {
  const card = (id: string, key: string, more?: Partial<Origin>): Origin => ({ key, source: { card: id }, ...more });
  return [
    card(facts.pilot.id, 'pilot'),
    ...(facts.borrowed ?? []).map(({ id }, at) => card(id, `pilot@${at}`)),
    ...(facts.shipAbility ? [card(facts.shipAbility.id, 'ship')] : []),
    ...facts.upgrades.map(({ id }, upgrade) =>
      card(id, `upgrade${upgrade}`, { upgrade, ...(flipped.includes(upgrade) && { face: 'back' }) }),
    ),
    ...damage.flatMap((each) =>
      each.faceup && each.id ? [card(each.id, `damage${each.serial}`, { damageCard: each })] : [],
    ),
    ...conditions.map((each) => card(each.id, conditionKey(each), { other: each.from })),
    ...lasting.map((each) =>
      card(each.card, lastingKey(each), { face: 'thisRound', other: each.from, amount: each.amount }),
    ),
  ];
}

function cardsHeld(rules: Rules, ship: ShipState): Held[] {
  const all = originsOf(ship).flatMap((origin): Held[] => {
    const ability = abilityOf(rules, origin);
    const discarded = origin.upgrade !== undefined && ship.discarded.includes(origin.upgrade);
    const works = ability && (!discarded || (ability.outlastsCard && ship.marks.includes(`used/${origin.key}`)));
    return works ? [{ origin, ability }] : [];
  });
  const silencers = all.flatMap(({ ability }) => ability.silences ?? []);
  return all.filter(({ origin }) => !silencers.some((silences) => silences(ship, origin)));
}

const standingHooks = new WeakMap<Rules, ByHook<Held>>();
const NONE: readonly never[] = [];

const standing = (rules: Rules, name: HookName): readonly Held[] =>
  (
    standingHooks.get(rules) ??
    cached(standingHooks, rules, () =>
      index(
        Object.entries(rules.standing).map(([key, ability]) => ({
          origin: { key, source: { term: key as Term } },
          ability,
        })),
      ),
    )
  ).get(name) ?? NONE;

/** The cards that work on a ship. Nearly every event gives the ship a new state, and few change these. */
interface Hand {
  readonly rules: Rules;
  readonly ship: ShipState;
  readonly held: readonly Held[];
  readonly byHook: ByHook<Held>;
}

const lastHands = new WeakMap<ShipFacts, Hand>();

const isAlike = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one === other || (one.length === other.length && one.every((each, at) => each === other[at]));

const holdsTheSame = ({ ship: before }: Hand, ship: ShipState): boolean =>
  before === ship ||
  (isAlike(before.flipped, ship.flipped) &&
    isAlike(before.damage, ship.damage) &&
    isAlike(before.conditions, ship.conditions) &&
    isAlike(before.lasting, ship.lasting) &&
    isAlike(before.discarded, ship.discarded) &&
    (ship.discarded.length === 0 || before.marks === ship.marks));

function handOf(rules: Rules, ship: ShipState): Hand {
  const last = lastHands.get(ship.facts);
  if (last?.rules === rules && holdsTheSame(last, ship)) return last;
  const held = cardsHeld(rules, ship);
  const hand = { rules, ship, held, byHook: index(held) };
  lastHands.set(ship.facts, hand);
  return hand;
}

interface Lent extends Held {
  /** Its place among the ships. */
  readonly owner: number;
  readonly reaches: (owner: ShipState, other: ShipState) => boolean;
  /** A shared pilot ability counts as the other ship's own. */
  readonly shared?: true;
}

const REACH: Record<Scope, Lent['reaches']> = {
  friends: (owner, other) => isOnTable(owner) && areFriends(owner, other),
  friendlyUnits: (owner, other) => isOnTable(owner) && areFriends(owner, other),
  otherFriends: (owner, other) => isOnTable(owner) && areFriends(owner, other) && owner.id !== other.id,
  enemies: (owner, other) => isOnTable(owner) && owner.seat !== other.seat,
  otherShips: (owner, other) => isOnTable(owner) && owner.id !== other.id,
  carrier: (owner, other) => owner.carrier === other.id,
};

const sharedPilot = ({ ship, held }: Hand, owner: number, reaches: Lent['reaches']): Lent[] =>
  held.flatMap(({ origin, ability }): Lent[] =>
    origin.key === 'pilot'
      ? [{ origin: { ...origin, key: `pilot@${ship.id}` }, ability, owner, reaches, shared: true }]
      : [],
  );

const lentBy = (hand: Hand, owner: number, hands: readonly Hand[]): Lent[] => [
  ...hand.held.flatMap(({ origin, ability: { lends } }) =>
    SCOPES.flatMap((scope): Lent[] => {
      const ability = lends?.[scope];
      return ability ? [{ origin: { ...origin, scope }, ability, owner, reaches: REACH[scope] }] : [];
    }),
  ),
  ...hand.held.flatMap(({ ability: { sharesPilot } }) => (sharesPilot ? sharedPilot(hand, owner, sharesPilot) : [])),
  ...hand.held.flatMap(({ ability: { copiesPilot } }) =>
    copiesPilot
      ? hands.flatMap((copied, at) =>
          sharedPilot(copied, at, (model, ship) => ship.id === hand.ship.id && copiesPilot(ship, model)),
        )
      : [],
  ),
];

let lastLoans: { ships: readonly ShipState[]; hands: readonly Hand[]; byHook: ByHook<Lent> } | undefined;

function loansIn({ rules, state: { ships } }: Referee): ByHook<Lent> {
  if (lastLoans?.ships !== ships || lastLoans.hands[0]?.rules !== rules) {
    const hands = ships.map((ship) => handOf(rules, ship));
    const byHook = lastLoans && isAlike(lastLoans.hands, hands) ? lastLoans.byHook : index(hands.flatMap(lentBy));
    lastLoans = { ships, hands, byHook };
  }
  return lastLoans.byHook;
}

interface Found<Hook> {
  readonly hook: Hook;
  readonly holder: Holder;
}

/** Every ability with a certain hook: standing rules, the ship's own cards, and what others lend it. */
function find<Hook>(
  game: Referee,
  ship: ShipState,
  name: HookName,
  hookOf: (ability: Ability) => Hook | undefined,
): readonly Found<Hook>[] {
  const rules = standing(game.rules, name);
  const own = handOf(game.rules, ship).byHook.get(name) ?? NONE;
  const loans = loansIn(game).get(name) ?? NONE;
  if (rules.length + own.length + loans.length === 0) return NONE;
  const found: Found<Hook>[] = [];
  const add = ({ ability, origin }: Held, self: ShipState, other = origin.other): void => {
    const hook = hookOf(ability);
    if (hook === undefined) return;
    const { key, source, face, scope, upgrade, damageCard, amount } = origin;
    found.push({ hook, holder: { game, self, key, source, face, scope, upgrade, damageCard, other, amount } });
  };
  const { remote } = ship.facts;
  const isAttackingRemote = remote && game.state.attack?.attacker === ship.id;
  for (const held of rules) if (!remote || held.origin.key === 'obstructed') add(held, ship);
  for (const held of own) add(held, ship);
  for (const held of loans) {
    const owner = game.state.ships[held.owner];
    if (!held.reaches(owner, ship) || (isAttackingRemote && held.origin.scope !== 'friendlyUnits')) continue;
    if (held.shared) add(held, ship);
    else add(held, owner, ship.id);
  }
  return found;
}

export const hooksOf = <Name extends keyof Ability>(
  game: Referee,
  ship: ShipState,
  name: Name,
): readonly Found<NonNullable<Ability[Name]>>[] => find(game, ship, name, (ability) => ability[name] ?? undefined);

export const listenersOf = (game: Referee, ship: ShipState, window: Window): readonly Found<readonly Trigger[]>[] =>
  find(game, ship, window, ({ on }) => on?.[window]);

export const repliesOf = (game: Referee, ship: ShipState, name: Query): readonly Found<unknown>[] =>
  find(game, ship, name, ({ answers }) => answers?.[name]);

/** Whether a card may bear on the ship, with that hook or with any. */
export const hasCards = (game: Referee, ship: ShipState, name?: HookName): boolean =>
  [handOf(game.rules, ship).byHook, loansIn(game)].some((byHook) => (name ? byHook.has(name) : byHook.size > 0));

export const isLent = ({ scope }: Origin): boolean => scope !== undefined;

/** Unique among all that one ship's hooks are asked of. */
export const hookId = (holder: Holder): string => (isLent(holder) ? `${holder.self.id}/${holder.key}` : holder.key);

/** The log says which card has bent a rule. */
export function credit({ game, self, source }: Holder): void {
  if ('card' in source) game.note('abilityActs', { ship: self.id }, source);
}

export const cardOf = ({ source }: Pick<Origin, 'source'>): string => ('card' in source ? source.card : '');

/** Tells apart several hooks of one kind on a card. */
export const numbered = (id: string, index: number): string => (index === 0 ? id : `${id}+${index}`);
