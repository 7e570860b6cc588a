/** Table x and y, and z upwards from the mat's surface, in millimetres. */
export type Vector3 = readonly [number, number, number];

/** Three rows. */
export type Matrix3 = readonly [Vector3, Vector3, Vector3];

export const add3 = (a: Vector3, b: Vector3): Vector3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract3 = (a: Vector3, b: Vector3): Vector3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale3 = (a: Vector3, factor: number): Vector3 => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot3 = (a: Vector3, b: Vector3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length3 = (a: Vector3): number => Math.sqrt(dot3(a, a));
export const unit3 = (a: Vector3): Vector3 => scale3(a, 1 / length3(a));

export const cross3 = (a: Vector3, b: Vector3): Vector3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const transform = ([a, b, c]: Matrix3, v: Vector3): Vector3 => [dot3(a, v), dot3(b, v), dot3(c, v)];

export const transpose = ([a, b, c]: Matrix3): Matrix3 => [
  [a[0], b[0], c[0]],
  [a[1], b[1], c[1]],
  [a[2], b[2], c[2]],
];

export function invert([a, b, c]: Matrix3): Matrix3 {
  const factor = 1 / dot3(a, cross3(b, c));
  return transpose([scale3(cross3(b, c), factor), scale3(cross3(c, a), factor), scale3(cross3(a, b), factor)]);
}

export function multiply([a, b, c]: Matrix3, right: Matrix3): Matrix3 {
  const columns = transpose(right);
  return [transform(columns, a), transform(columns, b), transform(columns, c)];
}
