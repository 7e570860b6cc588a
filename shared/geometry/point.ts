/** On the table: millimetres seen from above. In a picture: pixels from its top-left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Segment = readonly [Point, Point];

export const add = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const subtract = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const scale = (a: Point, factor: number): Point => ({ x: a.x * factor, y: a.y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
export const length = (a: Point): number => Math.sqrt(dot(a, a));
export const distance = (a: Point, b: Point): number => length(subtract(a, b));
export const unit = (a: Point): Point => scale(a, 1 / length(a));

export const lerp = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function closestOnSegment(point: Point, [start, end]: Segment): Point {
  const along = subtract(end, start);
  const squared = dot(along, along);
  const share = squared === 0 ? 0 : dot(subtract(point, start), along) / squared;
  return lerp(start, end, Math.min(1, Math.max(0, share)));
}

/** Where two segments cross or touch; null when they do not, or are parallel. */
export function crossing([a, b]: Segment, [c, d]: Segment): Point | null {
  const first = subtract(b, a);
  const second = subtract(d, c);
  const turn = cross(first, second);
  if (turn === 0) return null;
  const between = subtract(c, a);
  const onFirst = cross(between, second) / turn;
  const onSecond = cross(between, first) / turn;
  return onFirst >= 0 && onFirst <= 1 && onSecond >= 0 && onSecond <= 1 ? lerp(a, b, onFirst) : null;
}
