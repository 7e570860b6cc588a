import { times } from '../../numbers';
import type { Random } from '../../random';
import type { Die } from './state';
import type { Face, Pool } from './vocabulary';

export const DIE_FACES: Record<Pool, readonly Face[]> = {
  attack: ['hit', 'hit', 'hit', 'crit', 'focus', 'focus', 'blank', 'blank'],
  defense: ['evade', 'evade', 'evade', 'focus', 'focus', 'blank', 'blank', 'blank'],
};

export const rollFaces = (random: Random, pool: Pool, count: number): Face[] =>
  times(count, () => random.pick(DIE_FACES[pool]));

export const freshDice = (faces: readonly Face[]): Die[] => faces.map((face) => ({ face, rerolled: false }));

export const countOf = (dice: readonly Die[], face: Face): number => dice.filter((die) => die.face === face).length;

export const isSuccess = ({ face }: Pick<Die, 'face'>): boolean => face !== 'focus' && face !== 'blank';

/** What a modification does. `from` lists the faces that it works on, the worst first, and `most` how many dice. */
export type DiceEffect =
  | { readonly kind: 'change'; readonly from: readonly Face[]; readonly to: Face; readonly most?: number }
  | { readonly kind: 'reroll'; readonly from?: readonly Face[]; readonly most?: number }
  | { readonly kind: 'add'; readonly face: Face };

/** The places of the dice that an effect may work on. A die is rerolled only once. */
export function affected(dice: readonly Die[], effect: DiceEffect): number[] {
  if (effect.kind === 'add') return [];
  const fits = ({ face, rerolled }: Die): boolean =>
    (effect.from?.includes(face) ?? true) && !(effect.kind === 'reroll' && rerolled);
  return dice.flatMap((die, index) => (fits(die) ? [index] : []));
}

export function changeDice(dice: readonly Die[], effect: Exclude<DiceEffect, { kind: 'reroll' }>): Die[] {
  if (effect.kind === 'add') return [...dice, ...freshDice([effect.face])];
  const rank = (place: number): number => effect.from.indexOf(dice[place].face);
  const chosen = affected(dice, effect)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, effect.most);
  return dice.map((die, index) => (chosen.includes(index) ? { ...die, face: effect.to } : die));
}

/** Each evade cancels one result, every hit before any crit. */
export function uncancelled(
  attack: readonly Die[],
  defense: readonly Die[],
  moreEvades = 0,
): { hits: number; crits: number } {
  const [hits, crits, evades] = [
    countOf(attack, 'hit'),
    countOf(attack, 'crit'),
    countOf(defense, 'evade') + moreEvades,
  ];
  return { hits: Math.max(0, hits - evades), crits: Math.max(0, crits - Math.max(0, evades - hits)) };
}
