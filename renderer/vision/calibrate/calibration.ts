import { resolutionAt, tiltAt, unproject, type CameraModel } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { distance, type Point, type Segment } from '../../../shared/geometry/point';
import { edges } from '../../../shared/geometry/polygon';
import { radians } from '../../../shared/geometry/pose';
import { RULER_MM } from '../../../shared/geometry/range';
import { failure, success, type Result } from '../../../shared/result';
import type { OpenCv } from '../opencv';
import { fitCamera } from './camera-fit';
import { cornerProblem, type CornerProblem, type Corners, type PictureSize } from './corners';
import { fitToEdges } from './edge-fit';
import { traceEdge } from './edge-trace';

export interface Calibration {
  readonly mat: number;
  readonly corners: Corners;
  readonly camera: CameraModel;
  /** How many of the mat's four edges the fit rests on. */
  readonly edgesFitted: number;
}

/** No camera sees a square more skewed than this, even with a cropped picture and roughly placed corners. */
const MOST_SKEW = 0.2;
const MOST_MISS_PX = 1;

/** A 95% bound for the token's height, which is assumed rather than measured. */
const HEIGHT_ERROR_MM = 1;
const FITTED_ERROR_PX = 0.6;
const CLICKED_ERROR_PX = 3;

/** How far from the true corner a placed one is still drawn onto it. */
const snapReachPx = ({ width, height }: Picture): number => Math.max(5, Math.max(width, height) / 200);

/** Takes the corners exactly as they were placed, and the lens as perfect. */
export function calibrateAsPlaced(
  cv: OpenCv,
  size: PictureSize,
  corners: Corners,
  mat: number,
): Result<Calibration, CornerProblem> {
  const problem = cornerProblem(corners, size);
  if (problem) return failure(problem);
  const { camera, skew } = fitCamera(cv, size, corners, mat);
  return skew < MOST_SKEW ? success({ mat, corners, camera, edgesFitted: 0 }) : failure('notSquare');
}

/** Fits the corners and the lens to those of the mat's edges that can be seen near the given corners. */
export function calibrate(
  cv: OpenCv,
  picture: Picture,
  corners: Corners,
  mat: number,
  reachPx = snapReachPx(picture),
): Result<Calibration, CornerProblem> {
  const asPlaced = calibrateAsPlaced(cv, picture, corners, mat);
  if (!asPlaced.ok) return asPlaced;
  const traced = edges(corners).map((side) => traceEdge(picture, side, reachPx));
  const edgesFitted = traced.filter((edge) => edge !== null).length;
  if (edgesFitted === 0) return asPlaced;
  const fit = fitToEdges(cv, picture, corners, mat, traced);
  if (!(fit.missPx < MOST_MISS_PX * Math.max(1, picture.width / 1920))) return asPlaced;
  return success({
    mat,
    corners: fit.corners,
    camera: fitCamera(cv, picture, fit.corners, mat, fit.bend).camera,
    edgesFitted,
  });
}

/** The calibration's share of the 95% bound on a token's place. */
export function calibrationErrorMm({ camera, edgesFitted }: Calibration, point: Point): number {
  const cornerPx = CLICKED_ERROR_PX + ((FITTED_ERROR_PX - CLICKED_ERROR_PX) * edgesFitted ** 2) / 16;
  return Math.hypot(cornerPx / resolutionAt(camera, point), HEIGHT_ERROR_MM * Math.tan(radians(tiltAt(camera, point))));
}

/** How long the range ruler measures between two pixels, and the mat size at which it would be right. */
export function checkRuler({ camera, mat }: Calibration, [from, to]: Segment): { rulerMm: number; impliedMat: number } {
  const rulerMm = distance(unproject(camera, from, CARDBOARD_MM), unproject(camera, to, CARDBOARD_MM));
  return { rulerMm, impliedMat: (mat * RULER_MM) / rulerMm };
}
