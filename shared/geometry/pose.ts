import type { Point } from './point';

/** A place and a heading in degrees clockwise from +y. In a pose's own frame +y is forward and +x is its right. */
export interface Pose extends Point {
  readonly heading: number;
}

export const ORIGIN: Pose = { x: 0, y: 0, heading: 0 };

export const radians = (angle: number): number => (angle * Math.PI) / 180;
export const degrees = (angle: number): number => (angle * 180) / Math.PI;

/** Into [0, 360). */
export const normalizeHeading = (heading: number): number => ((heading % 360) + 360) % 360;

/** The shortest turn from one heading to another, in [-180, 180). */
export const turnBetween = (from: number, to: number): number => normalizeHeading(to - from + 180) - 180;

export const bearing = (from: Point, to: Point): number =>
  normalizeHeading(degrees(Math.atan2(to.x - from.x, to.y - from.y)));

/** The point at a distance from the origin along a heading. */
export const polar = (heading: number, radius = 1): Point => ({
  x: radius * Math.sin(radians(heading)),
  y: radius * Math.cos(radians(heading)),
});

export const poseOf = ({ x, y, heading }: Pose): Pose => ({ x, y, heading });

/** Points given in a pose's own frame, as seen on the table. */
export function place(pose: Pose, points: readonly Point[]): Point[] {
  const forward = polar(pose.heading);
  return points.map((point) => along(pose, forward, point));
}

const along = (origin: Point, { x: sin, y: cos }: Point, { x, y }: Point): Point => ({
  x: origin.x + x * cos + y * sin,
  y: origin.y - x * sin + y * cos,
});

export const toTable = (pose: Pose, point: Point): Point => along(pose, polar(pose.heading), point);

export function toLocal(pose: Pose, point: Point): Point {
  return toTable({ x: 0, y: 0, heading: -pose.heading }, { x: point.x - pose.x, y: point.y - pose.y });
}

/** Points on the table, as seen in a pose's own frame. */
export function seenBy(pose: Pose, points: readonly Point[]): Point[] {
  const back = polar(-pose.heading);
  return points.map(({ x, y }) => along(ORIGIN, back, { x: x - pose.x, y: y - pose.y }));
}

/** Where a move, given in the start pose's own frame, ends on the table. */
export function compose(start: Pose, move: Pose): Pose {
  // Spelt out: spreading an object costs more here than the trigonometry, and backing up calls this thousands of times.
  const { x, y } = toTable(start, move);
  return { x, y, heading: normalizeHeading(start.heading + move.heading) };
}
