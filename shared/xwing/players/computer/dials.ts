import { mean } from '../../../numbers';
import type { Random } from '../../../random';
import type { Seat } from '../../engine/core/vocabulary';
import type { Course, Place } from '../advice/courses';
import type { Wits } from './levels';
import { fairSample, likelihoods, type Guess, type Outlook } from './outlook';
import { totalOf, type Position } from './position';
import { WEIGHTS } from './weights';

/** A beginner's course is worth this much less if it runs into a friend. */
const BUMP = 8;
/** How many of its own plans it takes the enemy to reckon with. */
const READINGS = 5;
/** After a few guesses, a course that is this far behind the best is given up. */
const HOPELESS = { guesses: 6, behind: 7 };

interface Case {
  readonly first: Seat;
  readonly courses: (Course | undefined)[];
}

/** Flies all ships through a number of guesses, with any one course changed. */
export class Rehearsal {
  private readonly starts: readonly Place[];
  private readonly cases: readonly Case[];

  constructor(
    private readonly outlook: Outlook,
    private readonly position: Position,
    guesses: readonly Guess[],
  ) {
    this.starts = position.fighters.map(({ ship }) => outlook.startOf(ship));
    this.cases = guesses.map((guess) => ({ first: guess.first, courses: outlook.coursesIn(position, guess) }));
  }

  settle(at: number, course: Course): void {
    for (const { courses } of this.cases) courses[at] = course;
  }

  /** Where the ships end in each guess, if that one flies this course. */
  endsWith(at: number, course: Course, from = 0, to = Infinity): Place[][] {
    return this.cases.slice(from, to).map(({ first, courses }) => {
      const before = courses[at];
      courses[at] = course;
      const places = this.outlook.placesIn(this.position, first, this.starts, courses);
      courses[at] = before;
      return places;
    });
  }

  /** To the seat of the outlook, whoever's ship it is. */
  worthsOf(at: number, courses: readonly Course[]): number[] {
    const totals = (course: Course, from: number, to?: number): number[] =>
      this.endsWith(at, course, from, to).map((places) => totalOf(this.position.accountOf(places)));
    const first = courses.map((course) => totals(course, 0, HOPELESS.guesses));
    if (this.cases.length <= HOPELESS.guesses) return first.map(mean);
    const bar = Math.max(...first.map(mean)) - HOPELESS.behind;
    return courses.map((course, place) =>
      mean(first[place]) < bar ? -Infinity : mean([...first[place], ...totals(course, HOPELESS.guesses)]),
    );
  }
}

/** What the ships may fly, if the enemy half expects one's own likely moves and half flies as a beginner. */
export function shrewdGuesses(outlook: Outlook, position: Position, count: number, random: Random): Guess[] {
  const reading = new Rehearsal(outlook, position, outlook.plainGuesses(position, READINGS, random));
  return outlook.guesses(position, count, random, (at, courses) => {
    const plain = likelihoods(
      courses.map((course) => outlook.appealOf(position, at, course)),
      WEIGHTS.doubt,
    );
    if (position.fighters[at].ship.seat === outlook.seat) return plain;
    const shrewd = likelihoods(
      reading.worthsOf(at, courses).map((worth) => -worth),
      WEIGHTS.shrewdDoubt,
    );
    return plain.map((chance, place) => (1 - WEIGHTS.shrewd) * chance + WEIGHTS.shrewd * shrewd[place]);
  });
}

/** The printed code for each of the seat's ships whose dial is not set. */
export function planDials(outlook: Outlook, wits: Wits, random: Random): Map<string, string> {
  const position = outlook.positionOf();
  const own = position.fighters
    .flatMap(({ ship, hasMoved, skill }, at) => (ship.seat === outlook.seat && !hasMoved ? [{ ship, skill, at }] : []))
    .sort((a, b) => a.skill - b.skill);
  const guesses = wits.readsEnemy
    ? shrewdGuesses(outlook, position, wits.guesses, random)
    : outlook.plainGuesses(position, Math.max(1, wits.guesses), random);
  const rehearsal = new Rehearsal(outlook, position, guesses);
  const asBeginner = (at: number, course: Course): number => {
    const { touching } = rehearsal.endsWith(at, course)[0][at];
    const bumps = touching.some(({ id }) => own.some(({ ship }) => ship.id === id));
    return outlook.appealOf(position, at, course) - BUMP * Number(bumps);
  };
  const dials = new Map<string, string>();
  for (let sweep = 1; sweep <= wits.sweeps; sweep++)
    for (const { ship, at } of own) {
      const courses = outlook.sensibleCoursesOf(ship);
      const worths =
        wits.guesses > 0
          ? rehearsal.worthsOf(at, courses).map((worth, place) => worth - outlook.riskOf(ship, courses[place]))
          : courses.map((course) => asBeginner(at, course));
      const [course] = fairSample(courses, likelihoods(worths, wits.mixing), 1, random);
      rehearsal.settle(at, course);
      dials.set(ship.id, course.printed);
    }
  return dials;
}
