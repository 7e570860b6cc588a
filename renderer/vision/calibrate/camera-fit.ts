import { toIdeal, type CameraModel, type Lens } from '../../../shared/camera/camera-model';
import { homographyOf } from '../../../shared/camera/homography';
import {
  cross3,
  dot3,
  invert,
  length3,
  multiply,
  scale3,
  transform,
  transpose,
  unit3,
  type Matrix3,
  type Vector3,
} from '../../../shared/camera/space';
import { MAT_MM, matOf, matOutline, type Mat } from '../../../shared/geometry/play-area';
import { clamp, minBy, times } from '../../../shared/numbers';
import { runClockwise, type Corners, type PictureSize } from './corners';

/** A webcam sees about 65° across, give or take a third. */
export const usualFocal = ({ width, height }: PictureSize): number => 0.8 * Math.max(width, height);
export const FOCAL_SPREAD = 0.3;
/** How far from square a well-placed mat comes out: the corners are a little off, and so is the lens's centre. */
const SKEW_SPREAD = 0.004;
/** The same for rough corners, or a picture that may be cropped. */
export const ROUGH_SKEW_SPREAD = 0.015;
/** The logarithms of the zooms that are tried, each row round the best of the one before. */
const ZOOM_STEPS = [
  times(25, (step) => (step - 10) / 10),
  ...[0.02, 0.004].map((by) => times(9, (step) => (step - 4) * by)),
];

/** A lens's k1 at the usual focal length. */
export const bendOf = (lens: Lens): number => lens.k1 * (usualFocal(lens) / lens.focalPx) ** 2;

/** The homography from the table to ideal coordinates, in usual focal lengths. */
export function planeOf(camera: CameraModel): Matrix3 {
  const [[x, y, z], zoom] = [camera.position, camera.focalPx / usualFocal(camera)];
  const [right, down, ahead] = multiply(camera.axes, [
    [1, 0, -x],
    [0, 1, -y],
    [0, 0, -z],
  ]);
  return [scale3(right, zoom), scale3(down, zoom), ahead];
}

const columnsAt = ([right, down, ahead]: Matrix3, zoom: number): Matrix3 =>
  transpose([scale3(right, 1 / zoom), scale3(down, 1 / zoom), ahead]);

/** How far the table's axes would have to be from square and from equal, for a lens of that zoom to see it so. */
export function skewsOf(plane: Matrix3, zoom: number): [angle: number, ratio: number] {
  const [east, north] = columnsAt(plane, zoom);
  return [dot3(unit3(east), unit3(north)), Math.log(length3(east) / length3(north))];
}

export interface CameraFit {
  readonly camera: CameraModel;
  /** How far the mat would have to be from square for a camera to see it so; 0.01 is 1%. */
  readonly skew: number;
}

function likeliestZoom(missAt: (zoom: number) => number): number {
  const cost = (log: number): number => missAt(Math.exp(log)) ** 2 + (log / FOCAL_SPREAD) ** 2;
  return Math.exp(ZOOM_STEPS.reduce((best, steps) => best + (minBy(steps, (step) => cost(best + step)) ?? 0), 0));
}

/**
 * The camera that maps the mat exactly onto its corners. Only heights above the mat depend on the focal length, which
 * a view from straight above cannot reveal; so it is drawn towards the usual one. This closed form is used because
 * solvePnP can settle on the wrong one of two poses in that same view.
 *
 * Passing `focalPx` skips the search for it.
 */
export function fitCamera(size: PictureSize, corners: Corners, mat: Mat, bend = 0, focalPx?: number): CameraFit {
  const usual = { width: size.width, height: size.height, focalPx: usualFocal(size), k1: bend };
  const plane = homographyOf(
    matOutline(mat),
    corners.map((corner) => toIdeal(usual, corner)),
  );
  const zoom = focalPx
    ? focalPx / usual.focalPx
    : likeliestZoom((each) => Math.hypot(...skewsOf(plane, each)) / SKEW_SPREAD);
  const unscaled = columnsAt(plane, zoom);
  const [east, north, origin] = unscaled.map((column): Vector3 =>
    scale3(column, 1 / Math.sqrt(length3(unscaled[0]) * length3(unscaled[1]))),
  );
  const axes = transpose([east, north, scale3(unit3(cross3(east, north)), runClockwise(corners) ? -1 : 1)]);
  const position = scale3(transform(invert(axes), origin), -1);
  return {
    camera: { ...usual, focalPx: usual.focalPx * zoom, k1: bend * zoom ** 2, axes, position },
    skew: Math.hypot(...skewsOf(plane, zoom)),
  };
}

const MOST_OBLONG = 2.2;

/** A mat with a shorter side of three feet, in the shape that a usual lens would see so. */
export function likeliestShape(size: PictureSize, corners: Corners): Mat {
  const plane = planeOf(fitCamera(size, corners, MAT_MM, 0, usualFocal(size)).camera);
  const zoom = likeliestZoom((each) => skewsOf(plane, each)[0] / ROUGH_SKEW_SPREAD);
  const ratio = clamp(Math.exp(skewsOf(plane, zoom)[1]), 1 / MOST_OBLONG, MOST_OBLONG);
  return matOf(MAT_MM * Math.max(1, ratio), MAT_MM * Math.max(1, 1 / ratio));
}
