import { footprint, type Base } from './base';
import type { Point } from './point';
import { EPSILON_MM, rectangle } from './polygon';

/** Three feet. The rule books round it to 900 or 910, so it is a setting everywhere. */
export const MAT_MM = 914.4;

export const MAT_EDGES = ['south', 'east', 'north', 'west'] as const;
export type MatEdge = (typeof MAT_EDGES)[number];

/** (0, 0), (mat, 0), (mat, mat), (0, mat). */
export const matOutline = (mat: number): Point[] => rectangle(0, 0, mat, mat);

/** What the scenarios call "range 4.5": the true centre, not 450 mm. */
export const matCentre = (mat: number): Point => ({ x: mat / 2, y: mat / 2 });

/** Negative beyond the edge. */
export const fromEdge = ({ x, y }: Point, edge: MatEdge, mat: number): number =>
  ({ south: y, east: mat - x, north: mat - y, west: x })[edge];

export const edgeLine = (edge: MatEdge, mat: number): Point[] =>
  matOutline(mat).filter((corner) => fromEdge(corner, edge, mat) === 0);

/** How far a point is inside the play area; negative outside. */
export const clearance = ({ x, y }: Point, mat: number): number => Math.min(x, y, mat - x, mat - y);

/** Whether any part of the base, guides included, is outside the play area. */
export const leavesMat = (base: Base, mat: number): boolean =>
  footprint(base).some((part) => part.some((corner) => clearance(corner, mat) < -EPSILON_MM));
