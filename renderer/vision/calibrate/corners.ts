import { cross, subtract, type Point } from '../../../shared/geometry/point';
import { area, edges, segmentLength, signedArea } from '../../../shared/geometry/polygon';
import { minBy } from '../../../shared/numbers';

/** The pixels of (0, 0), (mat, 0), (mat, mat) and (0, mat). They may lie outside the picture, and run clockwise in a mirrored one. */
export type Corners = readonly Point[];

export type CornerProblem = 'crossed' | 'tooSmall' | 'notSquare';

export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** Of the picture's longer side, and of its area. */
const SHORTEST_SHARE = 0.02;
const SMALLEST_SHARE = 0.04;

/** What can be told against four corners without fitting a camera to them. */
export function cornerProblem(corners: Corners, { width, height }: PictureSize): CornerProblem | null {
  const sides = edges(corners);
  if (sides.some((side) => segmentLength(side) < SHORTEST_SHARE * Math.max(width, height))) return 'tooSmall';
  const turns = sides.map(([a, b], index) => cross(subtract(b, a), subtract(corners[(index + 2) % 4], b)));
  if (!turns.every((turn) => turn * turns[0] > 0)) return 'crossed';
  return area(corners) < SMALLEST_SHARE * width * height ? 'tooSmall' : null;
}

/** Pixels count downwards. */
export const runClockwise = (corners: Corners): boolean => signedArea(corners) > 0;

/** Counter-clockwise from the bottom left of the picture, so that the table is drawn the way the camera sees it. */
export function inViewingOrder(corners: Corners): Corners {
  const ring = runClockwise(corners) ? corners.toReversed() : corners;
  const first = minBy(ring.keys(), (index) => -ring[index].y - ring[(index + 1) % 4].y) ?? 0;
  return [...ring.slice(first), ...ring.slice(0, first)];
}
