import { basesOverlap, footprint, type Base, type Edition } from './base';
import type { Mat } from './play-area';
import { boxesMeet, boxOf, intersects, type Polygon } from './polygon';

export interface Ship extends Base {
  readonly id: string;
}

export interface Obstacle {
  readonly id: string;
  readonly outline: Polygon;
}

/** What geometry needs to know of a game. */
export interface Table {
  readonly edition: Edition;
  readonly mat: Mat;
  readonly ships: readonly Ship[];
  readonly obstacles: readonly Obstacle[];
}

/** The ids of the other ships that this one overlaps. */
export const shipsUnder = (table: Table, ship: Ship): string[] =>
  table.ships.filter((other) => other.id !== ship.id && basesOverlap(ship, other)).map(({ id }) => id);

/** The ids of the obstacles under a base, guides included, or under the template that brought it there. */
export function obstaclesUnder(table: Table, base: Base, template: Polygon | null): string[] {
  const parts = [...footprint(base), ...(template ? [template] : [])];
  const boxes = parts.map(boxOf);
  return table.obstacles
    .filter(({ outline }) => {
      const box = boxOf(outline);
      return parts.some((part, at) => boxesMeet(boxes[at], box) && intersects(part, outline));
    })
    .map(({ id }) => id);
}
