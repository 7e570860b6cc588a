import { dequal } from 'dequal';
import { cached } from '../../cached';
import { BASE_EDGE_MM, type Edition } from '../../geometry/base';
import { MAT_MM } from '../../geometry/play-area';
import { ORIGIN, type Pose } from '../../geometry/pose';
import { MAX_RANGE, RANGE_BAND_MM } from '../../geometry/range';
import { groupBy, sum, times } from '../../numbers';
import { changedGame, changedShip } from '../engine/core/copy';
import { fold, shipIn } from '../engine/core/fold';
import { initialState, type DamageCard, type GameState, type ShipState } from '../engine/core/state';
import { SEATS, term, type Pool, type Seat, type Token } from '../engine/core/vocabulary';
import type { ShipFacts, UpgradeFacts } from '../engine/setup/setup';
import { ruleSetOf } from '../rule-sets';
import { refereeOf } from '../xwing-game';
import { addChance, belongingsOf, Experience, oddsAmong, oddsOf, outcomesOf, type Outcome } from './attack-odds';
import type { Chance } from './rolls';
import type { TargetOdds } from './target-odds';
import { addSurvivors, chanceOf, destroyedBeside, Wounds } from './wounds';

// Several attacks on one defender, described without a game. Each is staged on a table of its own.

export const VOLLEY_TOKENS = {
  first: { attack: ['focus', 'lock', 'evade', 'stress'], defense: ['focus', 'evade', 'reinforce', 'lock', 'stress'] },
  second: {
    attack: ['focus', 'lock', 'calculate', 'force', 'deplete', 'stress'],
    defense: ['focus', 'evade', 'calculate', 'force', 'reinforce', 'strain', 'stress'],
  },
} as const;

export type VolleyToken = (typeof VOLLEY_TOKENS)[Edition][Pool][number];

export const rangesIn = (edition: Edition): number[] =>
  times(MAX_RANGE + 1, (range) => range).slice(ruleSetOf({ edition }).rules().closestRange);

export const MOST_VOLLEY_DICE = 10;
export const MOST_VOLLEY_ATTACKS = 12;

export interface Combatant {
  /** Its attack value or agility, before range and cards. */
  readonly dice: number;
  /** One entry for each that it holds. */
  readonly tokens: readonly VolleyToken[];
  /** An attack is made with the first that is a weapon, whose costs count as paid. */
  readonly cards: readonly UpgradeFacts[];
  /** Its `dice` before a weapon brought its own. */
  readonly primaryDice?: number;
}

export interface VolleyAttack extends Combatant {
  readonly range: number;
  readonly obstructed: boolean;
  readonly bullseye: boolean;
  /** Otherwise the two ships face each other. */
  readonly fromBehind: boolean;
}

export interface Volley {
  readonly edition: Edition;
  readonly attacks: readonly VolleyAttack[];
  readonly defender: Combatant & Pick<ShipFacts['stats'], 'hull' | 'shields'>;
}

export const PLAIN_ATTACK: VolleyAttack = {
  dice: 3,
  tokens: [],
  cards: [],
  range: 2,
  obstructed: false,
  bullseye: false,
  fromBehind: false,
};

const [ATTACKING_SHIP, DEFENDING_SHIP] = ['attacker', 'defender'];

const countIn = ({ tokens }: Combatant, token: VolleyToken): number => tokens.filter((each) => each === token).length;

function factsOf(id: string, seat: Seat, ship: Combatant, { hull, shields }: Volley['defender']): ShipFacts {
  const { dice } = ship;
  return {
    id,
    seat,
    number: seat + 1,
    pilot: { id, name: '', text: '', force: { value: countIn(ship, 'force'), recovers: 0 } },
    type: { id, name: '' },
    size: 'small',
    stats: { skill: 4, attack: dice, agility: dice, hull, shields },
    cost: 0,
    arcs: ['front'],
    primaries: [{ arcs: ['front'], dice }],
    actions: [],
    dial: [],
    upgrades: ship.cards.map((card) => ({ ...card, weapon: card.weapon && { ...card.weapon, dice } })),
  };
}

function tokensHeld({ tokens }: Combatant): ShipState['tokens'] {
  const held: Partial<Record<Token, number>> = {};
  for (const token of tokens)
    if (token !== 'lock' && token !== 'force')
      // Whichever of the two sides the attack comes from is reinforced.
      for (const each of token === 'reinforce' ? (['reinforceFore', 'reinforceAft'] as const) : [token])
        held[each] = (held[each] ?? 0) + 1;
  return held;
}

/** Just beside the bullseye. */
const ASIDE_MM = 30;

/** The game as the attack is declared. */
function stage({ edition, defender }: Volley, attack: VolleyAttack): GameState {
  const { range, obstructed, bullseye, fromBehind } = attack;
  const state = initialState({
    rules: edition,
    seed: 0,
    mat: MAT_MM,
    decks: 1,
    options: { dice: 'each', damageCards: 'real', dials: 'real', assistance: 'full', roundLimit: null, minutes: null },
    players: SEATS.map(() => ({ name: '', faction: '' })),
    ships: [factsOf(ATTACKING_SHIP, 0, attack, defender), factsOf(DEFENDING_SHIP, 1, defender, defender)],
  });
  const facing = (seat: Seat, ship: Combatant, other: string, { x, y, heading }: Pose): ShipState =>
    changedShip(state.ships[seat], {
      x,
      y,
      heading,
      status: 'flying',
      tokens: tokensHeld(ship),
      locks: ship.tokens.includes('lock') ? [other] : [],
      touching: range === 0 ? [other] : [],
    });
  const gap = range === 0 ? 0 : (range - 0.5) * RANGE_BAND_MM;
  const pose = { x: bullseye ? 0 : ASIDE_MM, y: BASE_EDGE_MM.small + gap, heading: fromBehind ? 0 : 180 };
  const ships = [facing(0, attack, DEFENDING_SHIP, ORIGIN), facing(1, defender, ATTACKING_SHIP, pose)];
  const weapon = attack.cards.findIndex((card) => card.weapon);
  const upgrade = weapon === -1 ? null : weapon;
  const source = upgrade === null ? term('primaryWeapon') : { card: attack.cards[upgrade].id };
  return fold(changedGame(state, { round: 1, phase: 'combat', ships }), {
    kind: 'attack-declared',
    attack: {
      attacker: ATTACKING_SHIP,
      defender: DEFENDING_SHIP,
      upgrade,
      primary: 0,
      weapon: source,
      range,
      obstructed,
      arc: 'front',
    },
  });
}

function wounded(ship: ShipState, damage: number): ShipState {
  if (damage === 0) return ship;
  const card: DamageCard = { serial: 0, id: null, faceup: false, weight: 1, round: 0 };
  const cards = Math.min(Math.max(0, damage - ship.shields), ship.facts.stats.hull - ship.damage.length);
  return {
    ...ship,
    shields: Math.max(0, ship.shields - damage),
    damage: [...ship.damage, ...times(cards, () => card)],
  };
}

export interface VolleyOdds extends TargetOdds {
  /** The damage that each attack is expected to add. */
  readonly each: readonly number[];
}

/** One kind of attack, with all that it can do to each state of the defender. */
class Assault {
  readonly state: GameState;
  private readonly experience = new Experience();
  private readonly known = new Map<string, Chance<Outcome>[]>();

  constructor(volley: Volley, attack: VolleyAttack) {
    this.state = stage(volley, attack);
  }

  against({ key, worn }: Branch): Chance<Outcome>[] {
    return cached(this.known, key, () => {
      const { state } = this;
      const { x, y, heading, touching } = state.ships[1];
      const ships = worn ? state.ships.with(1, changedShip(worn, { x, y, heading, touching })) : state.ships;
      return outcomesOf(refereeOf(state).rules, changedGame(state, { ships }), this.experience);
    });
  }
}

/** One state in which earlier attacks may have left the defender, with the damage that they have then done. */
interface Branch {
  readonly key: string;
  readonly worn?: ShipState;
  readonly distribution: number[];
  readonly survivors: number[];
}

const keyOf = (ship: ShipState): string => JSON.stringify(belongingsOf(ship));

/** `counted` says that a card will ask about the damage, and `isLast` that nothing will ask about the defender. */
function branchesAfter(
  before: readonly Branch[],
  assault: Assault,
  wounds: Wounds | undefined,
  { counted, isLast }: { counted: boolean; isLast: boolean },
): Branch[] {
  const next = new Map<string, Branch>();
  const open = (worn?: ShipState, key = worn ? keyOf(worn) : ''): Branch =>
    cached(next, key, () => ({ key, worn, distribution: [], survivors: [] }));
  const reached = new Map<Outcome['after'], Branch[]>();
  const branchOf = ({ after, damage }: Outcome): Branch => {
    const dealt = counted ? damage : 0;
    return (cached(reached, after, (): Branch[] => [])[dealt] ??= open(
      wounded(shipIn(after(), DEFENDING_SHIP), dealt),
    ));
  };
  const last = isLast ? open() : undefined;
  for (const branch of before) {
    const survivorsOf = wounds?.from(branch.survivors);
    for (const [{ distribution, survivors }, outcomes] of groupBy(
      assault.against(branch),
      ({ outcome }) => last ?? branchOf(outcome),
    )) {
      if (survivorsOf)
        for (const { chance, outcome } of outcomes) addSurvivors(survivors, survivorsOf(outcome.blows), chance);
      oddsAmong(outcomes).distribution.forEach((chance, more) =>
        branch.distribution.forEach((earlier, damage) => addChance(distribution, damage + more, earlier * chance)),
      );
    }
  }
  return [...next.values()];
}

/** The defender keeps for the next attack what it has not needed. `destroys` is slow for a great hull, and may be left out. */
export function volleyOdds(volley: Volley, withDestruction = true): VolleyOdds {
  const { attacks, defender } = volley;
  const opening = withDestruction ? refereeOf(stage(volley, PLAIN_ATTACK)) : undefined;
  const wounds = opening && new Wounds(opening, opening.ship(DEFENDING_SHIP));
  const assaults: Assault[] = [];
  const each: number[] = [];
  let branches: Branch[] = [{ key: '', distribution: [1], survivors: [...(wounds?.unhurt ?? [])] }];
  let odds = oddsOf([1]);
  attacks.forEach((attack, place) => {
    const assault = assaults.at(attacks.findIndex((other) => dequal(other, attack))) ?? new Assault(volley, attack);
    const [later, { rules }] = [attacks.slice(place + 1), refereeOf(assault.state)];
    const counted = [...later, defender].some(({ cards }) => cards.some(({ id }) => rules.cards.get(id)?.mindsDamage));
    assaults.push(assault);
    branches = branchesAfter(branches, assault, wounds, { counted, isLast: later.length === 0 });
    const total = times(1 + sum(attacks.slice(0, place + 1).map(({ dice }) => dice)), () => 0);
    for (const { distribution } of branches) distribution.forEach((chance, damage) => addChance(total, damage, chance));
    const before = odds.expected;
    odds = oddsOf(total);
    each.push(odds.expected - before);
  });
  const destroys = destroyedBeside(sum(branches.map(({ survivors }) => chanceOf(survivors))));
  return { distribution: odds.distribution, expected: odds.expected, each, destroys };
}
