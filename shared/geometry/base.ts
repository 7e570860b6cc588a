import { distance } from './point';
import { centredRectangle, EPSILON_MM, rectangle, type Polygon } from './polygon';
import { place, polar, toLocal, type Pose } from './pose';

export const EDITIONS = ['first', 'second'] as const;
export type Edition = (typeof EDITIONS)[number];

export const BASE_SIZES = ['small', 'medium', 'large'] as const;
export type BaseSize = (typeof BASE_SIZES)[number];

/** A ship's plastic base on the table. All measuring is to this, never to the miniature. */
export interface Base extends Pose {
  readonly size: BaseSize;
}

export const BASE_EDGE_MM: Record<BaseSize, number> = { small: 40, medium: 60, large: 80 };

/** The cardboard token runs the base's full length, but leaves a plastic rail on each side. */
export const TOKEN_WIDTH_MM: Record<BaseSize, number> = { small: 34, medium: 53, large: 72 };

/** How far the top of the token usually lies above the mat. */
export const TOKEN_HEIGHT_MM = 6;

export const GUIDE = { centre: 11.75, width: 3.5, depth: 1.75 };

export const baseOf = ({ x, y, heading, size }: Base): Base => ({ x, y, heading, size });

/** Spelt out, since looking it up by name shows in every profile. */
export const halfEdge = (size: BaseSize): number =>
  (size === 'small' ? BASE_EDGE_MM.small : size === 'medium' ? BASE_EDGE_MM.medium : BASE_EDGE_MM.large) / 2;

/** No part of a base lies further from its centre than its corners do. */
export const baseRadius = (size: BaseSize): number => halfEdge(size) * Math.SQRT2;

/** The square without its guides, counter-clockwise from the rear left corner: what range and arcs measure to. */
export const square = (base: Base): Polygon =>
  place(base, centredRectangle(BASE_EDGE_MM[base.size], BASE_EDGE_MM[base.size]));

/** A rectangle along a base's heading: its centre's offset to the right, and half its width and length. */
interface Part {
  readonly right: number;
  readonly halfWidth: number;
  readonly halfLength: number;
}

/** The square, and two strips that each join a front and a rear guide. */
function partsOf(size: BaseSize): Part[] {
  const h = halfEdge(size);
  const guides = (side: number): Part => ({
    right: side * GUIDE.centre,
    halfWidth: GUIDE.width / 2,
    halfLength: h + GUIDE.depth,
  });
  return [{ right: 0, halfWidth: h, halfLength: h }, guides(1), guides(-1)];
}

const PARTS = { small: partsOf('small'), medium: partsOf('medium'), large: partsOf('large') };

/** The square and its guides, as convex parts: what overlaps and fleeing count. */
export const footprint = (base: Base): Polygon[] =>
  PARTS[base.size].map(({ right, halfWidth: w, halfLength: l }) => place(base, rectangle(right - w, -l, right + w, l)));

/** How far one base would have to move at least to come free of the other, guides included; 0 when it is free. */
export function overlapDepth(a: Base, b: Base): number {
  if (distance(a, b) >= baseRadius(a.size) + baseRadius(b.size)) return 0;
  // Separating axes for each pair of rectangles, in the frame of `a`.
  const centre = toLocal(a, b);
  const { x: sin, y: cos } = polar(b.heading - a.heading);
  const absSin = Math.abs(sin);
  const absCos = Math.abs(cos);
  let deepest = 0;
  for (const { right: rightA, halfWidth: widthA, halfLength: lengthA } of PARTS[a.size]) {
    for (const { right: rightB, halfWidth: widthB, halfLength: lengthB } of PARTS[b.size]) {
      const x = centre.x + rightB * cos - rightA;
      const y = centre.y - rightB * sin;
      const depth = Math.min(
        widthA + widthB * absCos + lengthB * absSin - Math.abs(x),
        lengthA + widthB * absSin + lengthB * absCos - Math.abs(y),
        widthB + widthA * absCos + lengthA * absSin - Math.abs(x * cos - y * sin),
        lengthB + widthA * absSin + lengthA * absCos - Math.abs(x * sin + y * cos),
      );
      deepest = Math.max(deepest, depth);
    }
  }
  return deepest > EPSILON_MM ? deepest : 0;
}

/** Bases that are merely flush do not overlap. */
export const basesOverlap = (a: Base, b: Base): boolean => overlapDepth(a, b) > 0;
