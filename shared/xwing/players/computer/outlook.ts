import { cached } from '../../../cached';
import { courseOf } from '../../../geometry/maneuver';
import { leavesMat } from '../../../geometry/play-area';
import { distance } from '../../../geometry/point';
import { bearing, turnBetween } from '../../../geometry/pose';
import { mean, minBy, sum, times } from '../../../numbers';
import type { Random } from '../../../random';
import type { Referee } from '../../engine/core/referee';
import { isFlying, type GameState, type ShipState } from '../../engine/core/state';
import { SEATS, type Seat } from '../../engine/core/vocabulary';
import { lookAhead } from '../../odds/look-ahead';
import { Airspace, type Course, type Place } from '../advice/courses';
import { fighterOf, pointOf, type Fighter } from './fighter';
import { rangeFor } from './gunfight';
import { Position, stressAfter, totalOf } from './position';
import { Room } from './room';
import { WEIGHTS } from './weights';

/** One way in which the round may go: who is first player, and what each ship that has yet to move will fly. */
export interface Guess {
  readonly first: Seat;
  readonly courses: Map<string, Course>;
}

/** So many picks, each item about as often as its weight says. */
export function fairSample<Item>(
  items: readonly Item[],
  weights: readonly number[],
  count: number,
  random: Random,
): Item[] {
  const [total, shift] = [sum(weights), random.next()];
  let [at, reached] = [0, weights[0]];
  return random.shuffled(
    times(count, (pick) => {
      while (reached < ((pick + shift) / count) * total && at + 1 < items.length) reached += weights[++at];
      return items[at];
    }),
  );
}

/** Each worth that is less by `spread` is less likely by the factor e. */
export function likelihoods(worths: readonly number[], spread: number): number[] {
  const best = Math.max(...worths);
  const weights = worths.map((worth) => Math.exp((worth - best) / spread));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

const WON = 1000;

/** How one seat sees the rest of the round. Whatever it works out is kept for the states that are tried from there. */
export class Outlook {
  readonly game: Referee;
  private readonly airspace: Airspace;
  private readonly room: Room;
  private readonly fighters = new Map<ShipState, Fighter>();
  private readonly starts = new Map<string, Place>();
  private readonly courses = new Map<string, Course[]>();
  private readonly orders = new Map<Position, readonly (readonly number[])[]>();

  /** `state` holds nothing that the seat may not know. */
  constructor(
    rules: Referee['rules'],
    state: GameState,
    readonly seat: Seat,
  ) {
    this.game = lookAhead(rules, state);
    this.airspace = new Airspace(this.game);
    this.room = new Room(this.game);
  }

  positionOf(state: GameState = this.game.state): Position {
    const game = lookAhead(this.game.rules, state);
    const fighters = game.onTable.map((ship) => cached(this.fighters, ship, () => fighterOf(game, ship)));
    return new Position(game, fighters, this.seat, this.room);
  }

  startOf(ship: ShipState): Place {
    return cached(this.starts, `${ship.id} ${ship.x} ${ship.y} ${ship.heading}`, () => this.airspace.startOf(ship));
  }

  coursesOf(ship: ShipState): Course[] {
    const key = `${this.startOf(ship).number} ${ship.tokens.stress ?? 0}`;
    return cached(this.courses, key, () => this.airspace.coursesOf(ship));
  }

  /** Those that its player would think of. */
  sensibleCoursesOf(ship: ShipState): Course[] {
    const set = this.coursesOf(ship).filter(({ printed }) => printed === ship.dial);
    const staying = this.coursesOf(ship).filter(({ end, isOwn }) => isOwn && !end.flees);
    return set.length > 0 ? set : staying.length > 0 ? staying : this.coursesOf(ship);
  }

  /** What a beginner sees in a course: the nearest enemy or marker ahead, and no rock or edge. */
  appealOf({ fighters, objectives }: Position, at: number, { end }: Course): number {
    const fighter = fighters[at];
    const { ship } = fighter;
    const enemies = fighters.filter((other) => other.ship.seat !== ship.seat && isFlying(other.ship));
    const nearest = minBy(enemies, (other) => distance(other.ship, ship));
    const aim = nearest && this.aheadOf(nearest);
    const range = aim ? Math.max(...fighter.guns.map((gun) => (gun.needsLock ? -1 : rangeFor(gun, end, aim)))) : -1;
    const chase = aim
      ? -Math.abs(turnBetween(end.heading, bearing(end, aim))) / 30 +
        (range > 0 ? 9 - range : 0) -
        distance(end, aim) / 100
      : 0;
    const goals = (objectives?.goals ?? []).filter(({ draws }) => draws[at]);
    const goal = Math.max(0, ...goals.map(({ centre }) => 8 * Math.min(1, 1.5 - distance(end, centre) / 250)));
    const harm = (end.flees ? WON : 0) + 14 * end.crossed.length + this.room.costAt(ship.facts, end);
    return chase + goal - harm + WEIGHTS.tokens.stress * stressAfter(fighter, end);
  }

  /** What a course may cost if the others fly as no guess has it: it is not blocked after all, or blocked over the edge. */
  riskOf(ship: ShipState, { end }: Course): number {
    const course = courseOf(ship, end.maneuver);
    const stops = course ? [-0.2, 0.1, 0.4, 0.7].map((share) => course.poseAt(share * course.template.length)) : [];
    const skirts = stops.some(({ x, y, heading }) =>
      leavesMat({ x, y, heading, size: ship.size }, this.game.state.setup.mat),
    );
    return (
      WEIGHTS.unblocked * (this.room.costAt(ship.facts, end) + 12 * end.crossed.length) +
      WEIGHTS.adrift * Number(skirts)
    );
  }

  /** Where a ship will be if it just flies on. */
  private aheadOf({ ship, hasMoved }: Fighter): Place {
    const straight = hasMoved ? [] : this.coursesOf(ship).filter(({ end }) => end.maneuver.kind === 'straight');
    return minBy(straight, ({ end }) => Math.abs(end.maneuver.speed - 2.4))?.end ?? this.startOf(ship);
  }

  /** `weigh` gives the chances of a ship's courses. */
  guesses(
    position: Position,
    count: number,
    random: Random,
    weigh: (at: number, courses: readonly Course[]) => number[],
  ): Guess[] {
    const { rules, state } = this.game;
    const isOpen = rules.rollsPlayerOrder && state.phase === 'planning';
    const guesses = times(count, (at): Guess => ({
      first: isOpen ? SEATS[at % 2] : state.initiative,
      courses: new Map(),
    }));
    position.fighters.forEach(({ ship, hasMoved }, at) => {
      if (hasMoved) return;
      const courses = this.sensibleCoursesOf(ship);
      const picks = fairSample(courses, courses.length > 1 ? weigh(at, courses) : [1], count, random);
      picks.forEach((course, place) => guesses[place].courses.set(ship.id, course));
    });
    return guesses;
  }

  /** Every ship is taken to fly roughly as a beginner would. */
  plainGuesses(position: Position, count: number, random: Random): Guess[] {
    const anyMoves = position.fighters.some(({ hasMoved }) => !hasMoved);
    return this.guesses(position, anyMoves ? count : 1, random, (at, courses) =>
      likelihoods(
        courses.map((course) => this.appealOf(position, at, course)),
        WEIGHTS.doubt,
      ),
    );
  }

  /** Where all ships end, as they move in turn and block each other. */
  placesIn(
    position: Position,
    first: Seat,
    starts: readonly Place[],
    courses: readonly (Course | undefined)[],
  ): Place[] {
    const places = starts.slice();
    for (const at of cached(this.orders, position, () => ordersOf(position.fighters))[first]) {
      const course = courses[at];
      if (course) places[at] = this.airspace.endAmong(position.fighters[at].ship, course, places);
    }
    return places;
  }

  /** Of each ship that has yet to move. A card may have moved it since the guess, or turned its dial. */
  coursesIn({ fighters }: Position, { courses }: Guess): (Course | undefined)[] {
    return fighters.map(({ ship, hasMoved }) => {
      if (hasMoved) return undefined;
      const guessed = courses.get(ship.id);
      if (guessed && ship === this.game.ship(ship.id)) return guessed;
      const printed = ship.dial ?? guessed?.printed;
      return this.coursesOf(ship).find((course) => course.printed === printed) ?? this.sensibleCoursesOf(ship).at(0);
    });
  }

  /** With `wounded`, as if that ship had taken so much more damage. */
  valuerOf(state: GameState, guesses: readonly Guess[]): (wounded?: string, damage?: number) => number {
    const { result } = state;
    if (result) return () => (result.winner === null ? 0 : result.winner === this.seat ? WON : -WON);
    const position = this.positionOf(state);
    const starts = position.fighters.map(({ ship }) => this.startOf(ship));
    const cases = position.fighters.every(({ hasMoved }) => hasMoved) ? guesses.slice(0, 1) : guesses;
    const ends = cases.map((guess) => this.placesIn(position, guess.first, starts, this.coursesIn(position, guess)));
    // A ship in reserve is not lost.
    const waiting = state.ships.filter(({ status }) => status === 'reserve' || status === 'docked');
    const reserves = sum(
      waiting.map(({ seat, facts }) => (seat === this.seat ? 1.5 : -1.5) * facts.cost * pointOf(this.game)),
    );
    return (wounded, damage = 0) => {
      position.fighters.forEach(({ ship }, at) => (position.dealt[at] = ship.id === wounded ? damage : 0));
      return reserves + mean(ends.map((places) => totalOf(position.accountOf(places))));
    };
  }
}

/** For each first player. Of friends with one initiative, the one that is nearest to the enemy moves first. */
function ordersOf(fighters: readonly Fighter[]): number[][] {
  const fronts = fighters.map(({ ship }) =>
    sum(fighters.map((other) => (other.ship.seat === ship.seat ? 0 : distance(ship, other.ship)))),
  );
  return SEATS.map((first) => {
    const ranks = fighters.map(({ skill, ship }) => 2 * skill + Number(ship.seat !== first));
    return fighters.map((_, at) => at).sort((a, b) => ranks[a] - ranks[b] || fronts[a] - fronts[b]);
  });
}
