import { cached } from '../../../cached';
import { SCOPES, type Ability, type Holder, type Origin, type Scope } from './abilities';
import { conditionKey } from './conditions';
import type { Referee } from '../core/referee';
import type { Rules } from '../core/rules';
import { isOnTable, type ShipState } from '../core/state';
import type { Term } from '../text/terms';
import type { Word } from '../core/vocabulary';

// Finds the abilities that bear on a ship.

interface Held {
  readonly origin: Origin;
  readonly ability: Ability;
}

type ByHook<Entry> = Map<string, Entry[]>;

function index<Entry extends Held>(entries: readonly Entry[]): ByHook<Entry> {
  const byHook: ByHook<Entry> = new Map();
  for (const entry of entries) for (const hook in entry.ability) byHook.set(hook, [...(byHook.get(hook) ?? []), entry]);
  return byHook;
}

export const usedMark = (key: string): string => `used/${key}`;

/** The mark by which a card's `thisRound` stays with a ship. */
export const lastingMark = (card: string, from: string, amount = 0): string =>
  ['lasting', card, from, amount].join('|');

export function abilityOf({ standing, cards }: Rules, { source, part }: Origin): Ability | undefined {
  const whole = 'card' in source ? cards.get(source.card) : 'term' in source ? standing[source.term] : undefined;
  if (part === undefined) return whole;
  return part === 'back' || part === 'thisRound' ? whole?.[part] : whole?.lends?.[part];
}

function originsOf({ facts, flipped, damage, conditions, marks }: ShipState): Origin[] {
  const card = (id: string, key: string, more?: Partial<Origin>): Origin => ({ key, source: { card: id }, ...more });
  return [
    card(facts.pilot.id, 'pilot'),
    ...(facts.shipAbility ? [card(facts.shipAbility.id, 'ship')] : []),
    ...facts.upgrades.map(({ id }, upgrade) =>
      card(id, `upgrade${upgrade}`, { upgrade, ...(flipped.includes(upgrade) && { part: 'back' }) }),
    ),
    ...damage.flatMap((each) =>
      each.faceup && each.id ? [card(each.id, `damage${each.serial}`, { damageCard: each })] : [],
    ),
    ...conditions.map((each) => card(each.id, conditionKey(each), { other: each.from })),
    ...marks
      .filter((mark) => mark.startsWith('lasting|'))
      .map((mark) => {
        const [, id, other, amount] = mark.split('|');
        return card(id, mark, { part: 'thisRound', other, amount: Number(amount) });
      }),
  ];
}

function cardsHeld(rules: Rules, ship: ShipState): Held[] {
  const all = originsOf(ship).flatMap((origin): Held[] => {
    const ability = abilityOf(rules, origin);
    const discarded = origin.upgrade !== undefined && ship.discarded.includes(origin.upgrade);
    const works = ability && (!discarded || (ability.outlastsCard && ship.marks.includes(usedMark(origin.key))));
    return works ? [{ origin, ability }] : [];
  });
  const silencers = all.flatMap(({ ability }) => ability.silences ?? []);
  return all.filter(({ origin }) => !silencers.some((silences) => silences(ship, origin)));
}

// A ship's state never changes, and belongs to one game with one set of rules.
const standingHooks = new WeakMap<Rules, ByHook<Held>>();
const ownHooks = new WeakMap<ShipState, ByHook<Held>>();
const loans = new WeakMap<ShipState, Lent[]>();
const lentHooks = new WeakMap<readonly ShipState[], ByHook<Lent>>();
const NONE: readonly never[] = [];

const standing = (rules: Rules, name: keyof Ability): readonly Held[] =>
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

const own = (rules: Rules, ship: ShipState, name: keyof Ability): readonly Held[] =>
  (ownHooks.get(ship) ?? cached(ownHooks, ship, () => index(cardsHeld(rules, ship)))).get(name) ?? NONE;

interface Lent extends Held {
  readonly owner: ShipState;
  readonly reaches: (owner: ShipState, other: ShipState) => boolean;
  /** A shared pilot ability counts as the other ship's own. */
  readonly shared?: true;
}

const REACH: Record<Scope, Lent['reaches']> = {
  friends: (owner, other) => isOnTable(owner) && owner.seat === other.seat,
  otherFriends: (owner, other) => isOnTable(owner) && owner.seat === other.seat && owner.id !== other.id,
  enemies: (owner, other) => isOnTable(owner) && owner.seat !== other.seat,
  otherShips: (owner, other) => isOnTable(owner) && owner.id !== other.id,
  carrier: (owner, other) => owner.carrier === other.id,
};

function lentBy(rules: Rules, owner: ShipState): Lent[] {
  const lent = own(rules, owner, 'lends').flatMap(({ origin, ability: { lends } }) =>
    SCOPES.flatMap((part): Lent[] => {
      const ability = lends?.[part];
      return ability ? [{ origin: { ...origin, part }, ability, owner, reaches: REACH[part] }] : [];
    }),
  );
  const shared = own(rules, owner, 'sharesPilot').flatMap(({ ability: { sharesPilot } }) =>
    cardsHeld(rules, owner).flatMap(({ origin, ability }): Lent[] =>
      origin.key === 'pilot' && sharesPilot
        ? [{ origin: { ...origin, key: `pilot@${owner.id}` }, ability, owner, reaches: sharesPilot, shared: true }]
        : [],
    ),
  );
  return [...lent, ...shared];
}

const lent = ({ rules, state: { ships } }: Referee, name: keyof Ability): readonly Lent[] =>
  (
    lentHooks.get(ships) ??
    cached(lentHooks, ships, () => index(ships.flatMap((ship) => cached(loans, ship, () => lentBy(rules, ship)))))
  ).get(name) ?? NONE;

/** Every ability with a certain hook: standing rules, the ship's own cards, and what others lend it. */
export function hooksOf<Name extends keyof Ability, Hook = NonNullable<Ability[Name]>>(
  game: Referee,
  ship: ShipState,
  name: Name,
  within?: (hooks: NonNullable<Ability[Name]>) => Hook | undefined,
): { hook: Hook; holder: Holder }[] {
  const found: { hook: Hook; holder: Holder }[] = [];
  const add = ({ ability, origin }: Held, self: ShipState, other = origin.other): void => {
    const hooks = ability[name];
    const hook = within && hooks ? within(hooks) : (hooks as Hook | undefined);
    if (hook === undefined) return;
    const { key, source, part, upgrade, damageCard, amount } = origin;
    found.push({ hook, holder: { game, self, key, source, part, upgrade, damageCard, other, amount } });
  };
  if (!ship.facts.remote) for (const held of standing(game.rules, name)) add(held, ship);
  for (const held of own(game.rules, ship, name)) add(held, ship);
  for (const held of lent(game, name)) {
    if (!held.reaches(held.owner, ship)) continue;
    if (held.shared) add(held, ship);
    else add(held, held.owner, ship.id);
  }
  return found;
}

type YesOrNo =
  ('getsNoDial' | 'idles' | 'checksStressLate' | 'ignoresObstacleCrits') | ('dealsFaceup' | 'makesDamageCritical');

/** The first ability of a ship whose hook says yes. */
export const firstThat = (game: Referee, self: ShipState, name: YesOrNo): Word | undefined =>
  hooksOf(game, self, name).find(({ hook, holder }) => hook(holder))?.holder.source;

export const hasHook = (game: Referee, ship: ShipState, name: keyof Ability): boolean =>
  hooksOf(game, ship, name).length > 0;

export const isLent = ({ part }: Origin): boolean => SCOPES.some((scope) => scope === part);

/** Unique among all that one ship's hooks are asked of. */
export const hookId = (holder: Holder): string => (isLent(holder) ? `${holder.self.id}/${holder.key}` : holder.key);

/** The log says which card has bent a rule. */
export function credit({ game, self, source }: Holder): void {
  if ('card' in source) game.note('abilityActs', { ship: self.id }, source);
}

export const cardOf = ({ source }: Pick<Origin, 'source'>): string => ('card' in source ? source.card : '');
