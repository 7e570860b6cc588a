import { baseOf, square } from '../../geometry/base';
import type { MeasuredOutline } from '../../geometry/doubt';
import { distance, type Point } from '../../geometry/point';
import { area, centroid, contains, gap, type Polygon } from '../../geometry/polygon';
import { turnBetween } from '../../geometry/pose';
import {
  mayCover,
  moveCost,
  pairUp,
  SAME_PLACE_MM,
  stayCost,
  type SightedBase,
  type Sightings,
} from '../follow/sightings';
import {
  MOST_PIECES,
  withObstacle,
  withShip,
  type Dismissal,
  type OpenTable,
  type TableObstacle,
  type TableShip,
} from './state';

/** A piece that the players have said nothing about is dropped after so many pictures without it. */
export const MISSES_TO_DROP = 3;
const MISSES_TO_FORGET_DISMISSAL = 10;

/** A correction by hand gives way when the camera's own answer changes by more than this. */
const REAL_MOVE = { mm: 5, degrees: 10 };

const isDismissed = (dismissal: Dismissal, kind: Dismissal['kind'], place: Point): boolean =>
  dismissal.kind === kind && distance(dismissal, place) <= SAME_PLACE_MM;

function followShip(ship: TableShip, now: SightedBase): TableShip {
  const before = ship.seen ?? now;
  const turn = turnBetween(before.heading, now.heading);
  // The camera's usual mistake is a quarter or half turn: that it flips between them is no move.
  const stands = ship.byHand
    ? distance(before, now) < REAL_MOVE.mm && Math.abs(turnBetween(0, 4 * turn)) < 4 * REAL_MOVE.degrees
    : distance(before, now) < now.errorMm / 4 &&
      Math.abs(turn) < now.errorDeg / 4 &&
      Math.abs(Math.log(now.errorMm / ship.errorMm)) < 0.2;
  const { insert } = { ...ship, ...now };
  if (stands)
    return {
      ...ship,
      ...(insert && { insert }),
      ...(now.scaleError && { scaleError: now.scaleError }),
      seen: baseOf(before),
      misses: 0,
    };
  return { ...ship, ...now, size: ship.size, seen: baseOf(now), byHand: false, misses: 0 };
}

function followShips(table: OpenTable, sighted: readonly SightedBase[]): OpenTable {
  const pairs = new Map<TableShip, SightedBase>();
  pairUp(pairs, table.ships, sighted, (ship, now) => (ship.seen ? stayCost({ ...ship, ...ship.seen }, now) : Infinity));
  pairUp(pairs, table.ships, sighted, (ship, now) =>
    stayCost({ ...ship, size: ship.byHand ? now.size : ship.size }, now),
  );
  const welcome = sighted.filter((now) => !table.dismissals.some((dismissal) => isDismissed(dismissal, 'ship', now)));
  pairUp(pairs, table.ships, welcome, (ship, now) =>
    ship.seen ? moveCost({ ...ship, size: ship.seen.size === now.size ? now.size : ship.size }, now) : Infinity,
  );

  const ships = table.ships.flatMap((ship) => {
    const now = pairs.get(ship);
    if (now) return [followShip(ship, now)];
    if (!ship.seen) return [ship];
    const misses = Math.min(MISSES_TO_DROP, ship.misses + 1);
    const underLarge = sighted.some((other) => other.size === 'large' && mayCover(other, { outline: square(ship) }));
    const stays = misses < MISSES_TO_DROP || ship.type !== null || ship.byHand || underLarge;
    return stays ? [{ ...ship, misses }] : [];
  });
  const known = new Set(pairs.values());
  return (
    welcome
      .filter((now) => !known.has(now))
      // Those with inserts first, so that their own numbers are still free.
      .sort((a, b) => Number(a.insert === undefined) - Number(b.insert === undefined))
      .slice(0, Math.max(0, MOST_PIECES - ships.length))
      .reduce<OpenTable>((grown, now) => withShip(grown, { ...now, byHand: false, seen: baseOf(now) }), {
        ...table,
        ships,
      })
  );
}

const areaRatio = (now: Polygon, before: Polygon): number => area(now) / area(before);
const apart = (a: Polygon, b: Polygon): number => distance(centroid(a), centroid(b));

/** An outline stays as it is while a ship hides part of it, and is replaced by a moved or a clearly better one. */
function followObstacle(obstacle: TableObstacle, now: MeasuredOutline, mayBeCovered: boolean): TableObstacle {
  const before = obstacle.seen ?? now.outline;
  const growth = areaRatio(now.outline, before);
  const moved = apart(before, now.outline) > REAL_MOVE.mm && Math.abs(growth - 1) < 0.25;
  const changed =
    !mayBeCovered &&
    now.outline.filter((corner) => gap(before, [corner]) > REAL_MOVE.mm).length > now.outline.length / 8;
  const better = !obstacle.byHand && growth > 0.9 && now.errorMm < 0.85 * obstacle.errorMm;
  if (moved || better || (changed && !obstacle.byHand))
    return { ...obstacle, ...now, seen: now.outline, byHand: false, misses: 0 };
  return { ...obstacle, seen: before, misses: 0 };
}

function followObstacles(table: OpenTable, sighted: readonly MeasuredOutline[]): OpenTable {
  const pairs = new Map<TableObstacle, MeasuredOutline>();
  pairUp(pairs, table.obstacles, sighted, ({ seen, outline }, now) => {
    const before = seen ?? outline;
    const same =
      apart(before, now.outline) <= SAME_PLACE_MM ||
      contains(before, centroid(now.outline)) ||
      contains(now.outline, centroid(before));
    return same ? apart(before, now.outline) : Infinity;
  });
  const welcome = sighted.filter(
    ({ outline }) => !table.dismissals.some((dismissal) => isDismissed(dismissal, 'obstacle', centroid(outline))),
  );
  pairUp(pairs, table.obstacles, welcome, ({ seen, byHand }, now) => {
    const change = seen && !byHand ? Math.abs(areaRatio(now.outline, seen) - 1) : Infinity;
    return change < 0.2 ? change : Infinity;
  });

  const obstacles = table.obstacles.flatMap((obstacle) => {
    const mayBeCovered = table.ships.some((ship) => mayCover(ship, obstacle));
    const now = pairs.get(obstacle);
    if (now) return [followObstacle(obstacle, now, mayBeCovered)];
    if (obstacle.byHand || mayBeCovered) return [obstacle];
    return obstacle.misses + 1 < MISSES_TO_DROP ? [{ ...obstacle, misses: obstacle.misses + 1 }] : [];
  });
  const known = new Set(pairs.values());
  return welcome
    .filter((now) => !known.has(now))
    .slice(0, Math.max(0, MOST_PIECES - obstacles.length))
    .reduce<OpenTable>((grown, now) => withObstacle(grown, { ...now, byHand: false, seen: now.outline }), {
      ...table,
      obstacles,
    });
}

/** Brings the table up to date with a picture, keeping identities and the players' corrections. */
export function followCamera(table: OpenTable, { ships, obstacles }: Sightings): OpenTable {
  const places = { ship: ships, obstacle: obstacles.map(({ outline }) => centroid(outline)) };
  const dismissals = table.dismissals
    .map((dismissal) => {
      const stillSeen = places[dismissal.kind].some((place) => isDismissed(dismissal, dismissal.kind, place));
      return { ...dismissal, misses: stillSeen ? 0 : dismissal.misses + 1 };
    })
    .filter(({ misses }) => misses < MISSES_TO_FORGET_DISMISSAL);
  return followObstacles(followShips({ ...table, dismissals }, ships), obstacles);
}
