import { resolutionAt, unproject } from '../../../shared/camera/camera-model';
import { invert } from '../../../shared/camera/space';
import { matOutline, type Mat } from '../../../shared/geometry/play-area';
import { cross, subtract, unit, type Point, type Segment } from '../../../shared/geometry/point';
import { edges } from '../../../shared/geometry/polygon';
import { median, times } from '../../../shared/numbers';
import type { OpenCv } from '../opencv';
import { fitCamera } from './camera-fit';
import type { Corners, PictureSize } from './corners';
import type { TracedEdge } from './edge-trace';
import { leastSquares } from './least-squares';

const MAT_THICKNESS_MM = 2;
/** The shadow at a mat's foot looks like more mat. */
const SEAM_MM = 0.6;
const EDGE_SPREAD_PX = 0.5;
const CORNER_SPREAD_PX = 3;
const BEND_SPREAD = 0.04;
const TOLERANCES = [32, 8, 2, 1, 1];

export interface EdgeFit {
  readonly corners: Corners;
  readonly bend: number;
  /** The median distance of the traced points from the fitted edges. */
  readonly missPx: number;
}

/** How far a point lies to the left of a side of the mat, which is inside it. */
const inside = ([from, to]: Segment, point: Point): number => cross(unit(subtract(to, from)), subtract(point, from));

/** Moves the corners and bends the lens until the mat's sides lie on the traced edges. A side without one keeps its place. */
export function fitToEdges(
  cv: OpenCv,
  size: PictureSize,
  given: Corners,
  mat: Mat,
  traced: readonly (TracedEdge | null)[],
): EdgeFit {
  const rough = fitCamera(size, given, mat).camera;
  const eye = { x: rough.position[0], y: rough.position[1] };
  const sights = edges(matOutline(mat)).flatMap((side, index) => {
    const edge = traced[index];
    // Where the mat's dark cut side faces the camera, the strong edge against a light table is its foot.
    const atFoot = edge?.lightOutside && inside(side, eye) < 0;
    return (edge?.points ?? []).map((pixel) => ({
      side,
      pixel,
      z: atFoot ? -MAT_THICKNESS_MM : 0,
      seam: atFoot ? SEAM_MM : 0,
      pxPerMm: resolutionAt(rough, unproject(rough, pixel)),
    }));
  });
  const unpack = (values: readonly number[]): Omit<EdgeFit, 'missPx'> => ({
    corners: given.map(({ x, y }, index) => ({ x: x + values[2 * index], y: y + values[2 * index + 1] })),
    bend: values[8],
  });
  const { focalPx } = rough;
  const missesOf = (values: readonly number[]): number[] => {
    const { corners, bend } = unpack(values);
    const { camera } = fitCamera(size, corners, mat, bend, focalPx);
    const toTable = invert(camera.axes);
    return sights.map(
      ({ side, pixel, z, seam, pxPerMm }) => (inside(side, unproject(camera, pixel, z, toTable)) + seam) * pxPerMm,
    );
  };
  const { values } = leastSquares(cv, {
    spreads: [...times(8, () => CORNER_SPREAD_PX), BEND_SPREAD],
    misses: (each) => missesOf(each).map((miss) => miss / EDGE_SPREAD_PX),
    tolerances: TOLERANCES,
  });
  return { ...unpack(values), missPx: median(missesOf(values).map(Math.abs)) };
}
