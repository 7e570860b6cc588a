import { fly } from '../../geometry/maneuver';
import type { Polygon } from '../../geometry/polygon';
import { poseOf, type Pose } from '../../geometry/pose';
import { mean, minBy } from '../../numbers';
import { Random } from '../../random';
import { fold } from '../engine/core/fold';
import type { Referee } from '../engine/core/referee';
import type { GameState, ShipState } from '../engine/core/state';
import { SEATS, type Seat } from '../engine/core/vocabulary';
import type { Recording } from '../replay/recording';
import { openingOf } from '../replay/steps';
import { refereeOf } from '../xwing-game';
import type { Course, Place } from './advice/courses';
import { Rehearsal, shrewdGuesses } from './computer/dials';
import { Outlook } from './computer/outlook';
import { stressAfter, totalOf, type Account, type Position } from './computer/position';

// Judges each dial as the hard computer would have, from the table at planning and the player's own other dials.

const LESSONS_EACH = 3;
const GUESSES = 24;
/** Less is within what the guesses themselves are off by. */
const LEAST_COST = 1;
/** So often a course must end against a friend to be blamed for it. */
const LIKELY = 0.5;

export type LessonReason = 'edge' | 'obstacle' | 'friend' | 'stress' | Exclude<keyof Account, 'belongings'>;

interface DrawnCourse {
  readonly code: string;
  readonly pose: Pose;
  readonly template: Polygon | null;
}

export interface Lesson {
  readonly seat: Seat;
  readonly ship: string;
  readonly round: number;
  readonly flown: DrawnCourse;
  readonly better: DrawnCourse;
  readonly reason: LessonReason;
  /** In the computer's own measure. */
  readonly cost: number;
}

interface Round {
  /** As the dials were set. A recording holds none before it is revealed. */
  readonly state: GameState;
  /** Speed and bearing, by ship. Null where that is not known. */
  readonly dials: Map<string, string | null>;
}

function roundsOf(recording: Recording): Round[] {
  const rounds: Round[] = [];
  let state = openingOf(recording);
  for (const event of recording.entries.flatMap(({ events }) => events)) {
    if (event.kind === 'phase-began' && state.phase === 'planning' && event.phase !== 'planning')
      rounds.push({ state, dials: new Map() });
    const dials = rounds.at(-1)?.dials;
    // In Assist a dial is known only from where the ship ended, and a bump hides that.
    if (event.kind === 'moved' && event.maneuver !== null && state.assisted && !dials?.has(event.ship))
      dials?.set(event.ship, event.path?.bumped ? null : event.maneuver.slice(0, 2));
    if (event.kind === 'dial-revealed' && !dials?.has(event.ship)) dials?.set(event.ship, event.code.slice(0, 2));
    state = fold(state, event);
  }
  return rounds;
}

function drawn({ table }: Referee, ship: ShipState, { end: { maneuver } }: Course): DrawnCourse {
  const { pose, template } = fly({ ...table, ships: [] }, ship, maneuver);
  return { code: maneuver.code, pose: poseOf(pose), template };
}

interface Prospect {
  readonly course: Course;
  readonly ends: readonly (readonly Place[])[];
  readonly accounts: readonly Account[];
  readonly worth: number;
}

function reasonFor({ fighters }: Position, at: number, flown: Prospect, better: Prospect): LessonReason {
  const isFriend = ({ id }: Place): boolean =>
    fighters.some(({ ship }) => ship.id === id && ship.seat === fighters[at].ship.seat);
  const only = (test: (end: Place) => boolean): boolean => {
    const [then, instead] = [flown, better].map(({ ends }) => mean(ends.map((places) => Number(test(places[at])))));
    return then - instead >= LIKELY;
  };
  if (only(({ flees }) => flees)) return 'edge';
  if (only(({ crossed }) => crossed.length > 0)) return 'obstacle';
  if (only(({ bumped, touching }) => bumped && touching.some(isFriend))) return 'friend';
  const gain = (part: keyof Account): number =>
    mean(better.accounts.map((account) => account[part])) - mean(flown.accounts.map((account) => account[part]));
  const isStressed = stressAfter(fighters[at], flown.course.end) > stressAfter(fighters[at], better.course.end);
  const parts = [
    'dealt',
    'taken',
    'objectives',
    'prospects',
    'room',
    ...(isStressed ? ['belongings' as const] : []),
  ] as const;
  const most = minBy(parts, (part) => -gain(part)) ?? 'prospects';
  return most === 'belongings' ? 'stress' : most;
}

function lessonsIn({ state, dials }: Round, seat: Seat): Lesson[] {
  const outlook = new Outlook(refereeOf(state).rules, state, seat);
  const position = outlook.positionOf();
  const own = position.fighters.flatMap(({ ship }, at) => {
    const course = outlook.coursesOf(ship).find(({ printed }) => printed.slice(0, 2) === dials.get(ship.id));
    return ship.seat === seat && course ? [{ ship, at, course }] : [];
  });
  if (own.length === 0) return [];
  const rehearsal = new Rehearsal(
    outlook,
    position,
    shrewdGuesses(outlook, position, GUESSES, new Random(state.round)),
  );
  for (const { at, course } of own) rehearsal.settle(at, course);
  return own.flatMap(({ ship, at, course: set }) => {
    const prospectOf = (course: Course): Prospect => {
      const ends = rehearsal.endsWith(at, course);
      const accounts = ends.map((places) => position.accountOf(places));
      return { course, ends, accounts, worth: mean(accounts.map(totalOf)) - outlook.riskOf(ship, course) };
    };
    const flown = prospectOf(set);
    const better = minBy(outlook.sensibleCoursesOf(ship).map(prospectOf), ({ worth }) => -worth) ?? flown;
    const cost = better.worth - flown.worth;
    if (cost < LEAST_COST) return [];
    const [{ round }, reason] = [state, reasonFor(position, at, flown, better)];
    const [was, instead] = [flown, better].map(({ course }) => drawn(outlook.game, ship, course));
    return [{ seat, ship: ship.id, round, flown: was, better: instead, reason, cost }];
  });
}

/** For each player, the dials that cost the most, the dearest first. */
export function coach(recording: Recording): Lesson[] {
  const rounds = roundsOf(recording);
  return SEATS.flatMap((seat) =>
    rounds
      .flatMap((round) => lessonsIn(round, seat))
      .sort((a, b) => b.cost - a.cost)
      .slice(0, LESSONS_EACH),
  );
}
