import { times } from '../numbers';
import { partInArc, type Arc } from './arcs';
import { measureAttack, type Attack } from './attack';
import { baseRadius, GUIDE, square, type Base, type Edition } from './base';
import { MEASURING } from './editions';
import { add, distance, lerp, scale, type Point } from './point';
import { area, boxesMeet, boxOf, centredRectangle, gap, grown, type Polygon } from './polygon';
import { place, polar, radians } from './pose';
import { plainRange, rangeBand, type Measurement } from './range';

/** A base as the camera measured it, with 95% bounds. One placed by hand has bounds of 0. */
export interface MeasuredBase extends Base {
  readonly errorMm: number;
  readonly errorDeg: number;
  /** The share by which all lengths about it may be off, while the mat's size is not known exactly. */
  readonly scaleError?: number;
}

export interface MeasuredOutline {
  readonly outline: Polygon;
  readonly errorMm: number;
}

/** Null is too close to call: the players use the ruler. */
export type Call<T> = T | null;

/** The bound that the mat's size puts on a length from a piece. */
export const errorOver = (
  { errorMm, scaleError = 0 }: Pick<MeasuredBase, 'errorMm' | 'scaleError'>,
  mm: number,
): number => (errorMm > 0 ? scaleError * mm : 0);

/** The bound on where a template ends: an error in the heading grows with the way flown. */
export const errorAfter = (start: MeasuredBase, end: Point): number =>
  Math.hypot(start.errorMm, radians(start.errorDeg) * distance(start, end), errorOver(start, distance(start, end)));

/** How far the gap between two bases may be off. */
const slackBetween = (a: MeasuredBase, b: MeasuredBase): number =>
  Math.hypot(a.errorMm, b.errorMm, radians(a.errorDeg) * baseRadius(a.size), radians(b.errorDeg) * baseRadius(b.size));

/** What a doubtful scale adds to that for a range. Directions, and what lies between two ships, do not depend on it. */
function rangeSlack(a: MeasuredBase, b: MeasuredBase): number {
  const [slack, mm] = [slackBetween(a, b), distance(a, b)];
  return Math.hypot(slack, Math.max(errorOver(a, mm), errorOver(b, mm))) - slack;
}

const DIRECTIONS = times(8, (step) => polar(45 * step));

/** The two bases at the ends of their bounds. */
function extremes(from: MeasuredBase, to: MeasuredBase): { from: Base; to: Base; direction: number }[] {
  const slack = slackBetween(from, to);
  return [-1, 1].flatMap((turn) =>
    DIRECTIONS.map((offset, direction) => ({
      from: { x: from.x, y: from.y, heading: from.heading + turn * from.errorDeg, size: from.size },
      to: {
        x: to.x + offset.x * slack,
        y: to.y + offset.y * slack,
        heading: to.heading - turn * to.errorDeg,
        size: to.size,
      },
      direction,
    })),
  );
}

/** The second base at the ends of the bound on its range. */
function atOtherScales(from: MeasuredBase, to: MeasuredBase): Base[] {
  const more = rangeSlack(from, to);
  const share = (slackBetween(from, to) + more) / distance(from, to);
  return more > 0 ? [1 - share, 1 + share].map((along) => ({ ...to, ...lerp(from, to, along) })) : [];
}

const unanimous = <T>([first, ...rest]: readonly T[]): Call<T> =>
  rest.every((answer) => answer === first) ? first : null;

export interface RangeCall {
  readonly measured: Measurement;
  readonly range: Call<number>;
}

export function callRange(from: MeasuredBase, to: MeasuredBase, edition: Edition): RangeCall {
  const measured = plainRange(from, to, edition);
  const slack = slackBetween(from, to) + rangeSlack(from, to);
  const mayTouch = MEASURING[edition].hasRangeZero && slack > 0 && measured.distance <= slack + 2 * GUIDE.depth;
  const sure = !mayTouch && rangeBand(measured.distance - slack) === rangeBand(measured.distance + slack);
  return { measured, range: sure ? measured.range : null };
}

/** Whether any part of `to` is in the arc, at any distance. */
export const callInArc = (from: MeasuredBase, to: MeasuredBase, arc: Arc, edition: Edition): Call<boolean> =>
  unanimous(
    [{ from, to }, ...extremes(from, to)].map((pair) => partInArc(pair.from, arc, edition, square(pair.to)).length > 0),
  );

export interface AttackCall {
  /** The likeliest attack line; for a defender just outside the arc, the one that would hold if it is inside. */
  readonly measured: Attack;
  readonly inArc: Call<true>;
  readonly range: Call<number>;
  readonly obstructed: Call<boolean>;
}

/**
 * Saves trying every extreme for the plain cases. The attack line cannot get shorter than the plain range, nor much
 * longer while its end stays well inside the arc.
 */
function isBeyondDoubt(
  { line, distance: mm, range }: Attack,
  from: MeasuredBase,
  to: MeasuredBase,
  arc: Arc,
  edition: Edition,
): boolean {
  const reach = 2 * slackBetween(from, to) + radians(from.errorDeg) * distance(from, line[1]);
  const around = place({ ...line[1], heading: 0 }, centredRectangle(2 * reach, 2 * reach));
  return (
    rangeBand(mm + reach + rangeSlack(from, to)) === range &&
    callRange(from, to, edition).range === range &&
    area(partInArc(from, arc, edition, around)) > 0.999 * area(around)
  );
}

/** Null when the defender is surely not in the arc. */
export function callAttack(
  table: {
    readonly edition: Edition;
    readonly obstacles: readonly (MeasuredOutline & { readonly id: string })[];
    readonly endless?: boolean;
  },
  attacker: MeasuredBase,
  defender: MeasuredBase,
  arc: Arc,
): AttackCall | null {
  const outside = partInArc(attacker, arc, table.edition, square(defender)).length === 0;
  if (outside && callInArc(attacker, defender, arc, table.edition) === false) return null;
  const slack = slackBetween(attacker, defender);
  const between = boxOf([attacker, defender].flatMap(square));
  const corridor = Math.max(baseRadius(attacker.size), baseRadius(defender.size)) + 2 * slack;
  const nearby = table.obstacles.filter(
    ({ outline, errorMm }) =>
      boxesMeet(grown(between, errorMm + 2 * slack), boxOf(outline)) &&
      gap([attacker, defender], outline) <= corridor + errorMm,
  );
  const likeliest = measureAttack({ ...table, obstacles: nearby }, attacker, defender, arc);
  if (likeliest && nearby.length === 0 && isBeyondDoubt(likeliest, attacker, defender, arc, table.edition))
    return { measured: likeliest, inArc: true, range: likeliest.range, obstructed: false };
  // Obstacles move against the defender, so that the two errors add up.
  const tables = DIRECTIONS.map((offset) => ({
    ...table,
    obstacles: nearby.map(({ id, outline, errorMm }) => ({
      id,
      outline: outline.map((point) => add(point, scale(offset, -errorMm))),
    })),
  }));
  const outcomes = [
    likeliest,
    ...extremes(attacker, defender).map(({ from, to, direction }) => measureAttack(tables[direction], from, to, arc)),
    ...atOtherScales(attacker, defender).map((to) => measureAttack({ ...table, obstacles: nearby }, attacker, to, arc)),
  ];
  const attacks = outcomes.filter((attack) => attack !== null);
  if (attacks.length === 0) return null;
  return {
    measured: attacks[0],
    inArc: attacks.length === outcomes.length ? true : null,
    range: unanimous(attacks.map(({ range }) => range)),
    obstructed: unanimous(attacks.map(({ obstructed }) => obstructed)),
  };
}
