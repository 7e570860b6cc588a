import { resolutionAt, unproject, type CameraModel } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { fromEdge, MAT_EDGES, matOf, seenFrom, sidesOf, type Mat } from '../../../shared/geometry/play-area';
import { distance, type Point, type Segment } from '../../../shared/geometry/point';
import { edges } from '../../../shared/geometry/polygon';
import { RULER_MM } from '../../../shared/geometry/range';
import { median, round } from '../../../shared/numbers';
import { failure, success, type Result } from '../../../shared/result';
import type { OpenCv } from '../opencv';
import { fitCamera } from './camera-fit';
import { cornerProblem, type CornerProblem, type Corners, type PictureSize } from './corners';
import { fitToEdges } from './edge-fit';
import { traceEdge, type LensKind } from './edge-trace';

export interface Calibration {
  readonly mat: Mat;
  readonly corners: Corners;
  readonly camera: CameraModel;
  /** How many of the mat's four edges the fit rests on. */
  readonly edgesFitted: number;
  /** How wide those edges were in the picture. */
  readonly blurPx?: number;
  /** The sides that the fit does not rest on, each by its first corner. */
  readonly unseen?: readonly number[];
  /** The 95% bound of its scale as a share, where only the bases have told it. */
  readonly scaleError?: number;
}

/** No camera sees a square more skewed than this, even with a cropped picture and roughly placed corners. */
const MOST_SKEW = 0.2;
const MOST_MISS_PX = 1;
/** A strongly bent edge is no parabola, and a straight line along it misses the corner by more. */
const WIDE_REACH = 2.5;

const FITTED_ERROR_PX = 0.6;
/** Edges that are wider than this are placed less exactly. */
const SHARP_EDGE_PX = 2.8;
/** On a side that faces the camera, the mat's thickness and the shadow at its foot are assumed. */
const FOOT_ERROR_MM = 0.9;
const CLICKED_ERROR_PX = 3;

/** With fewer edges nothing in the picture vouches for the corners, so the player must. */
export const restsOnEdges = ({ edgesFitted }: Calibration): boolean => edgesFitted >= 3;

/** How far from the true corner a placed one is still drawn onto it. */
const snapReachPx = ({ width, height }: Picture): number => Math.max(5, Math.max(width, height) / 200);

/** Takes the corners exactly as they were placed, and the lens as perfect. */
export function calibrateAsPlaced(
  cv: OpenCv,
  size: PictureSize,
  corners: Corners,
  mat: Mat,
): Result<Calibration, CornerProblem> {
  const problem = cornerProblem(corners, size);
  if (problem) return failure(problem);
  const { camera, skew } = fitCamera(cv, size, corners, mat);
  return skew < MOST_SKEW ? success({ mat, corners, camera, edgesFitted: 0 }) : failure('notSquare');
}

function fitWith(
  cv: OpenCv,
  picture: Picture,
  corners: Corners,
  mat: Mat,
  reachPx: number,
  lens: LensKind,
): Calibration | null {
  const traced = edges(corners).map((side) => traceEdge(picture, side, reachPx, lens));
  const edgesFitted = traced.filter((edge) => edge !== null).length;
  if (edgesFitted === 0) return null;
  const fit = fitToEdges(cv, picture, corners, mat, traced);
  if (!(fit.missPx < MOST_MISS_PX * Math.max(1, picture.width / 1920))) return null;
  return {
    mat,
    corners: fit.corners,
    camera: fitCamera(cv, picture, fit.corners, mat, fit.bend).camera,
    edgesFitted,
    unseen: traced.flatMap((edge, side) => (edge ? [] : [side])),
    blurPx: median(traced.flatMap((edge) => edge?.blurPx ?? [])),
  };
}

/** Fits the corners and the lens to those of the mat's edges that can be seen near the given corners. */
export function calibrate(
  cv: OpenCv,
  picture: Picture,
  corners: Corners,
  mat: Mat,
  reachPx = snapReachPx(picture),
): Result<Calibration, CornerProblem> {
  const asPlaced = calibrateAsPlaced(cv, picture, corners, mat);
  if (!asPlaced.ok) return asPlaced;
  const usual = fitWith(cv, picture, corners, mat, reachPx, 'usual');
  if (usual?.edgesFitted === 4) return success(usual);
  // So wide a search finds something on any cloth, and is believed only if it finds all four edges.
  const wide = fitWith(cv, picture, corners, mat, WIDE_REACH * reachPx, 'wide');
  return success(wide?.edgesFitted === 4 ? wide : (usual ?? asPlaced.value));
}

/** The same mat at other corners, with what is known of its size. */
export function calibrateAgain(
  cv: OpenCv,
  picture: Picture,
  corners: Corners,
  { mat, scaleError }: Calibration,
): Result<Calibration, CornerProblem> {
  const fit = calibrate(cv, picture, corners, mat);
  return fit.ok ? success({ ...fit.value, scaleError }) : fit;
}

/** The calibration's share of the 95% bound on a place. */
export function calibrationErrorMm(
  { camera, mat, edgesFitted, blurPx = 0, scaleError = 0 }: Calibration,
  point: Point,
): number {
  const fittedPx = FITTED_ERROR_PX * Math.max(1, blurPx / SHARP_EDGE_PX);
  const cornerPx = CLICKED_ERROR_PX + ((fittedPx - CLICKED_ERROR_PX) * edgesFitted ** 2) / 16;
  const [x, y] = camera.position;
  const facing = MAT_EDGES.filter((edge) => fromEdge({ x, y }, edge, mat) < 0);
  const feet = facing.map((edge) => FOOT_ERROR_MM * (1 - fromEdge(point, edge, mat) / seenFrom(edge, mat).depth));
  return Math.hypot(cornerPx / resolutionAt(camera, point), ...feet, scaleError * Math.hypot(point.x, point.y));
}

/** How long the range ruler measures between two pixels, and the mat size at which it would be right. */
export function checkRuler({ camera, mat }: Calibration, [from, to]: Segment): { rulerMm: number; impliedMat: Mat } {
  const rulerMm = distance(unproject(camera, from, CARDBOARD_MM), unproject(camera, to, CARDBOARD_MM));
  const [width, height] = sidesOf(mat).map((side) => round((side * RULER_MM) / rulerMm, 1));
  return { rulerMm, impliedMat: matOf(width, height) };
}
