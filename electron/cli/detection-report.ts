import { driftMm } from '../../renderer/vision/calibrate/bounds';
import { overrules, type Calibration } from '../../renderer/vision/calibrate/calibration';
import { mirrors } from '../../shared/camera/camera-model';
import type { Edition } from '../../shared/geometry/base';
import { callInArc, callRange, type Call, type MeasuredOutline } from '../../shared/geometry/doubt';
import { MEASURING } from '../../shared/geometry/editions';
import { arcMargin, rangeMargin } from '../../shared/geometry/margins';
import { MAT_EDGES, matOutline, sidesOf, type MatEdge } from '../../shared/geometry/play-area';
import type { Point } from '../../shared/geometry/point';
import { centroid, edges } from '../../shared/geometry/polygon';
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
  readonly matErrorMm: number;
  readonly matOverruled: boolean;
  /** The edge that is not in the picture, and whose distance from the opposite one is assumed. */
  readonly assumedEdge: MatEdge | null;
  readonly mirrored: boolean;
  readonly corners: readonly number[][];
  readonly ships: readonly (Omit<TrackedShip, 'insert' | 'scaleError'> & { readonly insert: number | null })[];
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
  matErrorMm: tidy(Math.max(...edges(matOutline(calibration.mat)).map(([from, to]) => driftMm(calibration, to, from)))),
  matOverruled: overrules(calibration),
  assumedEdge: MAT_EDGES.find((_, side) => side === calibration.scale?.missing) ?? null,
  mirrored: mirrors(calibration.camera),
  corners: calibration.corners.map(asPair),
  ships: ships.map(({ id, size, x, y, heading, errorMm, errorDeg, hidden, insert }) => ({
    id,
    size,
    x: tidy(x),
    y: tidy(y),
    heading: tidy(heading) % 360,
    errorMm: tidy(errorMm + driftMm(calibration, { x, y })),
    errorDeg: tidy(errorDeg),
    hidden,
    insert: insert ?? null,
  })),
  obstacles: obstacles.map(({ outline, errorMm }) => ({
    outline: outline.map(asPair),
    errorMm: tidy(errorMm + driftMm(calibration, centroid(outline))),
  })),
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

export const describeDetection = ({ ships, obstacles, ms, ...table }: DetectionReport): string[] => [
  ...(table.matOverruled ? [text.otherMat(`${table.mat}x${table.matHeight}`)] : []),
  ...(table.mirrored ? [text.mirrored] : []),
  text.found(ships.length, obstacles.length, ms),
  ...ships.map(({ id, size, x, y, heading, errorMm, errorDeg, hidden, insert }) => {
    const pose = `(${x.toFixed(1)}, ${y.toFixed(1)}) ±${errorMm.toFixed(1)} mm, ${heading.toFixed(1)}° ±${errorDeg.toFixed(1)}°`;
    const facts = [SIZE_TEXT[LANGUAGE][size], pose, insert !== null && text.insert(insert), hidden && text.hidden];
    return `${id}: ${facts.filter(Boolean).join(', ')}`;
  }),
];
