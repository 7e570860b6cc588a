import { times } from '../numbers';
import { arcOutline, partInArc, type Arc } from './arcs';
import type { Attack } from './attack';
import { footprint, overlapDepth, square, type Base, type Edition } from './base';
import { MEASURING } from './editions';
import { clearance, type Mat } from './play-area';
import { add, distance, scale, type Point } from './point';
import { gap, intersects, segmentLength, type Polygon } from './polygon';
import { polar } from './pose';
import { RANGE_BAND_MM } from './range';

// How many millimetres a piece would have to move for a call to go the other way.

const DIRECTIONS = times(16, (step) => polar(22.5 * step));
/** Larger margins are all the same to a player. */
export const WIDEST_MARGIN_MM = 100;
/** With more room than this, players can see the answer for themselves. */
export const NOTABLE_MARGIN_MM = 15;
const HALVINGS = 10;

/** The shortest shift that ends what `holds` without one. */
function shiftToEnd(holds: (shift: Point) => boolean): number {
  let shortest = WIDEST_MARGIN_MM;
  for (const way of DIRECTIONS) {
    if (holds(scale(way, shortest))) continue;
    let low = 0;
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (low + shortest) / 2;
      if (holds(scale(way, middle))) low = middle;
      else shortest = middle;
    }
  }
  return shortest;
}

const shifted = (outline: Polygon, by: Point): Polygon => outline.map((point) => add(point, by));

/** To the nearest border between two bands. With `hasRangeZero`, contact is one. */
export function rangeMargin(mm: number, hasRangeZero = false): number {
  const border = Math.max(hasRangeZero ? 0 : 1, Math.round(mm / RANGE_BAND_MM));
  return Math.abs(mm - border * RANGE_BAND_MM);
}

export function arcMargin(from: Base, to: Base, arc: Arc, edition: Edition): number {
  const target = square(to);
  const isInArc = (by: Point): boolean => partInArc(from, arc, edition, shifted(target, by)).length > 0;
  if (isInArc({ x: 0, y: 0 })) return shiftToEnd(isInArc);
  return Math.min(WIDEST_MARGIN_MM, gap(arcOutline(from, arc, edition, distance(from, to) + WIDEST_MARGIN_MM), target));
}

/** Between an outline and the parts of a base, template or line. */
function overlapMargin(parts: readonly Polygon[], outline: Polygon): number {
  const apart = Math.min(WIDEST_MARGIN_MM, ...parts.map((part) => gap(part, outline)));
  return apart > 0 ? apart : shiftToEnd((by) => parts.some((part) => intersects(shifted(part, by), outline)));
}

/** Something that may be hit. */
export interface Hazard {
  readonly hit: boolean;
  readonly margin: () => number;
}

/** The deepest of those that are hit, or else the nearest. */
export function marginAmong(each: readonly Hazard[]): number {
  const hits = each.filter(({ hit }) => hit);
  return hits.length > 0
    ? Math.max(...hits.map(({ margin }) => margin()))
    : Math.min(WIDEST_MARGIN_MM, ...each.map(({ margin }) => margin()));
}

export const againstOutline = (parts: readonly Polygon[], outline: Polygon): Hazard => ({
  hit: parts.some((part) => intersects(part, outline)),
  margin: () => overlapMargin(parts, outline),
});

export const againstBase = (base: Base, other: Base): Hazard => ({
  hit: overlapDepth(base, other) > 0,
  margin: () =>
    overlapDepth(base, other) ||
    Math.min(...footprint(base).flatMap((part) => footprint(other).map((each) => gap(part, each)))),
});

export function againstEdge(base: Base, mat: Mat): Hazard {
  const room = Math.min(...footprint(base).flatMap((part) => part.map((corner) => clearance(corner, mat))));
  return { hit: room < 0, margin: () => Math.abs(room) };
}

export const obstructionMargin = ({ line }: Pick<Attack, 'line'>, obstacles: readonly { outline: Polygon }[]): number =>
  marginAmong(obstacles.map(({ outline }) => againstOutline([line], outline)));

export type ShotMargins = Readonly<Record<'arc' | 'range' | 'obstruction', number>>;

export const shotMargins = (
  { edition, obstacles }: { readonly edition: Edition; readonly obstacles: readonly { outline: Polygon }[] },
  from: Base,
  to: Base,
  shot: Pick<Attack, 'line'> & { readonly arc: Arc },
): ShotMargins => ({
  arc: arcMargin(from, to, shot.arc, edition),
  range: rangeMargin(segmentLength(shot.line), MEASURING[edition].hasRangeZero),
  obstruction: obstructionMargin(shot, obstacles),
});
