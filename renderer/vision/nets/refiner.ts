import type { Base } from '../../../shared/geometry/base';
import { compose, ORIGIN } from '../../../shared/geometry/pose';
import { minBy, sum, times } from '../../../shared/numbers';
import { heightFromSides } from '../bases/base-sides';
import { squareness } from '../bases/squareness';
import type { Height } from '../bases/token-height';
import { fitInsert } from '../inserts/insert-fit';
import { SURE_MATCH } from '../inserts/insert-reader';
import { searchInsert } from '../inserts/insert-search';
import { average, lookAt, mmPerPx, worthOf, type Look } from '../look';
import type { Candidate } from './finder';
import { FINDER, REFINER } from './manifests';
import type { Net } from './graph';
import type { Shot } from './resample';

const { convincing, faintPresence, hopeless } = REFINER.thresholds;
/** How much of a guess's edges run square to each other, if it is a token or an insert. */
const SQUARE = { token: 0.12, insert: 0.25 };

/** In crop pixels and degrees. The mean of looks with these nudges cancels the net's own jitter. */
const NUDGES = [
  { x: 0.5, y: 0.25, heading: 1 },
  { x: -0.5, y: -0.25, heading: -1 },
];

export interface Refined extends Look {
  readonly heat: number;
  /** Its token's, by its own sides. */
  readonly height: Height;
}

/** For a candidate in which the first look saw no base, or no insert for sure. */
function otherGuesses(shot: Shot, look: Look, { heat, sizes, ...pose }: Candidate, amongInserts: boolean): Base[] {
  const isBase = look.presence >= convincing;
  if (isBase) {
    const unread = amongInserts && look.chequered && look.insertMatch < SURE_MATCH[look.size];
    return unread ? searchInsert(shot, look, sizes.slice(0, 2)) : [];
  }
  if (heat < FINDER.thresholds.faintHeat) return [];
  const guess = { ...pose, size: sizes[0] };
  const { turn, share } = squareness(shot, guess);
  const squared = { ...guess, heading: pose.heading + (share > SQUARE.token ? turn : 0) };
  const isHopeful = look.presence > faintPresence;
  const turns = share > SQUARE.token ? [turn] : [-30, 30];
  return [
    ...(isHopeful ? [look] : []),
    ...turns.map((by) => ({ ...guess, heading: pose.heading + by })),
    { ...squared, size: sizes[1] },
    ...((amongInserts || look.chequered) && share > SQUARE.insert
      ? searchInsert(shot, isHopeful ? look : squared, sizes)
      : []),
  ];
}

/** Bases whose poses are all but known. */
export function sharpen(net: Net, shot: Shot, bases: readonly (Base & { heat: number })[], looks = 1): Refined[] {
  const nudged = bases.map((base) =>
    (looks === 1 ? [ORIGIN] : NUDGES).map(({ x, y, heading }) => ({
      ...compose(base, { x: x * mmPerPx(base), y: y * mmPerPx(base), heading }),
      size: base.size,
    })),
  );
  return lookAt(net, shot, nudged).map((each, index) => {
    const look = fitInsert(shot, average(each, bases[index]));
    return { ...look, heat: bases[index].heat, height: heightFromSides(shot, look) };
  });
}

/** The best of a base's four headings, for one that may face another way. */
function settleFacing(net: Net, shot: Shot, base: Refined): Refined {
  if (base.verdict >= convincing || base.presence < convincing) return base;
  const [turned] = lookAt(net, shot, [times(4, (quarter) => ({ ...base, heading: base.heading + 90 * quarter }))]);
  const best = minBy(turned, ({ verdict }) => -verdict) ?? turned[0];
  const facing = best.verdict / (sum(turned.map(({ verdict }) => verdict)) + 1e-9);
  const [settled] = best === turned[0] ? [base] : sharpen(net, shot, [{ ...best, heat: base.heat }]);
  return { ...settled, facing };
}

/**
 * Each candidate at the camera's full resolution: its exact pose, and whether it is a base at all. Half-hidden inserts
 * are slow to search for, so that is done only where some are known to be in use.
 */
export function refine(net: Net, shot: Shot, candidates: readonly Candidate[], insertsKnown = false): Refined[] {
  const first = lookAt(
    net,
    shot,
    candidates.map((candidate) => [{ ...candidate, size: candidate.sizes[0] }]),
  ).flat();
  const amongInserts = insertsKnown || first.some(({ insert }) => insert !== null);
  const second = lookAt(
    net,
    shot,
    first.map((look, index) => otherGuesses(shot, look, candidates[index], amongInserts)),
  );
  const hopeful = first
    .map((look, index) => ({
      ...(minBy([look, ...second[index]], (each) => -worthOf(each)) ?? look),
      heat: candidates[index].heat,
    }))
    .filter(({ presence }) => presence > hopeless);
  return sharpen(net, shot, hopeful).map((base) => settleFacing(net, shot, base));
}
