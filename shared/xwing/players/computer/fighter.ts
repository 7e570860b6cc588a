import { arcRegion } from '../../../geometry/arcs';
import type { HalfPlane } from '../../../geometry/polygon';
import { sum } from '../../../numbers';
import { banOn } from '../../engine/abilities/ask';
import { actionBarOf, equipped, statOf } from '../../engine/abilities/stats';
import { readyWeapons } from '../../engine/attack/targets';
import { lackOf } from '../../engine/attack/weapons';
import type { Referee } from '../../engine/core/referee';
import { squadCost } from '../../engine/core/scoring';
import { damageOf, isFlying, tokensOf, type ShipState } from '../../engine/core/state';
import { SEATS, type Token } from '../../engine/core/vocabulary';
import { FORCE } from '../../engine/setup/setup';
import { reachOf, type Reach } from './reach';
import { WEIGHTS } from './weights';

export interface Gun {
  readonly dice: number;
  readonly minRange: number;
  readonly maxRange: number;
  readonly rangeBonus: boolean;
  readonly arcs: readonly (readonly HalfPlane[])[];
  readonly needsLock: boolean;
  readonly needsFocus: boolean;
}

/** What the referee says of a ship, in the few numbers that a search can afford. */
export interface Fighter {
  readonly ship: ShipState;
  readonly skill: number;
  readonly agility: number;
  readonly health: number;
  readonly fullHealth: number;
  /** Its share of a squad, in hundredths. */
  readonly cost: number;
  readonly guns: readonly Gun[];
  /** The dice of its best gun that needs nothing. */
  readonly punch: number;
  readonly reach: Reach;
  /** In this round. */
  readonly hasMoved: boolean;
  readonly mayFire: boolean;
  readonly mayLock: boolean;
  readonly focus: number;
  /** Tokens that change one focus result each. */
  readonly changes: number;
  readonly evades: number;
  readonly stress: number;
  /** What its tokens, charges and cards are worth beyond this round's shots. */
  readonly belongings: number;
}

/** One point of the score, in hundredths of a squad. */
export const pointOf = ({ state }: Referee): number =>
  200 / Math.max(1, sum(SEATS.map((seat) => squadCost(state, seat))));

function belongingsOf(game: Referee, ship: ShipState): number {
  const sideOf = (id: string): number => (game.ship(id).seat === ship.seat ? 1 : -1);
  let worth = 0;
  for (const [token, each] of Object.entries(WEIGHTS.tokens)) worth += each * tokensOf(ship, token as Token);
  for (const [pool, count = 0] of Object.entries(ship.charges))
    worth += count * (pool === FORCE ? WEIGHTS.force : WEIGHTS.charge);
  for (const { from } of [...ship.lasting, ...ship.conditions]) worth += WEIGHTS.effect * sideOf(from);
  for (const { faceup } of ship.damage) worth += faceup ? WEIGHTS.faceup : 0;
  const locksEnemy = game.flying.some(({ id, seat }) => seat !== ship.seat && ship.locks.includes(id));
  return worth + WEIGHTS.lock * Number(locksEnemy) + WEIGHTS.effect * equipped(ship).length;
}

export function fighterOf(game: Referee, ship: ShipState): Fighter {
  const { phase } = game.state;
  const weapons = readyWeapons(game, ship).filter((weapon) => !lackOf(game, ship, { ...weapon, requires: [] }, ship));
  const guns = weapons.map(({ dice, minRange, maxRange, rangeBonus, arcs, requires, twice }): Gun => ({
    dice: Math.max(0, dice + Number(twice ?? 0) - Math.min(1, tokensOf(ship, 'deplete'))),
    minRange,
    maxRange,
    rangeBonus,
    arcs: arcs.map((arc) => arcRegion(arc, ship.size, game.rules.edition)),
    needsLock: requires.length > 0 && requires.every((token) => token === 'lock'),
    needsFocus: requires.length > 0 && !requires.includes('lock'),
  }));
  const [hull, isOver] = [statOf(game, ship, 'hull'), phase === 'end' || phase === 'setup'];
  const hasMoved =
    !isFlying(ship) ||
    isOver ||
    phase === 'combat' ||
    ship.flown !== null ||
    ship.marks.includes('turn-over/activation');
  const hasFired = ship.marks.includes('fired/combat') || ship.marks.includes('turn-over/combat');
  return {
    ship,
    skill: statOf(game, ship, 'skill'),
    agility: Math.max(
      0,
      statOf(game, ship, 'agility') - Math.min(1, tokensOf(ship, 'strain') + tokensOf(ship, 'tractor')),
    ),
    health: hull - damageOf(ship) + ship.shields,
    fullHealth: Math.max(1, hull + Math.max(ship.shields, statOf(game, ship, 'shields'))),
    cost: ship.facts.remote ? 1 : ship.facts.cost * pointOf(game),
    guns,
    punch: Math.max(0, ...guns.map(({ dice, needsLock }) => (needsLock ? 0 : dice))),
    reach: reachOf(
      ship.facts.dial,
      ship.size,
      weapons.some(({ turret, arcs }) => turret || arcs.includes('all')),
    ),
    hasMoved,
    mayFire: !isOver && !hasFired && (hasMoved ? !banOn(game, ship, 'attack') : tokensOf(ship, 'cloak') === 0),
    mayLock: guns.some(({ needsLock }) => needsLock) && actionBarOf(game, ship).some(({ id }) => id === 'lock'),
    focus: tokensOf(ship, 'focus'),
    changes: tokensOf(ship, 'calculate') + (ship.charges[FORCE] ?? 0),
    evades: tokensOf(ship, 'evade') + 1.5 * (tokensOf(ship, 'reinforceFore') + 0.6 * tokensOf(ship, 'reinforceAft')),
    stress: tokensOf(ship, 'stress'),
    belongings: belongingsOf(game, ship),
  };
}
