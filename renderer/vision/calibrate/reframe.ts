import { project, unproject, type CameraModel } from '../../../shared/camera/camera-model';
import { homographyOf } from '../../../shared/camera/homography';
import { multiply } from '../../../shared/camera/space';
import { matOutline } from '../../../shared/geometry/play-area';
import type { Calibration } from './calibration';
import { bendOf, fitCamera } from './camera-fit';
import { warpedSpans } from './spans';

/** For a picture that has turned out to be mirrored: east and west change places. */
export function inMirror({ corners, camera, mat, unseen, scale, ...rest }: Calibration): Calibration {
  const swapped = <T>([a, b, c, d]: readonly T[]): T[] => [b, a, d, c];
  const side = (index: number): number => (4 - index) % 4;
  const mirror = homographyOf(matOutline(mat), swapped(matOutline(mat)));
  return {
    ...rest,
    mat,
    corners: swapped(corners),
    camera: fitCamera(camera, swapped(corners), mat, bendOf(camera)).camera,
    unseen: unseen?.map(side),
    scale: scale && {
      ...scale,
      missing: scale.missing && side(scale.missing),
      spans: warpedSpans(scale.spans, mirror),
      doubts: scale.doubts.map((doubt) => multiply(multiply(mirror, doubt), mirror)),
    },
  };
}

/** A camera from before a bump, for a mat that has been measured anew while nothing moved. */
export function inFrameOf(now: Calibration, before: Calibration, earlier: CameraModel): CameraModel {
  const corners = now.corners.map((corner) => project(earlier, unproject(before.camera, corner)));
  return fitCamera(earlier, corners, now.mat, bendOf(earlier)).camera;
}
