import { cached } from '../../../cached';
import { baseRadius, basesOverlap, GUIDE } from '../../../geometry/base';
import type { Maneuver } from '../../../geometry/dial';
import { courseOf, flownPart, land } from '../../../geometry/maneuver';
import { leavesMat } from '../../../geometry/play-area';
import type { Pose } from '../../../geometry/pose';
import { obstaclesUnder, type Ship } from '../../../geometry/table';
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
  readonly maneuver: Maneuver;
  /** With no ship in the way. */
  readonly end: Place;
}

/** No hand backs a ship up more exactly. */
const BACKING_MM = 1;

const among = (places: readonly Place[], ids: readonly string[]): Place[] =>
  places.filter(({ id }) => ids.includes(id));

/** Flies ships among each other, and remembers each flight. */
export class Airspace {
  private places = 0;
  private readonly overlaps = new Map<number, boolean>();
  private readonly blocked = new Map<string, Place>();

  constructor(private readonly game: Referee) {}

  startOf(ship: ShipState): Place {
    return this.flown(ship, maneuverOf('0OW'), []);
  }

  /** All that may be set on its dial, as it would be flown. */
  coursesOf(ship: ShipState): Course[] {
    const { game } = this;
    const course = (printed: string, maneuver: Maneuver): Course => ({
      printed,
      maneuver,
      end: this.flown(ship, maneuver, []),
    });
    if (banOn(game, ship, 'turn')) return [course('', maneuverOf('0OW'))];
    if (!needsDial(game, ship))
      return (dialReplacement(game, ship)?.codes ?? ['0OW']).map((code) => course(code, maneuverOf(code)));
    return dialOf(game, ship)
      .filter(({ forbidden }) => !forbidden)
      .map((entry) => course(entry.printed, comesTo(game, ship, entry)));
  }

  /** Those that it can fly and that keep it on the mat and off the obstacles, or else the least bad. */
  safeCoursesOf(ship: ShipState): Course[] {
    const { game } = this;
    const tooHard = dialOf(game, ship).filter(({ maneuver }) => tooHardFor(game, ship, maneuver));
    const wishes: ((course: Course) => boolean)[] = [
      ({ printed }) => !tooHard.some((entry) => entry.printed === printed),
      ({ end }) => !end.flees,
      ({ end }) => end.crossed.length === 0,
    ];
    return [...wishes.reduce<readonly Course[]>((left, wish) => preferring(left, wish), this.coursesOf(ship))];
  }

  /** Where a course ends among ships that stand in these places. */
  endAmong(ship: ShipState, { maneuver, end }: Course, places: readonly Place[]): Place {
    let place = end;
    // Only the ships that it would land on are in its way, so most flights are known already.
    for (let blockers: Place[] = []; ;) {
      const more: Place[] = [];
      for (const other of places)
        if (other.id !== ship.id && this.overlap(place, other) && !blockers.includes(other)) more.push(other);
      if (more.length === 0) return place;
      const all = (blockers = [...blockers, ...more]);
      place = cached(this.blocked, `${end.number} ${all.map(({ number }) => number).join()}`, () =>
        end.crossed.length > 0 ? this.flown(ship, maneuver, all) : this.landed(ship, maneuver, all),
      );
    }
  }

  private overlap(a: Place, b: Place): boolean {
    const reach = baseRadius(a.size) + baseRadius(b.size) + 2 * GUIDE.depth;
    if (b.flees || Math.abs(a.x - b.x) > reach || Math.abs(a.y - b.y) > reach) return false;
    return this.overlaps.get(pairKey(a, b)) ?? cached(this.overlaps, pairKey(a, b), () => basesOverlap(a, b));
  }

  /** For a maneuver that meets no obstacle on its whole way. */
  private landed(ship: ShipState, maneuver: Maneuver, ships: readonly Place[]): Place {
    const { rules, state } = this.game;
    const table = { edition: rules.edition, mat: state.setup.mat, ships, obstacles: [] };
    const { pose, touching } = land(table, ship, maneuver, 0, BACKING_MM);
    return this.placeAt(ship, pose, ships, among(ships, touching), [], []);
  }

  private placeAt(
    { id, size }: ShipState,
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
    const table = { ...game.table, ships, obstacles: obstaclesFor(game, ship, 'maneuver') };
    const { pose, touching, flown } = land(table, ship, maneuver, 0, BACKING_MM);
    const obstacles = obstaclesUnder(table, { ...pose, size: ship.size }, flownPart(courseOf(ship, maneuver), flown));
    const base = { ...pose, size: ship.size };
    const kinds = (ids: readonly string[]): ObstacleKind[] =>
      game.state.obstacles.flatMap(({ id, kind }) => (ids.includes(id) ? [kind] : []));
    const standsOn = obstacles.length > 0 ? kinds(obstaclesUnder(table, base, null)) : [];
    return this.placeAt(ship, pose, ships, among(ships, touching), kinds(obstacles), standsOn);
  }
}

export const pairKey = (a: Place, b: Place): number => a.number * 2 ** 15 + b.number;
