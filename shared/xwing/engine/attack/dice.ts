import { times } from '../../../numbers';
import type { Random } from '../../../random';
import type { Die } from '../core/state';
import type { Face, Pool } from '../core/vocabulary';

// What can be done to dice. The referee and the odds both go by this.

export const DIE_FACES: Record<Pool, readonly Face[]> = {
  attack: ['hit', 'hit', 'hit', 'crit', 'focus', 'focus', 'blank', 'blank'],
  defense: ['evade', 'evade', 'evade', 'focus', 'focus', 'blank', 'blank', 'blank'],
};

export const WORST_FIRST: readonly Face[] = ['blank', 'focus', 'evade', 'hit', 'crit'];

export const rollFaces = (random: Random, pool: Pool, count: number): Face[] =>
  times(count, () => random.pick(DIE_FACES[pool]));

export const freshDice = (faces: readonly Face[]): Die[] => faces.map((face) => ({ face, rerolled: false }));

export const countOf = (dice: readonly Die[], face: Face): number => dice.filter((die) => die.face === face).length;

export const isSuccess = ({ face }: Pick<Die, 'face'>): boolean => face !== 'focus' && face !== 'blank';

/** `from` lists the faces that it works on, in the order in which it takes them, and `most` how many dice. */
interface Selection {
  readonly from: readonly Face[];
  readonly most?: number;
}

/** With `all` there is no choice of dice, with `exactly` none of their number, and with `uncounted` they can be rerolled again. */
export interface Reroll extends Partial<Selection> {
  readonly kind: 'reroll';
  readonly all?: true;
  readonly exactly?: true;
  readonly uncounted?: true;
}

/** What a modification does. What is added with no face matches the other dice. */
export type DiceEffect =
  | Reroll
  | (Selection & { readonly kind: 'change'; readonly to: Face; readonly then?: 'noReroll' | 'sealed' })
  | (Selection & { readonly kind: 'remove' })
  | { readonly kind: 'add'; readonly face?: Face }
  | { readonly kind: 'replace'; readonly faces: readonly Face[] };

/** The places of the dice that an effect may work on. A die is rerolled only once, and a sealed one never changes. */
export function affected(dice: readonly Die[], effect: DiceEffect): number[] {
  if (effect.kind === 'add' || effect.kind === 'replace' || effect.most === 0) return [];
  const fits = ({ face, rerolled, sealed }: Die): boolean =>
    (effect.from?.includes(face) ?? true) &&
    (!sealed || effect.kind === 'remove') &&
    !(effect.kind === 'reroll' && rerolled && !effect.uncounted);
  return dice.flatMap((die, index) => (fits(die) ? [index] : []));
}

/** Nothing is added to a roll that has been replaced. */
export const doesAnything = (dice: readonly Die[], effect: DiceEffect): boolean =>
  effect.kind === 'add' || effect.kind === 'replace'
    ? !dice.some(({ sealed }) => sealed === 'roll')
    : affected(dice, effect).length > 0;

export function changeDice(dice: readonly Die[], effect: Exclude<DiceEffect, Reroll>): Die[] {
  if (effect.kind === 'add') return [...dice, ...freshDice([effect.face ?? dice[0].face])];
  if (effect.kind === 'replace') return effect.faces.map((face) => ({ face, rerolled: false, sealed: 'roll' }));
  const rank = (place: number): number => effect.from.indexOf(dice[place].face);
  const chosen = affected(dice, effect)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, effect.most);
  if (effect.kind === 'remove') return dice.filter((_, index) => !chosen.includes(index));
  const { to: face, then } = effect;
  return dice.map((die, index): Die => {
    if (!chosen.includes(index)) return die;
    return then === 'sealed'
      ? { ...die, face, sealed: 'die' }
      : { face, rerolled: die.rerolled || then === 'noReroll' };
  });
}

export const rerollDice = (
  dice: readonly Die[],
  { uncounted }: Pick<Reroll, 'uncounted'>,
  places: readonly number[],
  faces: readonly Face[],
): Die[] =>
  dice.map((die, place) =>
    places.includes(place) ? { face: faces[places.indexOf(place)], rerolled: die.rerolled || !uncounted } : die,
  );

export interface Results {
  readonly hits: number;
  readonly crits: number;
}

export const resultsOf = (dice: readonly Die[]): Results => ({
  hits: countOf(dice, 'hit'),
  crits: countOf(dice, 'crit'),
});

/** How a card changes what evades cancel. */
export interface Cancelling {
  readonly critsFirst?: true;
  readonly spares?: keyof Results;
}

/** Each evade cancels one result, every hit before any crit. */
export function uncancelled(rolled: Results, evades: number, { critsFirst, spares }: Cancelling = {}): Results {
  const left = { ...rolled };
  let unused = evades;
  for (const kind of critsFirst ? (['crits', 'hits'] as const) : (['hits', 'crits'] as const)) {
    const cancelled = kind === spares ? 0 : Math.min(left[kind], unused);
    left[kind] -= cancelled;
    unused -= cancelled;
  }
  return left;
}
