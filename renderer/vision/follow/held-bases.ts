import { distance, lerp } from '../../../shared/geometry/point';
import { normalizeHeading, turnBetween } from '../../../shared/geometry/pose';
import { combined, type Height } from '../bases/token-height';
import type { Refined } from '../nets/refiner';

/** With more, a nudge that is too small to notice would take too long to show. */
const MOST_LOOKS = 8;
/** The share of a look's squared error that comes from noise. The rest is the same in every picture. */
const NOISE_SHARE = 0.15;
/** Two looks that differ by more than so many expected errors are of a base that has moved. */
const MOVED = 3;

/** A base as the mean of the looks at it since it last moved. */
export interface Held extends Refined {
  readonly looks: number;
}

/** Its spread is mostly the same in every picture, so it does not shrink. */
function meanHeight(before: Height, now: Height, looks: number): Height {
  const { mm } = combined([{ ...before, spread: before.spread / Math.sqrt(looks - 1) }, now]);
  return { mm, spread: Math.min(before.spread, now.spread) };
}

export function merged(before: Held | undefined, now: Refined): Held {
  if (!before) return { ...now, looks: 1 };
  const turn = turnBetween(before.heading, now.heading);
  const still =
    distance(before, now) < MOVED * Math.hypot(before.expectedMm, now.expectedMm) &&
    Math.abs(turn) < MOVED * Math.hypot(before.expectedDeg, now.expectedDeg) &&
    (now.insert ?? before.insert) === before.insert;
  if (!still) return { ...now, looks: 1 };
  const looks = Math.min(MOST_LOOKS, before.looks + 1);
  const weightOf = (base: Refined): number => base.expectedMm ** -2;
  const share = weightOf(now) / (weightOf(now) + (looks - 1) * weightOf(before));
  // The bounds follow the latest picture, because a worse one could hide a nudge.
  const gain = Math.sqrt(1 - NOISE_SHARE + NOISE_SHARE / looks);
  return {
    ...now,
    ...lerp(before, now, share),
    heading: normalizeHeading(before.heading + turn * share),
    height: meanHeight(before.height, now.height, looks),
    expectedMm: gain * now.expectedMm,
    expectedDeg: gain * now.expectedDeg,
    facing: Math.max(before.facing, now.facing),
    insert: before.insert,
    looks,
  };
}
