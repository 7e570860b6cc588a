import { resolutionAt } from '../../../shared/camera/camera-model';
import { warp } from '../../../shared/camera/homography';
import type { Matrix3 } from '../../../shared/camera/space';
import { fromEdge, MAT_EDGES, seenFrom } from '../../../shared/geometry/play-area';
import { add, distance, subtract, type Point } from '../../../shared/geometry/point';
import { degrees, polar } from '../../../shared/geometry/pose';
import { RANGE_BAND_MM } from '../../../shared/geometry/range';
import type { Calibration } from './calibration';

const FITTED_ERROR_PX = 0.6;
/** Edges that are wider than this are placed less exactly. */
const SHARP_EDGE_PX = 2.8;
/** On a side that faces the camera, the mat's thickness and the shadow at its foot are assumed. */
const FOOT_ERROR_MM = 0.9;
const CLICKED_ERROR_PX = 3;

/** The 95% bound that the mat's size and shape put on a place, or on the way to it from another. */
export function driftMm({ scale }: Calibration, to: Point, from?: Point): number {
  const drift = (doubt: Matrix3, at: Point | undefined): Point => (at ? subtract(warp(doubt, at), at) : { x: 0, y: 0 });
  return Math.hypot(...(scale?.doubts ?? []).map((doubt) => distance(drift(doubt, to), drift(doubt, from))));
}

/** The 95% bounds that the mat's size and shape put on lengths about a place, as a share, and on directions there. */
export function strainAt({ scale }: Calibration, place: Point): { share: number; degrees: number } {
  const strains = (scale?.doubts ?? []).map((doubt) => {
    const [east, north] = [90, 0].map((heading) =>
      subtract(warp(doubt, add(place, polar(heading))), warp(doubt, place)),
    );
    const shape = Math.hypot(east.x - north.y, east.y + north.x) / 2;
    return { size: (east.x + north.y) / 2 - 1, shape, turn: (east.y - north.x) / 2 };
  });
  const [size, shape, turn] = (['size', 'shape', 'turn'] as const).map((part) =>
    Math.hypot(...strains.map((each) => each[part])),
  );
  // An arc is the angle between two directions, and a wrong shape turns both.
  return { share: Math.hypot(size, shape), degrees: degrees(Math.hypot(Math.SQRT2 * shape, turn)) };
}

/** The calibration's share of the 95% bound on a place, against what lies within `reachMm` of it. */
export function calibrationErrorMm(calibration: Calibration, point: Point, reachMm = 1.5 * RANGE_BAND_MM): number {
  const { camera, mat, edgesFitted, blurPx = 0, scale } = calibration;
  const fittedPx = FITTED_ERROR_PX * Math.max(1, blurPx / SHARP_EDGE_PX);
  const settled = edgesFitted + Number(scale?.missing !== undefined);
  const cornerPx = CLICKED_ERROR_PX + ((fittedPx - CLICKED_ERROR_PX) * settled ** 2) / 16;
  const [x, y] = camera.position;
  const facing = MAT_EDGES.filter((edge) => fromEdge({ x, y }, edge, mat) < 0);
  const feet = facing.map((edge) => FOOT_ERROR_MM * (1 - fromEdge(point, edge, mat) / seenFrom(edge, mat).depth));
  return Math.hypot(cornerPx / resolutionAt(camera, point), ...feet, reachMm * strainAt(calibration, point).share);
}
