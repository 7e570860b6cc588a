import { addColourAt, type Picture } from '../../../shared/camera/picture';
import { add, distance, lerp, scale, subtract, unit, type Point, type Segment } from '../../../shared/geometry/point';
import { mean, median, minBy, quantile, times } from '../../../shared/numbers';

/** Where one side of the mat really runs. */
export interface TracedEdge {
  readonly points: readonly Point[];
  /** Whether the table is lighter than the mat here. */
  readonly lightOutside: boolean;
  readonly blurPx: number;
  /** How far its middle lies outside the line between its ends. */
  readonly bowPx: number;
}

const STATIONS = 56;
/** How far the middle of a side may bow out, as a share of its length. */
const MOST_BOW = { usual: 0.025, wide: 0.075 };

/** How a side may bow: as a lens of some kind would have it, or by so many pixels outwards. */
export type Bow = keyof typeof MOST_BOW | number;

/** Curves are first tried this many steps apart, and then closely round the best few. */
const STRIDE = 3;
const FINALISTS = 3;
const CLIPPED_STEP = 25;
/** Of a peak in the slope: its least height, and how many times the usual slope beside it. */
const PEAK = { least: 0.9, overUsual: 2.2 };
/** The share of the stations that must see the edge; fewer will do if they lie exactly on one curve, to both its ends. */
const SUPPORT = { clear: 0.55, faint: 0.3, mostMiss: 0.45 };
/** The steps to each side of the curve, and along it, that are read closely. */
const CLOSE = { across: 9, along: 7 };
const GAMMA = 2;

interface Axes {
  readonly along: Point;
  readonly outwards: Point;
}

function slopeOf(colours: Float32Array): Float32Array {
  const slope = new Float32Array(colours.length / 3);
  for (let step = 1, at = 3; step < slope.length - 1; step++, at += 3) {
    const red = colours[at + 3] - colours[at - 3];
    const green = colours[at + 4] - colours[at - 2];
    const blue = colours[at + 5] - colours[at - 1];
    slope[step] = Math.sqrt((red * red + green * green + blue * blue) / 3) / 2;
  }
  return slope;
}

/** How much each step outwards looks like an edge, from the nearest pixels. One bright spot does not outweigh a faint line. */
function roughSlope(
  { data, width, height }: Picture,
  centre: Point,
  { along, outwards }: Axes,
  reach: number,
): Float32Array {
  const colours = new Float32Array(3 * (2 * reach + 1));
  for (let aside = -4.5; aside <= 4.5; aside += 3) {
    let x = centre.x + along.x * aside - outwards.x * reach;
    let y = centre.y + along.y * aside - outwards.y * reach;
    for (let at = 0; at < colours.length; at += 3, x += outwards.x, y += outwards.y) {
      const pixel =
        4 * ((y < 0 ? 0 : y < height ? y | 0 : height - 1) * width + (x < 0 ? 0 : x < width ? x | 0 : width - 1));
      colours[at] += data[pixel] / 4;
      colours[at + 1] += data[pixel + 1] / 4;
      colours[at + 2] += data[pixel + 2] / 4;
    }
  }
  const slope = slopeOf(colours);
  const worth = new Float32Array(slope.length);
  for (let step = 1; step < slope.length - 6; step++) {
    // Outside a mat it is calm, as it is not beside a star or a line in its art.
    const excess = slope[step] - (slope[step + 4] + slope[step + 5] + slope[step + 6]) / 4;
    if (excess > 0) worth[step] = Math.sqrt(Math.min(excess, CLIPPED_STEP + excess / 8));
  }
  return worth;
}

/** Each step has the highest slope within a stride, so that a long stride does not step over the edge. */
function widened(slope: Float32Array): Float32Array {
  const wide = new Float32Array(slope.length);
  for (let step = 1; step < slope.length - 1; step++)
    wide[step] = Math.max(slope[step - 1], slope[step], slope[step + 1]);
  return wide;
}

/** Offsets from a straight side, in steps: at its two ends, and in its middle beyond those. */
interface Curve {
  readonly start: number;
  readonly end: number;
  readonly bow: number;
}

const offsetOf = ({ start, end, bow }: Curve, share: number): number =>
  start + (end - start + 4 * bow * (1 - share)) * share;

/** For each start, the curve along which the colour changes most, among those within `slack` and `mostBow` of one. */
function strongCurves(
  shares: readonly number[],
  slopes: readonly Float32Array[],
  around: Curve,
  [slack, mostBow]: readonly number[],
  stride: number,
): (Curve & { score: number })[] {
  const middle = slopes[0].length / 2;
  const scores = new Float32Array(2 * Math.floor(mostBow / stride) + 1);
  const leastBow = around.bow - stride * Math.floor(mostBow / stride);
  const curves = [];
  for (let start = around.start - slack; start <= around.start + slack; start += stride) {
    let best = { ...around, score: -1 };
    for (let end = around.end - slack; end <= around.end + slack; end += stride) {
      scores.fill(0);
      for (let station = 0; station < shares.length; station++) {
        const share = shares[station];
        const slope = slopes[station];
        const sag = 4 * share * (1 - share);
        let at = middle + start + (end - start) * share + leastBow * sag;
        for (let bow = 0; bow < scores.length; bow++, at += stride * sag) scores[bow] += slope[at | 0];
      }
      for (let bow = 0; bow < scores.length; bow++)
        if (scores[bow] > best.score) best = { score: scores[bow], start, end, bow: leastBow + bow * stride };
    }
    curves.push(best);
  }
  return curves.sort((a, b) => b.score - a.score);
}

interface Crossing {
  /** In steps outwards. */
  readonly at: number;
  readonly width: number;
  readonly rise: number;
}

/** The centre of the slope's peak next to a place, or null where it is too faint or too far off. */
function crossingAt(picture: Picture, centre: Point, { along, outwards }: Axes): Crossing | null {
  const colours = new Float32Array(3 * (2 * CLOSE.across + 1));
  for (let step = -CLOSE.across; step <= CLOSE.across; step++) {
    for (let aside = -CLOSE.along; aside <= CLOSE.along; aside += 1.4) {
      const x = centre.x + outwards.x * step + along.x * aside;
      const y = centre.y + outwards.y * step + along.y * aside;
      addColourAt(picture, x, y, 1 / 11, colours, 3 * (step + CLOSE.across));
    }
  }
  // A lens blurs in linear light: by the picture's own levels, a bright table eats into a dark mat.
  const [slope, trueSlope] = [slopeOf(colours), slopeOf(colours.map((level) => level ** GAMMA))];
  const top =
    minBy(
      [-1, 0, 1].map((step) => CLOSE.across + step),
      (step) => -slope[step],
    ) ?? 0;
  const isPeak = slope[top] >= slope[top - 1] && slope[top] >= slope[top + 1];
  if (!isPeak || slope[top] < Math.max(PEAK.least, PEAK.overUsual * quantile(slope.subarray(1, -1), 0.4))) return null;
  const half = Math.min(trueSlope[top], Math.max(...trueSlope.subarray(top - 1, top + 2)) / 2);
  const flank = (direction: number): number => {
    let step = top;
    while (trueSlope[step + direction] > half) step += direction;
    return step + (direction * (trueSlope[step] - half)) / (trueSlope[step] - trueSlope[step + direction] || 1);
  };
  const brightness = (step: number): number => colours[3 * step] + colours[3 * step + 1] + colours[3 * step + 2];
  return {
    at: (flank(-1) + flank(1)) / 2 - CLOSE.across,
    width: flank(1) - flank(-1),
    rise: brightness(top + 3) - brightness(top - 3),
  };
}

/** Follows the mat's edge between two corners that may each be `slackPx` off. Null when no edge is to be seen there. */
export function traceEdge(picture: Picture, [from, to]: Segment, slackPx: number, bow: Bow): TracedEdge | null {
  // Larger pictures are walked in longer steps, so that the search costs the same.
  const stepPx = Math.max(1, Math.max(picture.width, picture.height) / 2400);
  const along = scale(unit(subtract(to, from)), stepPx);
  const outwards = { x: -along.y, y: along.x };
  const slack = STRIDE * Math.ceil(slackPx / stepPx / STRIDE);
  const [knownBow, mostBow] =
    typeof bow === 'number'
      ? [bow / stepPx, 0]
      : [0, Math.ceil((MOST_BOW[bow] * Math.min(distance(from, to), picture.width)) / stepPx)];
  const placeOf = (share: number, curve: Curve): Point =>
    add(lerp(from, to, share), scale(outwards, offsetOf({ ...curve, bow: curve.bow + knownBow }, share)));
  const straight = { start: 0, end: 0, bow: 0 };
  const isInView = ({ x, y }: Point): boolean => Math.min(x, y, picture.width - x, picture.height - y) > 4;
  const shares = times(STATIONS, (index) => 0.03 + (0.94 * index) / (STATIONS - 1)).filter((share) =>
    isInView(placeOf(share, straight)),
  );
  if (shares.length < STATIONS / 3) return null;

  const slopes = shares.map((share) =>
    roughSlope(picture, placeOf(share, straight), { along, outwards }, slack + mostBow + 2 * STRIDE + 7),
  );
  const finalists = strongCurves(shares, slopes.map(widened), straight, [slack, mostBow], STRIDE)
    .slice(0, FINALISTS)
    .map((rough) => strongCurves(shares, slopes, rough, [STRIDE - 1, Math.min(STRIDE - 1, mostBow + 1)], 1)[0]);
  const curve = minBy(finalists, ({ score }) => -score) ?? straight;
  const hits = shares.flatMap((share, station) => {
    const place = placeOf(share, curve);
    const tangent = scale(unit(subtract(placeOf(share + 0.001, curve), place)), stepPx);
    const crossing = isInView(place) && crossingAt(picture, place, { along: tangent, outwards });
    return crossing ? [{ ...crossing, station, point: add(place, scale(outwards, crossing.at)) }] : [];
  });
  const thirds = new Set(hits.map(({ station }) => Math.floor((3 * station) / shares.length)));
  const isSmooth = median(hits.slice(1).map(({ at }, before) => Math.abs(at - hits[before].at))) < SUPPORT.mostMiss;
  if (hits.length < shares.length * (thirds.has(0) && thirds.has(2) && isSmooth ? SUPPORT.faint : SUPPORT.clear))
    return null;
  return {
    points: hits.map(({ point }) => point),
    lightOutside: mean(hits.map(({ rise }) => Math.sign(rise))) > 0,
    blurPx: median(hits.map(({ width }) => width)) * stepPx,
    bowPx: (knownBow + curve.bow) * stepPx,
  };
}
