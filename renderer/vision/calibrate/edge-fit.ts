import { resolutionAt, unproject, type CameraModel } from '../../../shared/camera/camera-model';
import { matOutline, type Mat } from '../../../shared/geometry/play-area';
import { cross, subtract, unit, type Point, type Segment } from '../../../shared/geometry/point';
import { edges } from '../../../shared/geometry/polygon';
import { median, sum, times } from '../../../shared/numbers';
import { withMats, type OpenCv } from '../opencv';
import { fitCamera } from './camera-fit';
import type { Corners, PictureSize } from './corners';
import type { TracedEdge } from './edge-trace';

const MAT_THICKNESS_MM = 2;
/** The shadow at a mat's foot looks like more mat. */
const SEAM_MM = 0.6;
const EDGE_SPREAD_PX = 0.5;
const CORNER_SPREAD_PX = 3;
const BEND_SPREAD = 0.04;
/** The lens's bend is counted in these units, so that one of them moves an edge about as far as a pixel does. */
const BEND_UNIT = 0.01;
const ROUNDS = 6;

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
  const rough = fitCamera(cv, size, given, mat).camera;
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
    bend: values[8] * BEND_UNIT,
  });
  const cameraOf = (values: readonly number[], focalPx?: number): CameraModel => {
    const { corners, bend } = unpack(values);
    return fitCamera(cv, size, corners, mat, bend, focalPx).camera;
  };
  const missesOf = (camera: CameraModel): number[] =>
    sights.map(({ side, pixel, z, seam, pxPerMm }) => (inside(side, unproject(camera, pixel, z)) + seam) * pxPerMm);
  const priors = [...times(8, () => CORNER_SPREAD_PX ** -2), (BEND_SPREAD / BEND_UNIT) ** -2];

  // Gauss-Newton. The weights start lenient and end by ignoring whatever lies across the edge.
  let values = times(9, () => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const camera = cameraOf(values);
    const misses = missesOf(camera);
    const tolerance = EDGE_SPREAD_PX * Math.max(1, 32 / 3 ** round);
    const weights = misses.map((miss) => EDGE_SPREAD_PX ** -2 / (1 + (miss / tolerance) ** 2));
    const slopes = values.map((_, moved) => {
      const nudged = values.map((value, index) => value + (index === moved ? 0.5 : 0));
      return missesOf(cameraOf(nudged, camera.focalPx)).map((miss, index) => (miss - misses[index]) / 0.5);
    });
    const weighted = (a: readonly number[], b: readonly number[]): number =>
      sum(weights.map((weight, index) => weight * a[index] * b[index]));
    const normal = slopes.flatMap((a, row) =>
      slopes.map((b, column) => weighted(a, b) + (row === column ? priors[row] : 0)),
    );
    const pull = slopes.map((slope, row) => weighted(slope, misses) + priors[row] * values[row]);
    const step = solve(cv, normal, pull);
    values = values.map((value, index) => value - step[index]);
  }
  return { ...unpack(values), missPx: median(missesOf(cameraOf(values)).map(Math.abs)) };
}

function solve(cv: OpenCv, matrix: readonly number[], values: readonly number[]): number[] {
  return withMats((keep) => {
    const [count, solution] = [values.length, keep(new cv.Mat())];
    cv.solve(
      keep(cv.matFromArray(count, count, cv.CV_64FC1, matrix)),
      keep(cv.matFromArray(count, 1, cv.CV_64FC1, values)),
      solution,
      cv.DECOMP_SVD,
    );
    return [...solution.data64F];
  });
}
