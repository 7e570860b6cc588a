import type { Point } from '../geometry/point';
import { invert, multiply, scale3, transform, transpose, type Matrix3, type Vector3 } from './space';

export const IDENTITY: Matrix3 = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export const MIRROR: Matrix3 = [[-1, 0, 0], IDENTITY[1], IDENTITY[2]];

export function warp(homography: Matrix3, { x, y }: Point): Point {
  const [u, v, w] = transform(homography, [x, y, 1]);
  return { x: u / w, y: v / w };
}

/** Takes the three axes to the first three points, and their sum to the fourth. */
function onto(points: readonly Point[]): Matrix3 {
  const [a, b, c, d] = points.map(({ x, y }): Vector3 => [x, y, 1]);
  const weights = transform(invert(transpose([a, b, c])), d);
  return transpose([scale3(a, weights[0]), scale3(b, weights[1]), scale3(c, weights[2])]);
}

/** Between the corners of two convex quadrilaterals. */
export const homographyOf = (from: readonly Point[], to: readonly Point[]): Matrix3 =>
  multiply(onto(to), invert(onto(from)));
