import { cached } from '../../../cached';
import { baseRadius, basesOverlap } from '../../../geometry/base';
import type { Maneuver } from '../../../geometry/dial';
import { courseOf, endPose, flownPart, land } from '../../../geometry/maneuver';
import { leavesMat } from '../../../geometry/play-area';
import { distance, lerp, type Point } from '../../../geometry/point';
import { centroid } from '../../../geometry/polygon';
import { polar, type Pose } from '../../../geometry/pose';
import { obstaclesUnder, type Obstacle, type Ship } from '../../../geometry/table';
import { preferring } from '../../cards/lookup';
import { banOn } from '../../engine/abilities/ask';
import { obstaclesFor } from '../../engine/abilities/stats';
import type { Referee } from '../../engine/core/referee';
import type { ShipState } from '../../engine/core/state';
import type { ObstacleKind } from '../../engine/core/vocabulary';
import { comesTo } from '../../engine/movement/activation';
import { dialOf, dialReplacement, tooHardFor } from '../../engine/movement/dials';
import { maneuverOf } from '../../engine/movement/moves';
import { needsDial } from '../../engine/movement/planning';

// Where ships may end up in the Activation phase.

/** Where a ship stands before or after its move. */
export interface Place extends Ship {
  readonly number: number;
  /** What has brought it there. */
  readonly maneuver: Maneuver;
  /** Its heading, as a vector. */
  readonly ahead: Point;
  readonly bumped: boolean;
  /** The places in which other ships stopped it. */
  readonly touching: readonly Place[];
  /** With those that it had to back past. */
  readonly blockers: readonly Place[];
  /** The kinds of obstacle that its move hit, and those that it stands on. */
  readonly crossed: readonly ObstacleKind[];
  readonly standsOn: readonly ObstacleKind[];
  readonly flees: boolean;
}

export interface Course {
  readonly printed: string;
  /** What is flown is what is set, and not what stress makes of it. */
  readonly isOwn: boolean;
  /** With no ship in the way. */
  readonly end: Place;
}

export interface Disc {
  readonly centre: Point;
  readonly radius: number;
}

const discs = new WeakMap<Obstacle['outline'], Disc>();

/** A circle round a piece. */
export const discOf = ({ outline }: Pick<Obstacle, 'outline'>): Disc =>
  cached(discs, outline, () => {
    const centre = centroid(outline);
    return { centre, radius: Math.max(...outline.map((corner) => distance(corner, centre))) };
  });

/** No hand backs a ship up more exactly. */
const BACKING_MM = 1;

const among = (places: readonly Place[], ids: readonly string[]): Place[] =>
  places.filter(({ id }) => ids.includes(id));

function isInWay(place: Place, other: Place): boolean {
  const reach = baseRadius(place.size) + baseRadius(other.size);
  const isNear = Math.abs(place.x - other.x) < reach && Math.abs(place.y - other.y) < reach;
  return isNear && other.id !== place.id && !other.flees && !place.blockers.includes(other);
}

/** Flies ships among each other, and remembers each flight. */
export class Airspace {
  private places = 0;
  private readonly overlaps = new Map<number, boolean>();
  private readonly blocked = new Map<number | string, Place>();

  constructor(private readonly game: Referee) {}

  startOf(ship: ShipState): Place {
    return this.flown(ship, maneuverOf('0OW'), []);
  }

  /** All that may be set on its dial, as it would be flown. */
  coursesOf(ship: ShipState): Course[] {
    const { game } = this;
    const course = (printed: string, maneuver: Maneuver, isOwn = true): Course => ({
      printed,
      isOwn,
      end: this.flown(ship, maneuver, []),
    });
    if (banOn(game, ship, 'turn')) return [course('', maneuverOf('0OW'))];
    if (!needsDial(game, ship))
      return (dialReplacement(game, ship)?.codes ?? ['0OW']).map((code) => course(code, maneuverOf(code)));
    return dialOf(game, ship)
      .filter(({ forbidden }) => !forbidden)
      .map((entry) => course(entry.printed, comesTo(game, ship, entry), !tooHardFor(game, ship, entry.maneuver)));
  }

  /** Those that it can fly and that keep it on the mat and off the obstacles, or else the least bad. */
  safeCoursesOf(ship: ShipState): Course[] {
    const wishes: ((course: Course) => boolean)[] = [
      ({ isOwn }) => isOwn,
      ({ end }) => !end.flees,
      ({ end }) => end.crossed.length === 0,
    ];
    return [...wishes.reduce<readonly Course[]>((left, wish) => preferring(left, wish), this.coursesOf(ship))];
  }

  /** Where a course ends among ships that stand in these places. */
  endAmong(ship: ShipState, { end }: Course, places: readonly Place[]): Place {
    let place = end;
    // Only the ships that it would land on are in its way, so most flights are known already.
    for (;;) {
      let more: Place[] | undefined;
      for (const other of places) if (isInWay(place, other) && this.overlap(place, other)) (more ??= []).push(other);
      if (!more) return place;
      const key = more.length === 1 ? pairKey(place, more[0]) : [place, ...more].map(({ number }) => number).join();
      const [blockers, { maneuver }] = [[...place.blockers, ...more], place];
      place = cached(this.blocked, key, () =>
        end.crossed.length > 0 ? this.flown(ship, maneuver, blockers) : this.landed(ship, maneuver, blockers),
      );
    }
  }

  private overlap(a: Place, b: Place): boolean {
    return this.overlaps.get(pairKey(a, b)) ?? cached(this.overlaps, pairKey(a, b), () => basesOverlap(a, b));
  }

  /** For a maneuver that meets no obstacle on its whole way. */
  private landed(ship: ShipState, maneuver: Maneuver, ships: readonly Place[]): Place {
    const { rules, state } = this.game;
    const table = { edition: rules.edition, mat: state.setup.mat, ships, obstacles: [] };
    const { pose, touching } = land(table, ship, maneuver, 0, BACKING_MM);
    return this.placeAt(ship, maneuver, pose, ships, among(ships, touching), [], []);
  }

  private placeAt(
    { id, size }: ShipState,
    maneuver: Maneuver,
    { x, y, heading }: Pose,
    blockers: Place['blockers'],
    touching: Place['touching'],
    crossed: Place['crossed'],
    standsOn: Place['standsOn'],
  ): Place {
    const flees = leavesMat({ x, y, heading, size }, this.game.state.setup.mat);
    return {
      id,
      size,
      x,
      y,
      heading,
      number: this.places++,
      maneuver,
      ahead: polar(heading),
      bumped: touching.length > 0,
      touching,
      blockers,
      crossed,
      standsOn,
      flees,
    };
  }

  private flown(ship: ShipState, maneuver: Maneuver, ships: readonly Place[]): Place {
    const { game } = this;
    const reach = 2 * baseRadius(ship.size) + (courseOf(ship, maneuver)?.template.length ?? 0);
    const middle = lerp(ship, endPose(ship, maneuver), 0.5);
    const near = obstaclesFor(game, ship, 'maneuver').filter((obstacle) => {
      const { centre, radius } = discOf(obstacle);
      return distance(centre, middle) < radius + reach / 2 + baseRadius(ship.size);
    });
    const table = { edition: game.rules.edition, mat: game.state.setup.mat, ships, obstacles: near };
    const { pose, touching, flown } = land(table, ship, maneuver, 0, BACKING_MM);
    const base = { x: pose.x, y: pose.y, heading: pose.heading, size: ship.size };
    const obstacles =
      table.obstacles.length > 0 ? obstaclesUnder(table, base, flownPart(courseOf(ship, maneuver), flown)) : [];
    const kinds = (ids: readonly string[]): ObstacleKind[] =>
      game.state.obstacles.flatMap(({ id, kind }) => (ids.includes(id) ? [kind] : []));
    const standsOn = obstacles.length > 0 ? kinds(obstaclesUnder(table, base, null)) : [];
    return this.placeAt(ship, maneuver, pose, ships, among(ships, touching), kinds(obstacles), standsOn);
  }
}

export const pairKey = (a: Place, b: Place): number => a.number * 2 ** 15 + b.number;
