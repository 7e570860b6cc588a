import { times } from '../numbers';
import { baseRadius, footprint, halfEdge, square, type Base, type Edition } from './base';
import { MEASURING } from './editions';
import { add, distance, type Segment } from './point';
import { EPSILON_MM, gap, segmentLength, shortestLine, type Polygon } from './polygon';
import { place, polar } from './pose';

export const RANGE_BAND_MM = 100;
export const MAX_RANGE = 3;
export const RULER_MM = MAX_RANGE * RANGE_BAND_MM;

/** Bases this close are in contact: backing up stops within a thousandth of a millimetre. */
const CONTACT_MM = 0.01;

/** The band of a distance, counting on past 3. An exact boundary belongs to the lower band. */
export const rangeBand = (mm: number): number => Math.max(1, Math.ceil((mm - EPSILON_MM) / RANGE_BAND_MM));

/** Whether two bases touch or overlap, be it only through a guide. */
export const inContact = (a: Base, b: Base): boolean =>
  distance(a, b) <= baseRadius(a.size) + baseRadius(b.size) + CONTACT_MM &&
  footprint(a).some((part) => footprint(b).some((other) => gap(part, other) <= CONTACT_MM));

/** The band between two ships that are `mm` apart. Contact is range 0 in Second Edition; First Edition has none. */
export const shipRange = (mm: number, a: Base, b: Base, edition: Edition): number =>
  MEASURING[edition].hasRangeZero && mm < RANGE_BAND_MM && inContact(a, b) ? 0 : rangeBand(mm);

export interface Measurement {
  readonly line: Segment;
  readonly distance: number;
  readonly range: number;
}

/** The shortest distance between two ships in any direction, without their guides. */
export function plainRange(from: Base, to: Base, edition: Edition): Measurement {
  const line = shortestLine(square(from), square(to));
  const mm = segmentLength(line);
  return { line, distance: mm, range: shipRange(mm, from, to, edition) };
}

/** All points `mm` from a base: its square pushed outwards, with quarter circles at the corners. */
export function rangeOutline(base: Base, mm: number): Polygon {
  const h = halfEdge(base.size);
  const steps = 30;
  const corners = [
    { x: h, y: h },
    { x: h, y: -h },
    { x: -h, y: -h },
    { x: -h, y: h },
  ];
  const outline = corners.flatMap((corner, quarter) =>
    times(steps + 1, (step) => add(corner, polar(90 * (quarter + step / steps), mm))),
  );
  return place(base, outline);
}
