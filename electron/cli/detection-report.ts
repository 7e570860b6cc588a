import type { Calibration } from '../../renderer/vision/calibrate/calibration';
import type { Edition } from '../../shared/geometry/base';
import { callInArc, callRange, type Call, type MeasuredOutline } from '../../shared/geometry/doubt';
import { MEASURING } from '../../shared/geometry/editions';
import { arcMargin, rangeMargin } from '../../shared/geometry/margins';
import { longerSide, sidesOf } from '../../shared/geometry/play-area';
import type { Point } from '../../shared/geometry/point';
import { orderedPairs, round } from '../../shared/numbers';
import type { TrackedShip } from '../../shared/xwing/follow/track';
import { SIZE_TEXT } from '../../shared/xwing/text';
import { LANGUAGE, text } from './text';

interface Detection {
  readonly calibration: Calibration;
  readonly edition: Edition;
  readonly ships: readonly TrackedShip[];
  readonly obstacles: readonly MeasuredOutline[];
  readonly ms: number;
}

/** One line of `detect --json`. Programs rely on these fields. */
export interface DetectionReport {
  readonly edition: Edition;
  readonly mat: number;
  readonly matHeight: number;
  /** Null where the size was given, or is a usual one that the bases bear out only roughly. */
  readonly matErrorMm: number | null;
  readonly corners: readonly number[][];
  readonly ships: readonly (Omit<TrackedShip, 'insert'> & { readonly insert: number | null })[];
  readonly obstacles: readonly { readonly outline: readonly number[][]; readonly errorMm: number }[];
  readonly calls: readonly {
    readonly from: number;
    readonly to: number;
    readonly range: Call<number>;
    readonly inArc: Call<boolean>;
    readonly rangeMarginMm: number;
    readonly arcMarginMm: number;
  }[];
  readonly ms: number;
}

const tidy = (value: number): number => round(value, 2);
const asPair = ({ x, y }: Point): number[] => [tidy(x), tidy(y)];

export const detectionReport = ({ calibration, edition, ships, obstacles, ms }: Detection): DetectionReport => ({
  edition,
  mat: sidesOf(calibration.mat)[0],
  matHeight: sidesOf(calibration.mat)[1],
  matErrorMm: calibration.scaleError ? tidy(calibration.scaleError * longerSide(calibration.mat)) : null,
  corners: calibration.corners.map(asPair),
  ships: ships.map(({ id, size, x, y, heading, errorMm, errorDeg, hidden, insert }) => ({
    id,
    size,
    x: tidy(x),
    y: tidy(y),
    heading: tidy(heading) % 360,
    errorMm: tidy(errorMm),
    errorDeg: tidy(errorDeg),
    hidden,
    insert: insert ?? null,
  })),
  obstacles: obstacles.map(({ outline, errorMm }) => ({ outline: outline.map(asPair), errorMm: tidy(errorMm) })),
  calls: orderedPairs(ships).map(([from, to]) => {
    const { range, measured } = callRange(from, to, edition);
    return {
      from: from.id,
      to: to.id,
      range,
      inArc: callInArc(from, to, 'front', edition),
      rangeMarginMm: tidy(rangeMargin(measured.distance, MEASURING[edition].hasRangeZero)),
      arcMarginMm: tidy(arcMargin(from, to, 'front', edition)),
    };
  }),
  ms: Math.round(ms),
});

export const describeDetection = ({ ships, obstacles, ms }: DetectionReport): string[] => [
  text.found(ships.length, obstacles.length, ms),
  ...ships.map(({ id, size, x, y, heading, errorMm, errorDeg, hidden, insert }) => {
    const pose = `(${x.toFixed(1)}, ${y.toFixed(1)}) ±${errorMm.toFixed(1)} mm, ${heading.toFixed(1)}° ±${errorDeg.toFixed(1)}°`;
    const facts = [SIZE_TEXT[LANGUAGE][size], pose, insert !== null && text.insert(insert), hidden && text.hidden];
    return `${id}: ${facts.filter(Boolean).join(', ')}`;
  }),
];
