import { addColourAt, type Picture } from '../../../shared/camera/picture';
import { add, distance, lerp, scale, subtract, unit, type Point, type Segment } from '../../../shared/geometry/point';
import { mean, median, times } from '../../../shared/numbers';

/** Where one side of the mat really runs. */
export interface TracedEdge {
  readonly points: readonly Point[];
  /** Whether the table is lighter than the mat here. */
  readonly lightOutside: boolean;
  readonly blurPx: number;
}

const STATIONS = 56;
/** How far the middle of a side may bow out, as a share of its length, and the stride in which that is searched. */
const LENSES = { usual: { bow: 0.025, stride: 1 }, wide: { bow: 0.075, stride: 4 } };

export type LensKind = keyof typeof LENSES;

const WEAKEST_STEP = 2;
const CLIPPED_STEP = 25;
const LEAST_SUPPORT = 0.55;
const GAMMA = 2;

interface Station {
  readonly share: number;
  readonly centre: Point;
  /** Brightness and the colour's change per step, going outwards. */
  readonly brightness: Float32Array;
  readonly slope: Float32Array;
  /** The same in linear light, in which a lens blurs: by the picture's own levels, a bright table eats into a dark mat. */
  readonly trueSlope: Float32Array;
}

function slopeOf(colours: Float32Array): Float32Array {
  const slope = new Float32Array(colours.length / 3);
  for (let step = 1; step < slope.length - 1; step++) {
    const change = (channel: number): number => colours[3 * step + 3 + channel] - colours[3 * step - 3 + channel];
    slope[step] = Math.sqrt((change(0) ** 2 + change(1) ** 2 + change(2) ** 2) / 3) / 2;
  }
  return slope;
}

function survey(
  picture: Picture,
  centre: Point,
  along: Point,
  outwards: Point,
  reach: number,
): Omit<Station, 'share' | 'centre'> {
  const steps = 2 * reach + 1;
  const colours = new Float32Array(3 * steps);
  for (let step = 0; step < steps; step++) {
    for (let aside = -3; aside <= 3; aside++) {
      const x = centre.x + outwards.x * (step - reach) + along.x * aside;
      const y = centre.y + outwards.y * (step - reach) + along.y * aside;
      addColourAt(picture, x, y, 1 / 7, colours, 3 * step);
    }
  }
  const slope = slopeOf(colours);
  return {
    slope,
    trueSlope: slopeOf(colours.map((level) => level ** GAMMA)),
    brightness: slope.map((_, step) => colours[3 * step] + colours[3 * step + 1] + colours[3 * step + 2]),
  };
}

/** Offsets from a straight side, in steps: at its two ends, and in its middle beyond those. */
interface Curve {
  readonly start: number;
  readonly end: number;
  readonly bow: number;
}

const offsetOf = ({ start, end, bow }: Curve, share: number): number =>
  start + (end - start + 4 * bow * (1 - share)) * share;

/** The curve along which the colour changes most, among those within `slack` and `mostBow` of one. */
function strongestCurve(
  stations: readonly Station[],
  reach: number,
  around: Curve,
  slack: number,
  mostBow: number,
  stride: number,
): Curve {
  let best = { ...around, score: -1 };
  const shares = Float32Array.from(stations, ({ share }) => share);
  const clipped = stations.map(({ slope }) =>
    slope.map((_, step) => {
      // So that a long stride does not step over the edge.
      const value = Math.max(...slope.subarray(Math.max(0, step - (stride >> 1)), step + (stride >> 1) + 1));
      return Math.min(value, CLIPPED_STEP + value / 8);
    }),
  );
  for (let start = around.start - slack; start <= around.start + slack; start += stride) {
    for (let end = around.end - slack; end <= around.end + slack; end += stride) {
      for (let bow = around.bow - mostBow; bow <= around.bow + mostBow; bow += stride) {
        let score = 0;
        for (let i = 0; i < shares.length; i++) {
          const share = shares[i];
          score += clipped[i][(reach + 0.5 + start + (end - start + 4 * bow * (1 - share)) * share) | 0];
        }
        if (score > best.score) best = { score, start, end, bow };
      }
    }
  }
  return best;
}

/** The centre of the slope's peak next to a step, or null where it is too faint or too far off. */
function peakNear({ slope, trueSlope }: Station, expected: number): { at: number; width: number } | null {
  let top = Math.round(expected);
  for (const step of [top - 1, top + 1]) if (slope[step] > slope[top]) top = step;
  const isPeak = slope[top] >= slope[top - 1] && slope[top] >= slope[top + 1];
  if (!isPeak || slope[top] < Math.max(WEAKEST_STEP, 2 * median(slope))) return null;
  const half = Math.min(trueSlope[top], Math.max(...trueSlope.subarray(top - 1, top + 2)) / 2);
  const flank = (direction: number): number => {
    let step = top;
    while (trueSlope[step + direction] > half) step += direction;
    return step + (direction * (trueSlope[step] - half)) / (trueSlope[step] - trueSlope[step + direction] || 1);
  };
  return { at: (flank(-1) + flank(1)) / 2, width: flank(1) - flank(-1) };
}

/** Follows the mat's edge between two corners that may each be `slackPx` off. Null when no edge is to be seen there. */
export function traceEdge(
  picture: Picture,
  [from, to]: Segment,
  slackPx: number,
  lens: LensKind = 'usual',
): TracedEdge | null {
  const { bow, stride } = LENSES[lens];
  // Larger pictures are walked in longer steps, so that the search costs the same.
  const stepPx = Math.max(1, Math.max(picture.width, picture.height) / 2400);
  const along = scale(unit(subtract(to, from)), stepPx);
  const outwards = { x: -along.y, y: along.x };
  const slack = Math.ceil(slackPx / stepPx);
  const mostBow = Math.ceil((bow * Math.min(distance(from, to), picture.width)) / stepPx);
  const reach = slack + mostBow + 2 * stride + 4;
  const stations = times(STATIONS, (index) => 0.03 + (0.94 * index) / (STATIONS - 1))
    .map((share) => ({ share, centre: lerp(from, to, share) }))
    .filter(({ centre: { x, y } }) => Math.min(x, y, picture.width - x, picture.height - y) > 4)
    .map((station) => ({ ...station, ...survey(picture, station.centre, along, outwards, reach) }));
  if (stations.length < STATIONS / 3) return null;

  const rough = strongestCurve(stations, reach, { start: 0, end: 0, bow: 0 }, slack, mostBow, stride);
  const curve = strongestCurve(stations, reach, rough, stride - 1, stride - 1, 1);
  const hits = stations.flatMap((station) => {
    const peak = peakNear(station, reach + offsetOf(curve, station.share));
    return peak ? [{ station, ...peak }] : [];
  });
  if (hits.length < LEAST_SUPPORT * stations.length) return null;
  const rises = hits.map(
    ({ station: { brightness }, at }) =>
      Math.sign(brightness[Math.round(at) + 3] - brightness[Math.round(at) - 3]) || 0,
  );
  return {
    points: hits.map(({ station, at }) => add(station.centre, scale(outwards, at - reach))),
    lightOutside: mean(rises) > 0,
    blurPx: median(hits.map(({ width }) => width)) * stepPx,
  };
}
