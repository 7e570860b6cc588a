import { BASE_SIZES, EDITIONS, halfEdge, square, type Base, type BaseSize, type Edition } from './base';
import { dot, type Point } from './point';
import { clip, type HalfPlane, type Polygon } from './polygon';
import { ORIGIN, place, polar, seenBy, toLocal } from './pose';
import { rangeOutline, RULER_MM } from './range';

/** `all` is First Edition's turret, which fires in any direction. */
export const ARCS = ['front', 'rear', 'left', 'right', 'fullFront', 'fullRear', 'bullseye', 'all'] as const;
export type Arc = (typeof ARCS)[number];

/** The front arc is not 90°: its lines end in the token's corners. First Edition has no medium base, and borrows one. */
const FRONT_ARC_DEGREES: Record<Edition, Record<BaseSize, number>> = {
  first: { small: 80.9, medium: 82.8, large: 84.05 },
  second: { small: 81.24, medium: 82.8, large: 83.52 },
};

export const BULLSEYE_WIDTH_MM = 15;

const wedge = (centre: number, half: number): HalfPlane[] =>
  [-1, 1].map((side) => ({ normal: polar(centre + side * (half + 90)), offset: 0 }));

/** Every arc is convex. */
function region(arc: Arc, size: BaseSize, edition: Edition): HalfPlane[] {
  const half = FRONT_ARC_DEGREES[edition][size] / 2;
  switch (arc) {
    case 'front':
      return wedge(0, half);
    case 'rear':
      return wedge(180, half);
    case 'left':
      return wedge(-90, 90 - half);
    case 'right':
      return wedge(90, 90 - half);
    case 'fullFront':
      return [{ normal: { x: 0, y: -1 }, offset: 0 }];
    case 'fullRear':
      return [{ normal: { x: 0, y: 1 }, offset: 0 }];
    case 'bullseye':
      return [
        { normal: { x: 0, y: -1 }, offset: -halfEdge(size) },
        { normal: { x: 0, y: 1 }, offset: halfEdge(size) + RULER_MM },
        ...[-1, 1].map((x) => ({ normal: { x, y: 0 }, offset: BULLSEYE_WIDTH_MM / 2 })),
      ];
    case 'all':
      return [];
  }
}

/** The part of a convex outline that lies in a ship's arc, at any distance; empty when there is none. */
export function partInArc(ship: Base, arc: Arc, edition: Edition, outline: Polygon): Polygon {
  const part = clip(seenBy(ship, outline), arcRegion(arc, ship.size, edition));
  return part.length === 0 ? part : place(ship, part);
}

const tableOf = <Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;

const forEachArc = <Value>(make: (arc: Arc, size: BaseSize, edition: Edition) => Value) =>
  tableOf(EDITIONS, (edition) => tableOf(BASE_SIZES, (size) => tableOf(ARCS, (arc) => make(arc, size, edition))));

const REGIONS = forEachArc(region);
const OWN_PARTS = forEachArc((arc, size, edition) => clip(square({ ...ORIGIN, size }), region(arc, size, edition)));

/** An arc in its ship's own frame, without a limit of range. */
export const arcRegion = (arc: Arc, size: BaseSize, edition: Edition): readonly HalfPlane[] =>
  REGIONS[edition][size][arc];

/** A quick test: false only if nothing within `radius` of the point is in the arc. */
export function mayLieInArc(ship: Base, arc: Arc, edition: Edition, point: Point, radius: number): boolean {
  const local = toLocal(ship, point);
  return arcRegion(arc, ship.size, edition).every(({ normal, offset }) => dot(normal, local) <= offset + radius);
}

/** The part of a ship's own square that an attack in this arc is measured from. */
export const ownPartOfArc = (ship: Base, arc: Arc, edition: Edition): Polygon =>
  place(ship, OWN_PARTS[edition][ship.size][arc]);

/** All places that an attack in this arc reaches within `mm`. */
export const arcOutline = (ship: Base, arc: Arc, edition: Edition, mm: number): Polygon =>
  partInArc(ship, arc, edition, rangeOutline(ship, mm));
