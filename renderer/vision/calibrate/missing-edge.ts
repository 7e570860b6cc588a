import { cross3, length3, scale3, subtract3, add3, dot3, unit3, type Vector3 } from '../../../shared/camera/space';
import { sidesOf, type Mat } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { times } from '../../../shared/numbers';
import type { Corners, PictureSize } from './corners';

/**
 * The corners with those of one side worked out from the other three. The two sides that meet it give one direction on
 * the table, and the third runs square to that; which is enough once the focal length is known.
 */
export function withSideWorkedOut(
  { width, height }: PictureSize,
  corners: Corners,
  side: number,
  mat: Mat,
  focalPx: number,
): Corners {
  const ray = ({ x, y }: Point): Vector3 => [x - width / 2, y - height / 2, focalPx];
  const pixel = ([x, y, z]: Vector3): Point => ({
    x: width / 2 + (focalPx * x) / z,
    y: height / 2 + (focalPx * y) / z,
  });
  const [farFirst, farSecond, nearFirst, nearSecond] = times(4, (step) => ray(corners[(side + step) % 4]));
  const away = unit3(cross3(cross3(nearFirst, farSecond), cross3(nearSecond, farFirst)));
  const up = cross3(away, cross3(away, cross3(nearFirst, nearSecond)));
  const onTable = (along: Vector3): Vector3 => scale3(along, dot3(up, nearFirst) / dot3(up, along));
  const [first, second] = [nearFirst, onTable(nearSecond)];
  const [length, depth] = side % 2 === 0 ? sidesOf(mat) : sidesOf(mat).toReversed();
  const way = Math.sign(dot3(away, subtract3(onTable(farSecond), first)));
  const across = scale3(away, (way * length3(subtract3(second, first)) * depth) / length);
  return corners.with(side, pixel(add3(second, across))).with((side + 1) % 4, pixel(add3(first, across)));
}
