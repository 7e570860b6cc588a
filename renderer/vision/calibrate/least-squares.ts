import { times } from '../../../shared/numbers';
import { withMats, type OpenCv } from '../opencv';

export type Square = readonly (readonly number[])[];

export interface Problem {
  /** How far each unknown is likely to be from 0, as a standard deviation. */
  readonly spreads: readonly number[];
  /** In standard deviations. */
  readonly misses: (values: readonly number[]) => number[];
  /** For each round, the miss that counts for half. Starting lenient and ending strict ignores what does not belong. */
  readonly tolerances: readonly number[];
}

export interface Estimate {
  readonly values: readonly number[];
  readonly covariance: Square;
}

/** Of an unknown's spread. */
const NUDGE = 0.01;

function inverse(cv: OpenCv, matrix: Square): Square {
  const count = matrix.length;
  return withMats((keep) => {
    const result = keep(new cv.Mat());
    cv.invert(keep(cv.matFromArray(count, count, cv.CV_64FC1, matrix.flat())), result, cv.DECOMP_SVD);
    return times(count, (row) => [...result.data64F.subarray(row * count, (row + 1) * count)]);
  });
}

function weightedDot(a: readonly number[], b: readonly number[], weights?: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at] * (weights ? weights[at] : 1);
  return total;
}

/** Gauss-Newton, from zeros. */
export function leastSquares(cv: OpenCv, { spreads, misses, tolerances }: Problem): Estimate {
  let estimate: Estimate = { values: spreads.map(() => 0), covariance: [] };
  for (const tolerance of tolerances) {
    const { values } = estimate;
    const here = misses(values);
    const weights = here.map((miss) => 1 / (1 + (miss / tolerance) ** 2));
    const slopes = spreads.map((spread, moved) =>
      misses(values.with(moved, values[moved] + NUDGE * spread)).map(
        (miss, at) => (miss - here[at]) / (NUDGE * spread),
      ),
    );
    const covariance = inverse(
      cv,
      slopes.map((a, row) =>
        slopes.map((b, column) => weightedDot(a, b, weights) + Number(row === column) / spreads[row] ** 2),
      ),
    );
    const pull = slopes.map((slope, row) => weightedDot(slope, here, weights) + values[row] / spreads[row] ** 2);
    estimate = { values: values.map((value, row) => value - weightedDot(covariance[row], pull)), covariance };
  }
  return estimate;
}

/** The estimate after learning that a weighted sum of the unknowns is about `value`, and how likely that was. */
export function learn(
  { values, covariance }: Estimate,
  weights: readonly number[],
  value: number,
  spread: number,
): Estimate & { readonly likelihood: number } {
  const shared = covariance.map((row) => weightedDot(row, weights));
  const variance = weightedDot(shared, weights) + spread ** 2;
  const surprise = value - weightedDot(values, weights);
  return {
    values: values.map((each, row) => each + (shared[row] * surprise) / variance),
    covariance: covariance.map((cells, row) =>
      cells.map((cell, column) => cell - (shared[row] * shared[column]) / variance),
    ),
    likelihood: Math.exp(-(surprise ** 2) / variance / 2) / Math.sqrt(variance),
  };
}

/** Independent errors that add up to a covariance: its Cholesky factor's columns. */
export function modesOf(covariance: Square): number[][] {
  let rest = covariance;
  return covariance.map((_, at) => {
    const mode = rest[at].map((cell) => cell / Math.sqrt(Math.max(rest[at][at], 1e-14)));
    rest = rest.map((cells, row) => cells.map((cell, column) => cell - mode[row] * mode[column]));
    return mode;
  });
}
