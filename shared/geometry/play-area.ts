import { baseRadius, footprint, type Base } from './base';
import type { Point } from './point';
import { EPSILON_MM, rectangle } from './polygon';

/** Three feet. The rule books round it to 900 or 910, so it is a setting everywhere. */
export const MAT_MM = 914.4;

/** The play area in millimetres: the side of a square, or width and height. */
export type Mat = number | readonly [width: number, height: number];

/** Mats of 3 × 3, 4 × 3 and 6 × 3 feet, seen from either side. */
export const USUAL_MATS: readonly Mat[] = [
  MAT_MM,
  [1219.2, MAT_MM],
  [MAT_MM, 1219.2],
  [1828.8, MAT_MM],
  [MAT_MM, 1828.8],
];

export const sidesOf = (mat: Mat): readonly [width: number, height: number] =>
  typeof mat === 'number' ? [mat, mat] : mat;
export const matOf = (width: number, height: number): Mat => (width === height ? width : [width, height]);
export const longerSide = (mat: Mat): number => Math.max(...sidesOf(mat));
export const isSameMat = (a: Mat, b: Mat): boolean => sidesOf(a).every((side, at) => side === sidesOf(b)[at]);

export const MAT_EDGES = ['south', 'east', 'north', 'west'] as const;
export type MatEdge = (typeof MAT_EDGES)[number];

/** (0, 0), (width, 0), (width, height), (0, height), or that far inside them. */
export const matOutline = (mat: Mat, inset = 0): Point[] =>
  rectangle(inset, inset, sidesOf(mat)[0] - inset, sidesOf(mat)[1] - inset);

/** What the scenarios call "range 4.5": the true centre, not 450 mm. */
export const matCentre = (mat: Mat): Point => ({ x: sidesOf(mat)[0] / 2, y: sidesOf(mat)[1] / 2 });

/** Negative beyond the edge. */
export const fromEdge = ({ x, y }: Point, edge: MatEdge, mat: Mat): number =>
  ({ south: y, east: sidesOf(mat)[0] - x, north: sidesOf(mat)[1] - y, west: x })[edge];

/** An edge's length, and the way from it to the opposite one. */
export const seenFrom = (edge: MatEdge, mat: Mat): { length: number; depth: number } => {
  const [width, height] = sidesOf(mat);
  return edge === 'south' || edge === 'north' ? { length: width, depth: height } : { length: height, depth: width };
};

export const edgeLine = (edge: MatEdge, mat: Mat): Point[] =>
  matOutline(mat).filter((corner) => fromEdge(corner, edge, mat) === 0);

/** How far a point is inside the play area; negative outside. */
export const clearance = ({ x, y }: Point, mat: Mat): number =>
  typeof mat === 'number' ? Math.min(x, y, mat - x, mat - y) : Math.min(x, y, mat[0] - x, mat[1] - y);

/** Whether any part of the base, guides included, is outside the play area. */
export const leavesMat = (base: Base, mat: Mat): boolean =>
  clearance(base, mat) < baseRadius(base.size) &&
  footprint(base).some((part) => part.some((corner) => clearance(corner, mat) < -EPSILON_MM));
