import type { MeasuredOutline } from '../../../geometry/doubt';
import { markerOutline } from '../../../geometry/pieces';
import { clearance, sidesOf, type Mat } from '../../../geometry/play-area';
import { EPSILON_MM, gap, type Polygon } from '../../../geometry/polygon';
import type { Pose } from '../../../geometry/pose';
import { times } from '../../../numbers';
import type { Random } from '../../../random';
import type { Reason } from '../core/prompt';
import type { ReasonCode } from '../text/reasons';

/** A marker must lie more than `beyond` and at most `within` millimetres from a convex outline. */
export interface Distance {
  readonly from: Polygon;
  readonly beyond: number;
  readonly within: number | null;
  readonly otherwise: ReasonCode;
}

/** Where a marker may go. The screen draws the same distances that the rules check. */
export type Zone = readonly Distance[];

/** A marker that the camera has measured gets the benefit of the doubt. */
export function markerFault(zone: Zone, { outline, errorMm }: MeasuredOutline, mat: Mat): Reason | undefined {
  if (outline.some((corner) => clearance(corner, mat) < -errorMm)) return { code: 'outsideArea' };
  const broken = zone.find(({ from, beyond, within }) => {
    const mm = gap(from, outline) - EPSILON_MM;
    return mm <= beyond - errorMm || mm > (within ?? Infinity) + errorMm;
  });
  return broken && { code: broken.otherwise };
}

const TRIES = 600;
const GRID_MM = 8;

/** Undefined when there is no room. */
export function suggestedMarker(zone: Zone, mat: Mat, random: Random): Pose | undefined {
  const fits = (pose: Pose): boolean => !markerFault(zone, { outline: markerOutline(pose), errorMm: 0 }, mat);
  const [columns, rows] = sidesOf(mat).map((side) => Math.floor(side / GRID_MM));
  const cell = (index: number): Pose => ({
    x: (index % columns) * GRID_MM,
    y: Math.floor(index / columns) * GRID_MM,
    heading: 0,
  });
  return (
    times(TRIES, () => cell(random.integer(0, columns * rows - 1))).find(fits) ?? times(columns * rows, cell).find(fits)
  );
}
