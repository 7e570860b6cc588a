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
  /** Only one focus result of the roll can be modified, by all such effects together. */
  readonly oneFocus?: true;
}

/** With `all` there is no choice of dice, with `exactly` none of their number, and with `uncounted` they can be rerolled again. */
export interface Reroll extends Partial<Selection> {
  readonly kind: 'reroll';
  readonly all?: true;
  readonly exactly?: true;
  readonly uncounted?: true;
  /** Only one die of the roll can be rerolled. */
  readonly oneInAll?: true;
}

/** What a modification does. What is added with no face matches the other dice. With `first`, one die is changed to that instead. */
export type DiceEffect =
  | Reroll
  | (Selection & {
      readonly kind: 'change';
      readonly to: Face;
      readonly first?: Face;
      readonly then?: 'noReroll' | 'sealed';
    })
  | (Selection & { readonly kind: 'remove' })
  | { readonly kind: 'add'; readonly face?: Face }
  | { readonly kind: 'none' }
  | { readonly kind: 'replace'; readonly faces: readonly Face[] };

/** The places of the dice that an effect may work on. A die is rerolled only once, and a sealed one never changes. */
export function affected(dice: readonly Die[], effect: DiceEffect): number[] {
  if (effect.kind === 'add' || effect.kind === 'replace' || effect.kind === 'none' || effect.most === 0) return [];
  if (effect.kind === 'reroll' && effect.oneInAll && dice.some(({ rerolled }) => rerolled)) return [];
  const fits = ({ face, rerolled, sealed }: Die): boolean =>
    (effect.from?.includes(face) ?? true) &&
    (!sealed || effect.kind === 'remove') &&
    !(effect.kind === 'reroll' && rerolled && !effect.uncounted);
  const places = dice.flatMap((die, index) => (fits(die) ? [index] : []));
  if (!effect.oneFocus) return places;
  const open = dice.some(({ pinned }) => pinned) ? undefined : places.find((place) => dice[place].face === 'focus');
  return places.filter((place) => dice[place].face !== 'focus' || place === open);
}

/** The dice remember that their one focus result has been modified. */
const pinning = (
  before: readonly Die[],
  { oneFocus }: Partial<Selection>,
  places: readonly number[],
  after: Die[],
): Die[] =>
  oneFocus && before.some(({ face, pinned }, place) => pinned ?? (face === 'focus' && places.includes(place)))
    ? after.map((die) => ({ ...die, pinned: true }))
    : after;

/** Nothing is added to a roll that has been replaced. */
export const doesAnything = (dice: readonly Die[], effect: DiceEffect): boolean =>
  effect.kind === 'add' || effect.kind === 'replace'
    ? !dice.some(({ sealed }) => sealed === 'roll')
    : effect.kind === 'none' || affected(dice, effect).length > 0;

export function changeDice(dice: readonly Die[], effect: Exclude<DiceEffect, Reroll>): Die[] {
  if (effect.kind === 'none') return [...dice];
  if (effect.kind === 'add') return [...dice, ...freshDice([effect.face ?? dice[0].face])];
  if (effect.kind === 'replace') return effect.faces.map((face) => ({ face, rerolled: false, sealed: 'roll' }));
  const rank = (place: number): number => effect.from.indexOf(dice[place].face);
  const chosen = affected(dice, effect)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, effect.most);
  if (effect.kind === 'remove')
    return pinning(
      dice,
      effect,
      chosen,
      dice.filter((_, index) => !chosen.includes(index)),
    );
  const { to, first = to, then } = effect;
  const changed = dice.map((die, index): Die => {
    if (!chosen.includes(index)) return die;
    const face = index === chosen[0] ? first : to;
    return then === 'sealed'
      ? { ...die, face, sealed: 'die' }
      : { face, rerolled: die.rerolled || then === 'noReroll' };
  });
  return pinning(dice, effect, chosen, changed);
}

export const rerollDice = (
  dice: readonly Die[],
  effect: Pick<Reroll, 'uncounted' | 'oneFocus'>,
  places: readonly number[],
  faces: readonly Face[],
): Die[] =>
  pinning(
    dice,
    effect,
    places,
    dice.map((die, place) =>
      places.includes(place)
        ? { face: faces[places.indexOf(place)], rerolled: die.rerolled || !effect.uncounted }
        : die,
    ),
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
  readonly sparesOne?: keyof Results;
}

/** Each evade cancels one result, every hit before any crit. */
export function uncancelled(
  rolled: Results,
  evades: number,
  { critsFirst, spares, sparesOne }: Cancelling = {},
): Results {
  const open = (kind: keyof Results): number =>
    kind === spares ? 0 : Math.max(0, rolled[kind] - Number(kind === sparesOne));
  const first = Math.min(open(critsFirst ? 'crits' : 'hits'), evades);
  const second = Math.min(open(critsFirst ? 'hits' : 'crits'), evades - first);
  return { hits: rolled.hits - (critsFirst ? second : first), crits: rolled.crits - (critsFirst ? first : second) };
}
