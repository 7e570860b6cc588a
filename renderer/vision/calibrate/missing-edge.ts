import { unproject } from '../../../shared/camera/camera-model';
import { cross3, length3, scale3, subtract3, add3, dot3, unit3, type Vector3 } from '../../../shared/camera/space';
import { fromEdge, MAT_EDGES, matOf, sidesOf, type Mat } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { radians } from '../../../shared/geometry/pose';
import { MAT_LIMITS_MM } from '../../../shared/geometry/schemas';
import { times } from '../../../shared/numbers';
import { fitCamera, usualFocal } from './camera-fit';
import type { Corners, PictureSize } from './corners';

/** What is assumed of a camera: its focal length in usual ones, and its tilt. */
export interface View {
  readonly zoom: number;
  readonly tilt: number;
}

export const USUAL_VIEW: View = { zoom: 1, tilt: 35 };
/** Against what the edges tell. */
const TILT_WEIGHT = 0.06;

/**
 * The corners with those of one side worked out from the other three. The two sides that meet it give one direction on
 * the table, and the third runs square to that; which is enough once the focal length is known.
 */
function withSideWorkedOut(
  { width, height }: PictureSize,
  corners: Corners,
  side: number,
  mat: Mat,
  { zoom, tilt }: View,
): Corners {
  const focalPx = zoom * usualFocal({ width, height });
  const ray = ({ x, y }: Point): Vector3 => [x - width / 2, y - height / 2, focalPx];
  const pixel = ([x, y, z]: Vector3): Point => ({
    x: width / 2 + (focalPx * x) / z,
    y: height / 2 + (focalPx * y) / z,
  });
  const [farFirst, farSecond, nearFirst, nearSecond] = times(4, (step) => ray(corners[(side + step) % 4]));
  const away = unit3(cross3(cross3(nearFirst, farSecond), cross3(nearSecond, farFirst)));
  const through = unit3(cross3(nearFirst, nearSecond));
  // A camera that looks along the third side learns nothing of its tilt from it, and the assumed one stands in.
  const [squared, level] = [
    cross3(away, through),
    cross3([0, -Math.sin(radians(tilt)), -Math.cos(radians(tilt))], through),
  ];
  const sideways = add3(
    scale3(squared, length3(squared)),
    scale3(level, TILT_WEIGHT * Math.sign(dot3(squared, level))),
  );
  const up = cross3(away, sideways);
  const onTable = (along: Vector3): Vector3 => scale3(along, dot3(up, nearFirst) / dot3(up, along));
  const [first, second] = [nearFirst, onTable(nearSecond)];
  const [length, depth] = side % 2 === 0 ? sidesOf(mat) : sidesOf(mat).toReversed();
  const way = Math.sign(dot3(away, subtract3(onTable(farSecond), first)));
  const across = scale3(away, (way * length3(subtract3(second, first)) * depth) / length);
  return corners.with(side, pixel(add3(second, across))).with((side + 1) % 4, pixel(add3(first, across)));
}

/** A mat whose side opposite the missing one has that length, and which is as deep as `seen` shows it or deeper. */
export function asDeepAsSeen(
  size: PictureSize,
  seen: Corners,
  missing: number,
  length: number,
  view: View,
): { corners: Corners; mat: Mat } {
  const focalPx = view.zoom * usualFocal(size);
  const { camera } = fitCamera(size, withSideWorkedOut(size, seen, missing, length, view), length, 0, focalPx);
  const depths = seen.map((corner) => fromEdge(unproject(camera, corner), MAT_EDGES[(missing + 2) % 4], length));
  const depth = Math.min(MAT_LIMITS_MM.most, Math.max(...depths));
  const mat = missing % 2 === 0 ? matOf(length, depth) : matOf(depth, length);
  return { corners: withSideWorkedOut(size, seen, missing, mat, view), mat };
}
