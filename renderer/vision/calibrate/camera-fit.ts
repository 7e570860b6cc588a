import { toIdeal, type CameraModel } from '../../../shared/camera/camera-model';
import {
  cross3,
  dot3,
  invert,
  length3,
  scale3,
  transform,
  transpose,
  unit3,
  type Vector3,
} from '../../../shared/camera/space';
import { matOutline, type Mat } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { minBy, times } from '../../../shared/numbers';
import { withMats, type OpenCv } from '../opencv';
import type { Corners, PictureSize } from './corners';

/** A webcam sees about 65° across, give or take a third. */
export const usualFocal = ({ width, height }: PictureSize): number => 0.8 * Math.max(width, height);
const FOCAL_SPREAD = 0.3;
/** How far from square a well-placed mat comes out: the corners are a little off, and so is the lens's centre. */
const SKEW_SPREAD = 0.004;

export interface CameraFit {
  readonly camera: CameraModel;
  /** How far the mat would have to be from square for a camera to see it so; 0.01 is 1%. */
  readonly skew: number;
}

/** The columns of the homography from the mat to ideal coordinates. */
function homography(cv: OpenCv, ideal: readonly Point[], mat: Mat): Vector3[] {
  return withMats((keep) => {
    const [from, to] = [matOutline(mat), ideal].map((points) =>
      keep(
        cv.matFromArray(
          4,
          1,
          cv.CV_32FC2,
          points.flatMap(({ x, y }) => [x, y]),
        ),
      ),
    );
    const values = keep(cv.getPerspectiveTransform(from, to)).data64F;
    return times(3, (column) => [values[column], values[3 + column], values[6 + column]]);
  });
}

/**
 * The camera that maps the mat exactly onto its corners. Only heights above the mat depend on the focal length, which
 * a view from straight above cannot reveal; so it is drawn towards the usual one. This closed form is used because
 * solvePnP can settle on the wrong one of two poses in that same view.
 *
 * `bend` is the lens's k1 at the usual focal length. Passing `focalPx` skips the search for it.
 */
export function fitCamera(
  cv: OpenCv,
  size: PictureSize,
  corners: Corners,
  mat: Mat,
  bend = 0,
  focalPx?: number,
): CameraFit {
  const usual = { width: size.width, height: size.height, focalPx: usualFocal(size), k1: bend };
  const columns = homography(
    cv,
    corners.map((corner) => toIdeal(usual, corner)),
    mat,
  );
  const columnsAt = (zoom: number): Vector3[] => columns.map(([x, y, w]) => [x / zoom, y / zoom, w]);
  const skewAt = (zoom: number): number => {
    const [east, north] = columnsAt(zoom);
    return Math.hypot(dot3(unit3(east), unit3(north)), Math.log(length3(east) / length3(north)));
  };
  const zooms = focalPx ? [focalPx / usual.focalPx] : times(601, (step) => Math.exp((step - 250) / 250));
  const zoom = minBy(zooms, (z) => (skewAt(z) / SKEW_SPREAD) ** 2 + (Math.log(z) / FOCAL_SPREAD) ** 2) ?? 1;

  const unscaled = columnsAt(zoom);
  const [east, north, origin] = unscaled.map((column) =>
    scale3(column, 1 / Math.sqrt(length3(unscaled[0]) * length3(unscaled[1]))),
  );
  const axes = transpose([east, north, unit3(cross3(east, north))]);
  const position = scale3(transform(invert(axes), origin), -1);
  return {
    camera: { ...usual, focalPx: usual.focalPx * zoom, k1: bend * zoom ** 2, axes, position },
    skew: skewAt(zoom),
  };
}
