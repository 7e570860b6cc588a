import { clamp, minBy, times } from '../numbers';
import {
  add,
  closestOnSegment,
  cross,
  crossing,
  distance,
  dot,
  lerp,
  scale,
  subtract,
  type Point,
  type Segment,
} from './point';
import { polar } from './pose';

/** A simple outline, closed implicitly. It may be concave and run either way round, unless a function says otherwise. */
export type Polygon = readonly Point[];

export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** The points p with normal · p ≤ offset. */
export interface HalfPlane {
  readonly normal: Point;
  readonly offset: number;
}

/** Lengths closer than this are equal: far above rounding error, far below anything a ruler shows. */
export const EPSILON_MM = 1e-6;

export const edges = (polygon: Polygon): Segment[] =>
  polygon.map((point, index) => [point, polygon[(index + 1) % polygon.length]]);

/** Counter-clockwise from the corner with the lowest x and y. */
export const rectangle = (minX: number, minY: number, maxX: number, maxY: number): Point[] => [
  { x: minX, y: minY },
  { x: maxX, y: minY },
  { x: maxX, y: maxY },
  { x: minX, y: maxY },
];

export const centredRectangle = (width: number, height: number): Point[] =>
  rectangle(-width / 2, -height / 2, width / 2, height / 2);

export const circle = (radius: number, corners = 32): Point[] =>
  times(corners, (index) => polar((-360 * index) / corners, radius));

/** To a thousandth of a millimetre, which keeps saved outlines short. */
export const rounded = (polygon: Polygon): Polygon =>
  polygon.map(({ x, y }) => ({ x: Math.round(x * 1000) / 1000, y: Math.round(y * 1000) / 1000 }));

export function boxOf(points: readonly Point[]): Box {
  let minX = Infinity;
  let minY = Infinity;
  let maxX = -Infinity;
  let maxY = -Infinity;
  for (const { x, y } of points) {
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
  }
  return { minX, minY, maxX, maxY };
}

export const middleOf = ({ minX, minY, maxX, maxY }: Box): Point => ({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 });

export const grown = ({ minX, minY, maxX, maxY }: Box, by: number): Box => ({
  minX: minX - by,
  minY: minY - by,
  maxX: maxX + by,
  maxY: maxY + by,
});

export const boxesMeet = (a: Box, b: Box): boolean =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;

/** Positive when the outline runs counter-clockwise. */
export const signedArea = (polygon: Polygon): number =>
  edges(polygon).reduce((total, [a, b]) => total + cross(a, b), 0) / 2;

export const area = (polygon: Polygon): number => Math.abs(signedArea(polygon));

export function centroid(polygon: Polygon): Point {
  let [x, y] = [0, 0];
  for (const [a, b] of edges(polygon)) {
    x += (a.x + b.x) * cross(a, b);
    y += (a.y + b.y) * cross(a, b);
  }
  const weight = 6 * signedArea(polygon);
  return weight === 0 ? polygon[0] : { x: x / weight, y: y / weight };
}

export function contains(polygon: Polygon, { x, y }: Point): boolean {
  let inside = false;
  for (let i = 0, j = polygon.length - 1; i < polygon.length; j = i++) {
    const [a, b] = [polygon[i], polygon[j]];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)) inside = !inside;
  }
  return inside;
}

/** Leaves out the edges that lie wholly to one side of the box. */
function edgesNear(polygon: Polygon, { minX, minY, maxX, maxY }: Box): Segment[] {
  const near: Segment[] = [];
  for (let i = 0, j = polygon.length - 1; i < polygon.length; j = i++) {
    const a = polygon[j];
    const b = polygon[i];
    const aside = Math.max(a.x, b.x) < minX || Math.min(a.x, b.x) > maxX;
    if (!aside && Math.max(a.y, b.y) >= minY && Math.min(a.y, b.y) <= maxY) near.push([a, b]);
  }
  return near;
}

/** A point that two outlines share, or null when they are apart. */
function commonPoint(a: Polygon, b: Polygon): Point | null {
  const [boxOfA, boxOfB] = [boxOf(a), boxOf(b)];
  if (!boxesMeet(boxOfA, boxOfB)) return null;
  const edgesOfB = edgesNear(b, boxOfA);
  for (const first of edgesNear(a, boxOfB)) {
    for (const second of edgesOfB) {
      const point = crossing(first, second);
      if (point) return point;
    }
  }
  if (contains(b, a[0])) return a[0];
  return contains(a, b[0]) ? b[0] : null;
}

/** Whether two outlines share any point. */
export const intersects = (a: Polygon, b: Polygon): boolean => commonPoint(a, b) !== null;

/** The part of a convex outline inside all the half-planes; empty when nothing is left. */
export function clip(polygon: Polygon, region: readonly HalfPlane[]): Polygon {
  return region.reduce<Polygon>((remaining, { normal, offset }) => {
    const kept: Point[] = [];
    remaining.forEach((a, index) => {
      const b = remaining[(index + 1) % remaining.length];
      const beyondA = dot(normal, a) - offset;
      const beyondB = dot(normal, b) - offset;
      if (beyondA <= 0) kept.push(a);
      if (beyondA * beyondB < 0) kept.push(lerp(a, b, beyondA / (beyondA - beyondB)));
    });
    return kept;
  }, polygon);
}

export const segmentLength = ([start, end]: Segment): number => distance(start, end);

/** From every corner of each outline to every edge of the other, running from `a` to `b`: the shortest is among them. */
export function connectingLines(a: Polygon, b: Polygon): Segment[] {
  return [
    ...edges(b).flatMap((edge) => a.map((corner): Segment => [corner, closestOnSegment(corner, edge)])),
    ...edges(a).flatMap((edge) => b.map((corner): Segment => [closestOnSegment(corner, edge), corner])),
  ];
}

/** The corner of one outline that is nearest to an edge of the other. It allocates little: every doubt calls it often. */
function nearestCorner(corners: Polygon, outline: Polygon): { corner: Point; foot: Point; squared: number } {
  let [nearest, footX, footY, least] = [corners[0], 0, 0, Infinity];
  for (let i = 0; i < outline.length; i++) {
    const start = outline[i];
    const end = outline[i + 1 === outline.length ? 0 : i + 1];
    const dx = end.x - start.x;
    const dy = end.y - start.y;
    const length = dx * dx + dy * dy;
    for (const corner of corners) {
      const share = length === 0 ? 0 : clamp(((corner.x - start.x) * dx + (corner.y - start.y) * dy) / length, 0, 1);
      const x = start.x + dx * share;
      const y = start.y + dy * share;
      const squared = (corner.x - x) * (corner.x - x) + (corner.y - y) * (corner.y - y);
      if (squared >= least) continue;
      nearest = corner;
      footX = x;
      footY = y;
      least = squared;
    }
  }
  return { corner: nearest, foot: { x: footX, y: footY }, squared: least };
}

/** A shortest line from `a` to `b`; of no length when they meet. */
export function shortestLine(a: Polygon, b: Polygon): Segment {
  const common = commonPoint(a, b);
  if (common) return [common, common];
  const [fromA, fromB] = [nearestCorner(a, b), nearestCorner(b, a)];
  return fromA.squared <= fromB.squared ? [fromA.corner, fromA.foot] : [fromB.foot, fromB.corner];
}

export const gap = (a: Polygon, b: Polygon): number => segmentLength(shortestLine(a, b));

/** How far a point is from an outline itself, from inside or outside. */
export const toBorder = (outline: Polygon, point: Point): number => Math.sqrt(nearestCorner([point], outline).squared);

/** The places from which `shape`, about its origin, comes within `mm` of an outline. Hollows are left out. */
export function widened(outline: Polygon, mm: number, shape: Polygon = [{ x: 0, y: 0 }]): Polygon {
  const furthest = (points: Polygon, way: Point): Point => minBy(points, (point) => -dot(point, way)) ?? way;
  return circle(1, 120).map((way) =>
    add(subtract(furthest(outline, way), furthest(shape, scale(way, -1))), scale(way, mm)),
  );
}
