import type { Base, BaseSize } from '../../../shared/geometry/base';
import { distance, lerp, type Point } from '../../../shared/geometry/point';
import { compose, ORIGIN, polar, turnBetween, type Pose } from '../../../shared/geometry/pose';
import { mean, minBy, times } from '../../../shared/numbers';
import { heightFromSides } from '../bases/base-sides';
import { squareness } from '../bases/squareness';
import type { Height } from '../bases/token-height';
import { fitInsert } from '../inserts/insert-fit';
import { SURE_MATCH } from '../inserts/insert-reader';
import { searchInsert } from '../inserts/insert-search';
import { average, lookAt, mmPerPx, worthOf, type Look } from '../look';
import type { Candidate } from './finder';
import { FINDER, REFINER } from './manifests';
import { softmax } from './nets';
import type { Net } from './graph';
import type { Shot } from './resample';

const { convincing, faintPresence, hopeless, sureVerdict, vagueMm } = REFINER.thresholds;
/** How much of a guess's edges run square to each other, if it is a token or an insert. */
const SQUARE = { token: 0.12, insert: 0.25 };

/** In crop pixels and degrees. The mean of looks with these nudges cancels the net's own jitter. */
const NUDGES = [
  { x: 0.5, y: 0.25, heading: 1 },
  { x: -0.5, y: -0.25, heading: -1 },
];

/** The net is exact only from a guess that is as close as this. */
const CLOSE = { mm: 1.5, degrees: 3 };
/** A miniature that hides its base draws the finder about this far off. */
const SEARCH_MM = 9;

export interface Refined extends Look {
  readonly heat: number;
  /** Its token's, by its own sides. */
  readonly height: Height;
}

/** For a candidate in which the first look saw no base, or no insert for sure. */
function otherGuesses(
  shot: Shot,
  look: Look,
  { heat, sizes, sizeChance, ...pose }: Candidate,
  amongInserts: boolean,
): Base[] {
  const isBase = look.presence >= convincing;
  if (isBase) {
    const unread = amongInserts && look.chequered && look.insertMatch < SURE_MATCH[look.size];
    // A larger token has much the same print in its middle.
    const otherSize =
      look.insert === null && sizeChance < FINDER.thresholds.sureSize ? [{ ...look, size: sizes[1] }] : [];
    return [...otherSize, ...(unread ? searchInsert(shot, look, sizes.slice(0, 2)) : [])];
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
  const upright = lookAt(net, shot, nudged).map((each, index) => fitInsert(shot, average(each, bases[index])));
  // Where a side is hidden the net guesses, and it guesses otherwise upside down.
  const upsideDown = lookAt(
    net,
    shot,
    upright.map((look) =>
      look.insert === null && look.expectedMm > vagueMm ? [{ ...look, heading: look.heading + 180 }] : [],
    ),
  );
  return upright.map((first, index) => {
    const second = upsideDown[index].find(({ presence }) => presence > convincing);
    const share = second ? 1 / (1 + (second.expectedMm / first.expectedMm) ** 2) : 0;
    const look = { ...first, ...lerp(first, second ?? first, share) };
    return { ...look, heat: bases[index].heat, height: heightFromSides(shot, look) };
  });
}

/** The best of a base's four headings, if the net doubts its own or the finder saw another. */
function settleFacing(net: Net, shot: Shot, base: Refined, found: Pose): Refined {
  const isAgreed = base.verdict >= sureVerdict && Math.abs(turnBetween(base.heading, found.heading)) < 45;
  if (isAgreed || base.insert !== null || base.presence < convincing) return base;
  const [turned] = lookAt(net, shot, [times(4, (quarter) => ({ ...base, heading: base.heading + 90 * quarter }))]);
  // Each look has a say on each heading, and its own counts double.
  const chances = softmax(
    times(4, (quarter) =>
      mean(
        [turned[quarter].verdict, ...turned.map(({ facings }, view) => facings[(quarter - view + 4) % 4])].map(
          Math.log,
        ),
      ),
    ),
  );
  const best = chances.indexOf(Math.max(...chances));
  const guess = { ...base, heading: base.heading + 90 * best };
  const [settled] = best === 0 ? [base] : sharpen(net, shot, [guess]);
  return { ...settled, facing: chances[best] };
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
      found: candidates[index],
    }))
    .filter(({ presence }) => presence > hopeless);
  return sharpen(net, shot, hopeful).map((base, index) => {
    const guess = hopeful[index];
    const isClose =
      distance(base, guess) < CLOSE.mm && Math.abs(turnBetween(base.heading, guess.heading)) < CLOSE.degrees;
    const [exact] = isClose || base.presence < hopeless ? [base] : sharpen(net, shot, [base]);
    return settleFacing(net, shot, exact, guess.found);
  });
}

/** For a strong candidate that came to nothing: every size and heading, and the places round it. */
export function searchAround(net: Net, shot: Shot, candidate: Candidate): Candidate[] {
  const { sizes } = candidate;
  const { turn } = squareness(shot, { ...candidate, size: sizes[0] });
  const guess = (step: Point, quarters: number, size: BaseSize): Base => ({
    ...compose(candidate, { ...step, heading: turn + 90 * quarters }),
    size,
  });
  const guesses = times(4, (side) => [
    ...sizes.map((size) => guess(ORIGIN, side, size)),
    ...[0, 2].map((quarters) => guess(polar(90 * side, SEARCH_MM), quarters, sizes[0])),
  ]);
  const best = minBy(lookAt(net, shot, guesses).flat(), ({ presence }) => -presence);
  if (!best || best.presence < convincing) return [];
  const { x, y, heading, size } = best;
  return [{ ...candidate, x, y, heading, sizes: [size, ...sizes.filter((other) => other !== size)], sizeChance: 1 }];
}
