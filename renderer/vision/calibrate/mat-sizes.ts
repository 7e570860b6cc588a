import { MAT_MM, sidesOf, USUAL_MATS, type Mat } from '../../../shared/geometry/play-area';
import { sum } from '../../../shared/numbers';
import { learn, type Estimate } from './least-squares';

// What sizes mats come in. The weights and spreads are estimates; nobody has counted.

interface Kind {
  readonly mat: Mat;
  readonly weight: number;
  /** Standard deviations of the logarithms of its size, and of half its sides' ratio. */
  readonly spreads: readonly [size: number, shape: number];
  /** Whether a mat of this kind is taken to be of exactly that size. */
  readonly isNamed: boolean;
  /** For its bounds, if they are to be wider than its spreads make them. */
  readonly doubts?: Kind['spreads'];
}

const named = (mat: Mat, weight: number, spread = 0.001): Kind => ({
  mat,
  weight,
  spreads: [spread, spread / 2],
  isNamed: true,
});
const bothWays = ([width, height]: readonly [number, number]): Mat[] => [
  [width, height],
  [height, width],
];

const KINDS: readonly Kind[] = [
  named(MAT_MM, 0.55),
  named(900, 0.15),
  ...USUAL_MATS.slice(1).map((mat) => named(mat, 0.03)),
  ...[...bothWays([1200, 900]), ...bothWays([1800, 900])].map((mat) => named(mat, 0.01)),
  { mat: MAT_MM, weight: 0.05, spreads: [0.012, 0.001], isNamed: false },
  { mat: MAT_MM, weight: 0.005, spreads: [0.02, 0.01], isNamed: false },
  { mat: 1150, weight: 0.08, spreads: [0.35, 0.25], isNamed: false },
];
/** Against all other kinds together. */
const GIVEN = { weight: 30, spread: 0.0001 };
/** The size is as given, but these bases look unusual. The bounds then reach to what they say. */
const MISREAD = { weight: 0.2, spreads: [0.012, GIVEN.spread], doubts: [1, GIVEN.spread] } as const;
/** A rival counts for nothing below the first chance, and is wholly inside the bounds from the second. */
const RIVAL = { least: 0.01, full: 0.06 };
/** In standard deviations. */
const BOUND = { likeliest: 2.3, rival: 1.5 };

/** What the picture says of the logarithms of the mat's sides, which are among the unknowns. */
export interface Measurement extends Estimate {
  /** For each side that can be measured: its axis, its unknown, and its length where that is 0. */
  readonly sides: readonly { readonly axis: number; readonly unknown: number; readonly mm: number }[];
}

function assuming(
  { sides, ...measured }: Measurement,
  mat: Mat,
  [size, shape]: Kind['spreads'],
): Estimate & { likelihood: number } {
  const logs = sides.map(({ axis, mm }) => Math.log(sidesOf(mat)[axis] / mm));
  const tell = (estimate: Estimate, shares: readonly number[], spread: number): ReturnType<typeof learn> =>
    learn(
      estimate,
      estimate.values.map((_, at) => sum(sides.map(({ unknown }, side) => (unknown === at ? shares[side] : 0)))),
      sum(logs.map((log, side) => log * shares[side])),
      spread,
    );
  if (sides.length === 1) return tell(measured, [1], Math.hypot(size, shape));
  const sized = tell(measured, [0.5, 0.5], size);
  const shaped = tell(sized, [0.5, -0.5], shape);
  return { ...shaped, likelihood: sized.likelihood * shaped.likelihood };
}

export interface Belief {
  /** The size that it is taken for, unless it is none that has a name. */
  readonly named: Mat | undefined;
  readonly values: readonly number[];
  /** As a covariance whose standard deviations are the 95% bounds, if these values were used. */
  readonly doubtAbout: (values: readonly number[]) => number[][];
}

/** Weighs the measurement against the sizes that mats have, and the one that a player gave. */
export function beliefIn(measurement: Measurement, given: Mat | undefined): Belief {
  const claims = given === undefined ? [] : typeof given === 'number' ? [given] : bothWays(given);
  const kinds = claims
    .flatMap((mat) => [named(mat, GIVEN.weight, GIVEN.spread), { ...MISREAD, mat, isNamed: true }])
    .concat(KINDS)
    .map((kind) => {
      const estimate = assuming(measurement, kind.mat, kind.spreads);
      const bounding = kind.doubts ? assuming(measurement, kind.mat, kind.doubts) : estimate;
      return { ...kind, ...bounding, weight: kind.weight * estimate.likelihood };
    })
    .sort((a, b) => b.weight - a.weight);
  const [likeliest, total] = [kinds[0], sum(kinds.map(({ weight }) => weight))];
  const rivals = kinds.slice(1).filter(({ weight }) => weight > RIVAL.least * total);
  return {
    named: likeliest.isNamed ? likeliest.mat : undefined,
    values: (likeliest.isNamed ? assuming(measurement, likeliest.mat, [0, 0]) : likeliest).values,
    doubtAbout(used) {
      const about = ({ values, covariance }: Estimate, reach: number): number[][] =>
        covariance.map((cells, row) =>
          cells.map((cell, column) => reach ** 2 * cell + (values[row] - used[row]) * (values[column] - used[column])),
        );
      const doubts = [
        about(likeliest, BOUND.likeliest),
        ...rivals.map((rival) => {
          const share = Math.min(1, rival.weight / total / RIVAL.full) ** 2;
          return about(rival, BOUND.rival).map((cells) => cells.map((cell) => share * cell));
        }),
      ];
      // Rivals exclude each other, so their doubts do not add up: the widest along each unknown stands for all.
      const widest = used.map((_, at) => Math.max(...doubts.map((doubt) => doubt[at][at])));
      const all = used.map((_, row) => used.map((__, column) => sum(doubts.map((doubt) => doubt[row][column]))));
      const shrink = widest.map((variance, at) => Math.sqrt(variance / (all[at][at] || 1)));
      return all.map((cells, row) => cells.map((cell, column) => cell * shrink[row] * shrink[column]));
    },
  };
}
