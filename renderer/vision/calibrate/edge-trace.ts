import { addColourAt, type Picture } from '../../../shared/camera/picture';
import { add, distance, lerp, scale, subtract, unit, type Point, type Segment } from '../../../shared/geometry/point';
import { mean, median, times } from '../../../shared/numbers';

/** Where one side of the mat really runs. */
export interface TracedEdge {
  readonly points: readonly Point[];
  /** Whether the table is lighter than the mat here. */
  readonly lightOutside: boolean;
}

const STATIONS = 56;
/** How far the middle of a side may bow out, as a share of its length: enough for a wide lens. */
const MOST_BOW = 0.025;
const WEAKEST_STEP = 2;
const CLIPPED_STEP = 25;
const LEAST_SUPPORT = 0.55;

interface Station {
  readonly share: number;
  readonly centre: Point;
  /** Brightness and the colour's change per step, going outwards. */
  readonly brightness: Float32Array;
  readonly slope: Float32Array;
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
  const slope = new Float32Array(steps);
  for (let step = 1; step < steps - 1; step++) {
    const change = (channel: number): number => colours[3 * step + 3 + channel] - colours[3 * step - 3 + channel];
    slope[step] = Math.sqrt((change(0) ** 2 + change(1) ** 2 + change(2) ** 2) / 3) / 2;
  }
  return {
    slope,
    brightness: slope.map((_, step) => colours[3 * step] + colours[3 * step + 1] + colours[3 * step + 2]),
  };
}

/** The bowed line, as an offset for each share of the side, along which the colour changes most. */
function strongestCurve(
  stations: readonly Station[],
  reach: number,
  slack: number,
  mostBow: number,
): (share: number) => number {
  let best = { score: -1, start: 0, end: 0, bow: 0 };
  const shares = Float32Array.from(stations, ({ share }) => share);
  const clipped = stations.map(({ slope }) => slope.map((value) => Math.min(value, CLIPPED_STEP + value / 8)));
  for (let start = -slack; start <= slack; start++) {
    for (let end = -slack; end <= slack; end++) {
      for (let bow = -mostBow; bow <= mostBow; bow++) {
        let score = 0;
        for (let i = 0; i < shares.length; i++) {
          const share = shares[i];
          score += clipped[i][(reach + 0.5 + start + (end - start + 4 * bow * (1 - share)) * share) | 0];
        }
        if (score > best.score) best = { score, start, end, bow };
      }
    }
  }
  const { start, end, bow } = best;
  return (share) => start + (end - start + 4 * bow * (1 - share)) * share;
}

/** The centre of the slope's peak next to a step, or null where it is too faint or too far off. */
function peakNear({ slope }: Station, expected: number): number | null {
  let top = Math.round(expected);
  for (const step of [top - 1, top + 1]) if (slope[step] > slope[top]) top = step;
  const isPeak = slope[top] >= slope[top - 1] && slope[top] >= slope[top + 1];
  if (!isPeak || slope[top] < Math.max(WEAKEST_STEP, 2 * median(slope))) return null;
  const half = slope[top] / 2;
  const flank = (direction: number): number => {
    let step = top;
    while (slope[step + direction] > half) step += direction;
    return step + (direction * (slope[step] - half)) / (slope[step] - slope[step + direction]);
  };
  return (flank(-1) + flank(1)) / 2;
}

/** Follows the mat's edge between two corners that may each be `slackPx` off. Null when no edge is to be seen there. */
export function traceEdge(picture: Picture, [from, to]: Segment, slackPx: number): TracedEdge | null {
  // Larger pictures are walked in longer steps, so that the search costs the same.
  const stepPx = Math.max(1, Math.max(picture.width, picture.height) / 2400);
  const along = scale(unit(subtract(to, from)), stepPx);
  const outwards = { x: -along.y, y: along.x };
  const slack = Math.ceil(slackPx / stepPx);
  const mostBow = Math.ceil((MOST_BOW * Math.min(distance(from, to), picture.width)) / stepPx);
  const reach = slack + mostBow + 6;
  const stations = times(STATIONS, (index) => 0.03 + (0.94 * index) / (STATIONS - 1))
    .map((share) => ({ share, centre: lerp(from, to, share) }))
    .filter(({ centre: { x, y } }) => Math.min(x, y, picture.width - x, picture.height - y) > 4)
    .map((station) => ({ ...station, ...survey(picture, station.centre, along, outwards, reach) }));
  if (stations.length < STATIONS / 3) return null;

  const curve = strongestCurve(stations, reach, slack, mostBow);
  const hits = stations.flatMap((station) => {
    const at = peakNear(station, reach + curve(station.share));
    return at === null ? [] : [{ station, at }];
  });
  if (hits.length < LEAST_SUPPORT * stations.length) return null;
  const rises = hits.map(
    ({ station: { brightness }, at }) =>
      Math.sign(brightness[Math.round(at) + 3] - brightness[Math.round(at) - 3]) || 0,
  );
  return {
    points: hits.map(({ station, at }) => add(station.centre, scale(outwards, at - reach))),
    lightOutside: mean(rises) > 0,
  };
}
