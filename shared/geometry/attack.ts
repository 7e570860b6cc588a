import { minBy } from '../numbers';
import { ownPartOfArc, partInArc, type Arc } from './arcs';
import { square, type Base } from './base';
import { MEASURING } from './editions';
import { add, cross, crossing, distance, dot, lerp, subtract, type Point, type Segment } from './point';
import { connectingLines, edges, EPSILON_MM, intersects, segmentLength, shortestLine, type Polygon } from './polygon';
import { turnBetween } from './pose';
import { MAX_RANGE, shipRange, type Measurement } from './range';
import type { Table } from './table';

/** Bases that are further than this from a quarter turn apart have no edges that tie. */
const PARALLEL_DEG = 0.01;

export interface Attack extends Measurement {
  readonly obstructed: boolean;
}

/**
 * The attack line: the shortest from the attacker to the defender inside the arc. Null when the defender is not in it,
 * which in Second Edition includes beyond range 3, unless arcs are taken as `endless`.
 */
export function measureAttack(
  table: Pick<Table, 'edition' | 'obstacles'> & { readonly endless?: boolean },
  attacker: Base,
  defender: Base,
  arc: Arc,
): Attack | null {
  const { edition } = table;
  const target = partInArc(attacker, arc, edition, square(defender));
  if (target.length === 0) return null;
  const source = ownPartOfArc(attacker, arc, edition);
  const shortest = shortestLine(source, target);
  const mm = segmentLength(shortest);
  const range = shipRange(mm, attacker, defender, edition);
  if (MEASURING[edition].arcsEndAtRangeThree && !table.endless && range > MAX_RANGE) return null;

  const outlines = table.obstacles.map(({ outline }) => outline);
  const isBlocked = (line: Segment): boolean => outlines.some((outline) => intersects(line, outline));
  const parallel = Math.abs(turnBetween(0, 4 * (attacker.heading - defender.heading))) < PARALLEL_DEG;
  const choices = parallel ? equallyShortLines(source, target, shortest, outlines) : [shortest];
  const clear = choices.find((line) => !isBlocked(line));
  return { line: clear ?? choices[0], distance: mm, range, obstructed: clear === undefined };
}

/**
 * Facing parallel edges give a band of equally short lines, of which the attacker chooses one. Obstacles cut the band
 * into strips that are each wholly blocked or wholly clear; this gives the middle of each, the widest first.
 */
function equallyShortLines(
  source: Polygon,
  target: Polygon,
  shortest: Segment,
  obstacles: readonly Polygon[],
): Segment[] {
  const direction = subtract(shortest[1], shortest[0]);
  const starts = connectingLines(source, target)
    .filter((line) => segmentLength(line) < segmentLength(shortest) + EPSILON_MM)
    .map(([start]) => start);
  const first = minBy(starts, (start) => cross(direction, start)) ?? shortest[0];
  const last = minBy(starts, (start) => -cross(direction, start)) ?? shortest[0];
  if (distance(first, last) < EPSILON_MM) return [shortest];

  const across = subtract(last, first);
  const shareOf = (point: Point): number => dot(subtract(point, first), across) / dot(across, across);
  const ends: Segment[] = [
    [first, last],
    [add(first, direction), add(last, direction)],
  ];
  const cuts = obstacles
    .flatMap((outline) => [
      ...outline,
      ...edges(outline).flatMap((edge) => ends.flatMap((end) => crossing(edge, end) ?? [])),
    ])
    .map(shareOf)
    .filter((share) => share > 0 && share < 1);
  const borders = [0, ...cuts.sort((a, b) => a - b), 1];
  const strips = borders
    .slice(1)
    .map((border, index) => ({
      middle: (border + borders[index]) / 2,
      width: (border - borders[index]) * distance(first, last),
    }))
    .filter(({ width }) => width > EPSILON_MM)
    .sort((a, b) => b.width - a.width);
  return [...strips.map(({ middle }) => middle), 0.5].map((share) => {
    const start = lerp(first, last, share);
    return [start, add(start, direction)];
  });
}
