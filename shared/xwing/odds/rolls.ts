import { cached } from '../../cached';
import { groupBy, times } from '../../numbers';
import {
  affected,
  changeDice,
  countOf,
  DIE_FACES,
  doesAnything,
  freshDice,
  isSuccess,
  rerollDice,
  resultsOf,
  type DiceEffect,
  type Reroll,
  type Results,
} from '../engine/attack/dice';
import type { Die } from '../engine/core/state';
import type { Pool } from '../engine/core/vocabulary';

// Every way that dice can lie, each as one object, so that what follows from it is worked out once.

export interface Roll {
  readonly id: number;
  readonly pool: Pool;
  readonly dice: readonly Die[];
  readonly results: Results;
  readonly evades: number;
  plain?: Roll;
  /** By the number of the effect. */
  readonly uses: (readonly Use[] | undefined)[];
}

export interface Chance<Outcome> {
  readonly chance: number;
  readonly outcome: Outcome;
}

/** One way to use a modification on a roll. */
export interface Use {
  /** Places in the roll. */
  readonly rerolled: readonly number[];
  readonly rolls: readonly Chance<Roll>[];
}

const ORDER = { blank: 0, crit: 1, evade: 2, focus: 3, hit: 4 };

/** Dice that are alike have one. */
const numberOf = ({ face, rerolled, sealed, pinned }: Die): number =>
  16 * ORDER[face] + (rerolled ? 8 : 0) + (pinned ? 4 : 0) + (sealed === undefined ? 0 : sealed === 'die' ? 1 : 2);

const rolls = new Map<string, Roll>();

export function rollOf(pool: Pool, unsorted: readonly Die[]): Roll {
  const key = pool[0] + String.fromCharCode(...unsorted.map(numberOf).sort((a, b) => a - b));
  return cached(rolls, key, () => {
    const dice = unsorted.toSorted((a, b) => numberOf(a) - numberOf(b));
    return { id: rolls.size, pool, dice, results: resultsOf(dice), evades: countOf(dice, 'evade'), uses: [] };
  });
}

/** The same faces, with no die marked as rerolled. */
export const plainOf = (roll: Roll): Roll =>
  (roll.plain ??= rollOf(
    roll.pool,
    roll.dice.map((die) => ({ ...die, rerolled: false })),
  ));

const thrown = new Map<string, readonly Chance<Roll>[]>();

/** All that so many dice can show. */
export const throwsOf = (pool: Pool, count: number): readonly Chance<Roll>[] =>
  cached(thrown, `${pool}${count}`, () => {
    if (count === 0) return [{ chance: 1, outcome: rollOf(pool, []) }];
    const chances = new Map<Roll, number>();
    const sides = [...groupBy(freshDice(DIE_FACES[pool]), numberOf).values()];
    for (const { chance, outcome } of throwsOf(pool, count - 1))
      for (const alike of sides) {
        const roll = rollOf(pool, [...outcome.dice, alike[0]]);
        chances.set(roll, (chances.get(roll) ?? 0) + (chance * alike.length) / DIE_FACES[pool].length);
      }
    return [...chances].map(([outcome, chance]) => ({ chance, outcome }));
  });

/** Each choice of dice that could help: nobody rerolls their own successes, or an enemy's blanks. */
function choicesOf({ dice }: Roll, effect: Reroll, hostile: boolean): number[][] {
  const allowed = affected(dice, effect);
  if (effect.all) return [allowed];
  const most = Math.min(allowed.length, effect.most ?? Infinity);
  const helps = (place: number): boolean => (hostile ? dice[place].face !== 'blank' : !isSuccess(dice[place]));
  const alike = groupBy(effect.exactly ? allowed : allowed.filter(helps), (place) => numberOf(dice[place]));
  return [...alike.values()]
    .reduce<number[][]>(
      (choices, places) =>
        choices.flatMap((before) => times(places.length + 1, (count) => [...before, ...places.slice(0, count)])),
      [[]],
    )
    .filter(({ length }) => (effect.exactly ? length === most : length > 0 && length <= most));
}

function workOut(roll: Roll, effect: DiceEffect, hostile: boolean): Use[] {
  const { pool, dice } = roll;
  if (!doesAnything(dice, effect) || (effect.kind === 'add' && !effect.face && dice.length === 0)) return [];
  if (effect.kind !== 'reroll')
    return [{ rerolled: [], rolls: [{ chance: 1, outcome: rollOf(pool, changeDice(dice, effect)) }] }];
  return choicesOf(roll, effect, hostile).map((places) => ({
    rerolled: places,
    rolls: throwsOf(pool, places.length).map(({ chance, outcome }) => {
      const faces = outcome.dice.map(({ face }) => face);
      return { chance, outcome: rollOf(pool, rerollDice(dice, effect, places, faces)) };
    }),
  }));
}

const effectNumbers = new Map<string, number>();
const numbersOfPrinted = [new WeakMap<DiceEffect, number>(), new WeakMap<DiceEffect, number>()];

/** Gives the ways to use an effect on any roll. `hostile` is for the other player's dice. */
export function usesOfEffect(effect: DiceEffect, hostile: boolean): (roll: Roll) => readonly Use[] {
  const number = cached(numbersOfPrinted[Number(hostile)], effect, () =>
    cached(effectNumbers, JSON.stringify([effect, hostile]), () => effectNumbers.size),
  );
  return (roll) => (roll.uses[number] ??= workOut(roll, effect, hostile));
}
