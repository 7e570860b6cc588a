import { distance, type Point } from '../geometry/point';
import { polar, radians } from '../geometry/pose';
import { add3, cross3, dot3, invert, scale3, subtract3, transform, unit3, type Matrix3, type Vector3 } from './space';

export interface Lens {
  readonly width: number;
  readonly height: number;
  readonly focalPx: number;
  /** distorted = ideal × (1 + k1 r²), with r in focal lengths from the picture's centre. */
  readonly k1: number;
}

/** How one fixed camera sees the table. Plain data, so that it can be stored and sent to a worker. */
export interface CameraModel extends Lens {
  readonly position: Vector3;
  /** Takes the way from the camera to a point to (u, v, 1) × depth, with u and v ideal and in focal lengths. */
  readonly axes: Matrix3;
}

export function toPixel({ width, height, focalPx, k1 }: Lens, { x, y }: Point): Point {
  // Far outside the picture a barrel lens's polynomial folds back into it; hold it still from where it turns.
  const stretch = focalPx * (1 + Math.max(-1 / 3, k1 * (x * x + y * y)));
  return { x: width / 2 + x * stretch, y: height / 2 + y * stretch };
}

export function toIdeal({ width, height, focalPx, k1 }: Lens, pixel: Point): Point {
  const x = (pixel.x - width / 2) / focalPx;
  const y = (pixel.y - height / 2) / focalPx;
  const bend = k1 * (x * x + y * y);
  let shrink = 1;
  for (let step = 0; step < 4 && k1 !== 0; step++) {
    const bent = Math.max(-0.3, bend * shrink * shrink);
    shrink -= (shrink * (1 + bent) - 1) / (1 + 3 * bent);
  }
  return { x: x * shrink, y: y * shrink };
}

/** The pixel of a point `z` millimetres above the mat. */
export function project(camera: CameraModel, { x, y }: Point, z = 0): Point {
  const { axes, position } = camera;
  const way = subtract3([x, y, z], position);
  const ahead = Math.max(dot3(axes[2], way), 1e-3);
  return toPixel(camera, { x: dot3(axes[0], way) / ahead, y: dot3(axes[1], way) / ahead });
}

/** The table position of what a pixel shows, given that it lies `z` millimetres above the mat. */
export function unproject(camera: CameraModel, pixel: Point, z = 0, toTable = invert(camera.axes)): Point {
  const { x, y } = toIdeal(camera, pixel);
  const ray = transform(toTable, [x, y, 1]);
  const [tableX, tableY] = add3(camera.position, scale3(ray, (z - camera.position[2]) / ray[2]));
  return { x: tableX, y: tableY };
}

/** Slides a point along its line of sight from one height to another. */
export function changeHeight({ position: [x, y, z] }: CameraModel, point: Point, from: number, to: number): Point {
  const share = (z - to) / (z - from);
  return { x: x + (point.x - x) * share, y: y + (point.y - y) * share };
}

/** Pixels to the millimetre at a place on the mat, as the mean over both directions. */
export function resolutionAt(camera: CameraModel, point: Point): number {
  const pixel = project(camera, point);
  const step = (x: number, y: number): number => distance(pixel, project(camera, { x: point.x + x, y: point.y + y }));
  return Math.sqrt(step(1, 0) * step(0, 1));
}

/** Degrees between straight down and the line of sight to a place on the mat. */
export function tiltAt({ position: [x, y, z] }: CameraModel, point: Point): number {
  return Math.atan2(distance({ x, y }, point), z) / radians(1);
}

/** Whether its picture shows the table as a mirror would. */
export const mirrors = ({ axes: [right, down, ahead] }: CameraModel): boolean => dot3(cross3(right, down), ahead) < 0;

export interface Aim {
  readonly target: Point;
  readonly distanceMm: number;
  /** Degrees from straight down. */
  readonly tilt: number;
  /** The table heading that points up in the picture. */
  readonly heading: number;
}

export function aimCamera(lens: Lens, { target, distanceMm, tilt, heading }: Aim): CameraModel {
  const level = polar(heading, Math.sin(radians(tilt)));
  const forward: Vector3 = [level.x, level.y, -Math.cos(radians(tilt))];
  const { x, y } = polar(heading + 90);
  const right: Vector3 = [x, y, 0];
  return {
    ...lens,
    position: subtract3([target.x, target.y, 0], scale3(forward, distanceMm)),
    axes: [right, unit3(cross3(forward, right)), forward],
  };
}
