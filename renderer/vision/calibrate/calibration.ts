import { toIdeal, toPixel, unproject, type CameraModel, type Lens } from '../../../shared/camera/camera-model';
import type { Matrix3 } from '../../../shared/camera/space';
import type { Picture } from '../../../shared/camera/picture';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { isSameMat, matOf, sidesOf, type Mat } from '../../../shared/geometry/play-area';
import { cross, distance, lerp, subtract, unit, type Segment } from '../../../shared/geometry/point';
import { edges } from '../../../shared/geometry/polygon';
import { RULER_MM } from '../../../shared/geometry/range';
import { median, round, times } from '../../../shared/numbers';
import { failure, success, type Result } from '../../../shared/result';
import type { OpenCv } from '../opencv';
import { bendOf, fitCamera, likeliestShape, usualFocal } from './camera-fit';
import { cornerProblem, runClockwise, type CornerProblem, type Corners, type PictureSize } from './corners';
import { fitToEdges } from './edge-fit';
import { traceEdge, type Bow, type TracedEdge } from './edge-trace';
import type { Span } from './spans';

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
  /** Absent while its size is as it was given, with nothing measured. */
  readonly scale?: Scale;
}

/** What is known of a calibration's size and shape. */
export interface Scale {
  /** The size that a player gave, which the bases may have overruled. */
  readonly given?: Mat;
  /** A side that is not seen and was worked out, by its first corner. */
  readonly missing?: number;
  readonly spans: readonly Span[];
  /** Each takes places to where they would be at the 95% bound of one independent error. */
  readonly doubts: readonly Matrix3[];
}

/** No camera sees a square more skewed than this, even with a cropped picture and roughly placed corners. */
const MOST_SKEW = 0.2;
const MOST_MISS_PX = 1;
/** A strongly bent edge is no parabola, and a straight line along it misses the corner by more. */
const WIDE_REACH = 2.5;
const WIDE_BEND = 0.05;
const BOW_TOLERANCE = { px: 2.5, share: 0.25 };

/** With fewer edges nothing in the picture vouches for the corners, so the player must. */
export const restsOnEdges = ({ edgesFitted }: Calibration): boolean => edgesFitted >= 3;

/** How far from the true corner a placed one is still drawn onto it. */
const snapReachPx = ({ width, height }: Picture): number => Math.max(5, Math.max(width, height) / 200);

/** Takes the corners exactly as they were placed, and the lens as perfect. */
export function calibrateAsPlaced(size: PictureSize, corners: Corners, mat: Mat): Result<Calibration, CornerProblem> {
  const problem = cornerProblem(corners, size);
  if (problem) return failure(problem);
  const { camera, skew } = fitCamera(size, corners, mat);
  return skew < MOST_SKEW ? success({ mat, corners, camera, edgesFitted: 0 }) : failure('notSquare');
}

/** With the table on its right, as the picture shows it. */
const sideOf = (corners: Corners, side: number): Segment => {
  const [from, to] = edges(corners)[side];
  return runClockwise(corners) ? [to, from] : [from, to];
};

/** How far the lens bows a side out. */
function bowOf(lens: Lens, [from, to]: Segment): number {
  const middle = toPixel(lens, lerp(toIdeal(lens, from), toIdeal(lens, to), 0.5));
  return cross(unit(subtract(to, from)), subtract(middle, from));
}

function fitWith(
  cv: OpenCv,
  picture: Picture,
  { corners, mat }: Calibration,
  reachPx: number,
  lens: Bow,
  missing?: number,
): Calibration | null {
  const trace = (side: number, bow: Bow): TracedEdge | null =>
    side === missing ? null : traceEdge(picture, sideOf(corners, side), reachPx, bow);
  const first = times(4, (side) => trace(side, lens));
  if (first.every((edge) => edge === null)) return null;
  const rough = fitToEdges(cv, picture, corners, mat, first);
  // One lens bows all sides. One that is faint, or has followed something in the mat's art, is traced again with that known.
  const traced = first.map((edge, side) => {
    const { width, height } = picture;
    const bowPx = bowOf({ width, height, focalPx: usualFocal(picture), k1: rough.bend }, sideOf(corners, side));
    return edge && Math.abs(edge.bowPx - bowPx) < BOW_TOLERANCE.px + BOW_TOLERANCE.share * Math.abs(bowPx)
      ? edge
      : trace(side, bowPx);
  });
  const edgesFitted = traced.filter((edge) => edge !== null).length;
  if (edgesFitted === 0) return null;
  const fit = traced.every((edge, side) => edge === first[side])
    ? rough
    : fitToEdges(cv, picture, corners, mat, traced);
  if (!(fit.missPx < MOST_MISS_PX * Math.max(1, picture.width / 1920))) return null;
  return {
    mat,
    corners: fit.corners,
    camera: fitCamera(picture, fit.corners, mat, fit.bend).camera,
    edgesFitted,
    unseen: traced.flatMap((edge, side) => (edge ? [] : [side])),
    blurPx: median(traced.flatMap((edge) => edge?.blurPx ?? [])),
  };
}

interface Snapping {
  readonly snap?: boolean;
  readonly reachPx?: number;
  /** A side that is known not to be seen. */
  readonly missing?: number;
}

/**
 * Fits the corners and the lens to those of the mat's edges that can be seen near the given corners. Without a size, the
 * mat has the shape that they suggest.
 */
export function calibrate(
  cv: OpenCv,
  picture: Picture,
  corners: Corners,
  given: Mat | undefined,
  { snap = true, reachPx = snapReachPx(picture), missing }: Snapping = {},
): Result<Calibration, CornerProblem> {
  const problem = cornerProblem(corners, picture);
  if (problem) return failure(problem);
  const mat =
    given !== undefined && calibrateAsPlaced(picture, corners, given).ok ? given : likeliestShape(picture, corners);
  const asPlaced = calibrateAsPlaced(picture, corners, mat);
  if (!asPlaced.ok || !snap) return asPlaced;
  const all = missing === undefined ? 4 : 3;
  const usual = fitWith(cv, picture, asPlaced.value, reachPx, 'usual', missing);
  if (usual && (usual.edgesFitted === all || (restsOnEdges(usual) && Math.abs(bendOf(usual.camera)) < WIDE_BEND)))
    return success(usual);
  // So wide a search finds something on any cloth, and is believed only if it finds all edges.
  const wide = fitWith(cv, picture, asPlaced.value, WIDE_REACH * reachPx, 'wide', missing);
  return success(wide?.edgesFitted === all ? wide : (usual ?? asPlaced.value));
}

/** The same mat at other corners, with what is known of its size. */
export function calibrateAgain(
  cv: OpenCv,
  picture: Picture,
  corners: Corners,
  { mat, scale }: Calibration,
): Result<Calibration, CornerProblem> {
  const fit = calibrate(cv, picture, corners, mat, { missing: scale?.missing });
  if (!fit.ok) return fit;
  return isSameMat(fit.value.mat, mat) ? success({ ...fit.value, scale }) : failure('notSquare');
}

/** Whether the bases have overruled the size that a player gave. */
export const overrules = ({ mat, scale }: Calibration): boolean =>
  scale?.given !== undefined &&
  !isSameMat(mat, scale.given) &&
  !isSameMat(mat, [sidesOf(scale.given)[1], sidesOf(scale.given)[0]]);

/** How long the range ruler measures between two pixels, and the mat size at which it would be right. */
export function checkRuler({ camera, mat }: Calibration, [from, to]: Segment): { rulerMm: number; impliedMat: Mat } {
  const rulerMm = distance(unproject(camera, from, CARDBOARD_MM), unproject(camera, to, CARDBOARD_MM));
  const [width, height] = sidesOf(mat).map((side) => round((side * RULER_MM) / rulerMm, 1));
  return { rulerMm, impliedMat: matOf(width, height) };
}
