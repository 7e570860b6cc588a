import { times } from '../numbers';
import { baseRadius, footprint, GUIDE, overlapDepth, square, type Base } from './base';
import type { Call } from './doubt';
import { clearance, type Mat } from './play-area';
import { add, distance, scale } from './point';
import { boxesMeet, boxOf, EPSILON_MM, gap, grown, intersects, type Polygon } from './polygon';
import { polar } from './pose';

// Whether things overlap, when they may be `slack` millimetres from where they were measured.

const DIRECTIONS = times(8, (step) => polar(45 * step));

export function callOverlap(parts: readonly Polygon[], outline: Polygon, slack: number): Call<boolean> {
  const reach = grown(boxOf(outline), slack);
  const near = parts.filter((part) => boxesMeet(boxOf(part), reach));
  if (near.length === 0) return false;
  const meets = (shape: Polygon): boolean => near.some((part) => intersects(part, shape));
  if (slack === 0) return meets(outline);
  if (!meets(outline)) return near.some((part) => gap(part, outline) < slack) ? null : false;
  return DIRECTIONS.every((way) => meets(outline.map((point) => add(point, scale(way, slack))))) ? true : null;
}

export function callBasesOverlap(a: Base, b: Base, slack: number): Call<boolean> {
  if (distance(a, b) > baseRadius(a.size) + baseRadius(b.size) + slack) return false;
  const depth = overlapDepth(a, b);
  if (depth > 0) return depth > slack ? true : null;
  const inReach = slack > 0 && gap(square(a), square(b)) < slack + 2 * GUIDE.depth;
  const close = inReach && footprint(a).some((part) => footprint(b).some((other) => gap(part, other) < slack));
  return close ? null : false;
}

export function callLeavesMat(base: Base, mat: Mat, slack: number): Call<boolean> {
  if (clearance(base, mat) > baseRadius(base.size) + slack) return false;
  const room = Math.min(...footprint(base).flatMap((part) => part.map((corner) => clearance(corner, mat))));
  return Math.abs(room) < slack ? null : room < -EPSILON_MM;
}
