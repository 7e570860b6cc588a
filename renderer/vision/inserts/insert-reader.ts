import type { BaseSize } from '../../../shared/geometry/base';
import type { Point } from '../../../shared/geometry/point';
import { INSERT_NUMBERS, PATTERNS, type Pattern } from '../../../shared/inserts/pattern';

/** Two thirds of a small insert reach 4.5; the larger ones, with more cells, reach more. */
const LEAST_MATCH: Record<BaseSize, number> = { small: 3.5, medium: 4, large: 4.2 };
const LEAST_LEAD = 0.7;
/** Chance reaches the least match when many places are tried, but not this one. */
export const SURE_MATCH: Record<BaseSize, number> = { small: 4.7, medium: 5.6, large: 6 };

export interface InsertReading {
  readonly number: number;
  /** How many quarter turns clockwise it lies from the way that it was read. */
  readonly quarters: number;
  /** In standard deviations of a chance match. */
  readonly match: number;
}

interface Key {
  /** The cells' places at each quarter turn. */
  readonly places: readonly (readonly Point[])[];
  readonly neighbours: readonly (readonly number[])[];
  /** For each number, the votes of a perfect print. */
  readonly prints: readonly Float32Array[];
}

/**
 * Each cell less its neighbours, so that a shadow drops out, and so does a plain hull that hides them. The strongest
 * are cut down, or a glint would outvote the cells round it. The result has a length of 1.
 */
function votesOf(levels: Float32Array, neighbours: Key['neighbours']): Float32Array {
  const votes = new Float32Array(levels.length);
  let strength = 0;
  for (let cell = 0; cell < votes.length; cell++) {
    let around = 0;
    for (const other of neighbours[cell]) around += levels[other];
    votes[cell] = levels[cell] - around / neighbours[cell].length;
    strength += Math.abs(votes[cell]);
  }
  const limit = (1.3 * strength) / votes.length;
  let squares = 1e-9;
  for (let cell = 0; cell < votes.length; cell++) {
    votes[cell] = Math.max(-limit, Math.min(limit, votes[cell]));
    squares += votes[cell] ** 2;
  }
  for (let cell = 0; cell < votes.length; cell++) votes[cell] /= Math.sqrt(squares);
  return votes;
}

function keyOf({ cells, cellWidth, cellLength }: Pattern): Key {
  const neighbours = cells.map((cell) =>
    cells.flatMap(({ x, y }, other) =>
      Math.abs(x - cell.x) < 1.5 * cellWidth && Math.abs(y - cell.y) < 1.5 * cellLength ? [other] : [],
    ),
  );
  const levelsOf = (number: number): Float32Array =>
    Float32Array.from(cells, ({ black }) => Number(!black[number - 1]));
  const turned = (places: readonly Point[]): Point[] => places.map(({ x, y }) => ({ x: y, y: -x }));
  return {
    places: [cells, turned(cells), turned(turned(cells)), turned(turned(turned(cells)))],
    neighbours,
    prints: INSERT_NUMBERS.map((number) => votesOf(levelsOf(number), neighbours)),
  };
}

const KEYS: Record<BaseSize, Key> = {
  small: keyOf(PATTERNS.small),
  medium: keyOf(PATTERNS.medium),
  large: keyOf(PATTERNS.large),
};

/** `levelAt` gives the brightness at a point of the base's own frame. Null unless one number clearly fits best. */
export function readInsert(size: BaseSize, levelAt: (point: Point) => number): InsertReading | null {
  const { places, neighbours, prints } = KEYS[size];
  const levels = new Float32Array(neighbours.length);
  let best: InsertReading = { number: 0, quarters: 0, match: 0 };
  let second = 0;
  for (let quarters = 0; quarters < 4; quarters++) {
    for (let cell = 0; cell < levels.length; cell++) levels[cell] = levelAt(places[quarters][cell]);
    const votes = votesOf(levels, neighbours);
    for (let index = 0; index < prints.length; index++) {
      let match = 0;
      for (let cell = 0; cell < votes.length; cell++) match += prints[index][cell] * votes[cell];
      match *= Math.sqrt(votes.length);
      second = Math.max(second, Math.min(match, best.match));
      if (match > best.match) best = { number: INSERT_NUMBERS[index], quarters, match };
    }
  }
  return best.match >= LEAST_MATCH[size] && best.match - second >= LEAST_LEAD ? best : null;
}
