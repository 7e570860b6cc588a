import { warp } from '../../../shared/camera/homography';
import type { Matrix3 } from '../../../shared/camera/space';
import { BASE_EDGE_MM, halfEdge, type Base } from '../../../shared/geometry/base';
import { distance, lerp, scale, type Point } from '../../../shared/geometry/point';
import { toLocal, toTable, turnBetween } from '../../../shared/geometry/pose';
import { hasTemplate, template } from '../../../shared/geometry/template';
import { minBy, times } from '../../../shared/numbers';
import type { Look } from '../look';
import { REFINER } from '../nets/manifests';

/** Two places on the table whose true distance is known. */
export interface Span {
  readonly kind: 'base' | 'flight';
  readonly from: Point;
  readonly to: Point;
  readonly mm: number;
  /** Of the base that it was measured by. */
  readonly edgeMm: number;
  /** 1 across a base, -1 along it, and 0 for any other. */
  readonly across: number;
  /** A standard deviation, as a share. */
  readonly spread: number;
}

export const SPANS_OF_A_BASE = 4;
const { stretchBiasMm, stretchGain, spreadPerStretchError } = REFINER.thresholds;
const SURE_VERDICT = 0.8;
/** How exactly players set a ship down at a straight template. An estimate, not a measurement. */
const FLIGHT = { spreadMm: 1.5, mostAsideMm: 2.5, mostTurn: 1.5, mostMiss: 0.03 };
const MOST_SPANS = 240;
const SAME_PLACE_MM = 10;

/** Its width, its length and its two diagonals. */
export function spansOfBase(base: Look): Span[] {
  if (base.verdict < SURE_VERDICT) return [];
  const [wide, long, skew] = base.stretch.map(
    (share, at) => (share - (at < 2 ? stretchBiasMm / BASE_EDGE_MM[base.size] : 0)) / stretchGain,
  );
  const [ofWidth, ofLength, ofSkew] = base.stretchErrors.map((error) => spreadPerStretchError * error);
  // The diagonals repeat what the sides say of the size.
  const ofDiagonals = Math.SQRT2 * Math.hypot(ofSkew, ofWidth / 2, ofLength / 2);
  const half = halfEdge(base.size);
  return [
    [1, 0, ofWidth],
    [0, 1, ofLength],
    [1, 1, ofDiagonals],
    [1, -1, ofDiagonals],
  ].map(([x, y, spread]) => {
    const seen = { x: x * (1 + wide) + y * skew, y: y * (1 + long) + x * skew };
    const [from, to] = [-half, half].map((way) => toTable(base, scale(seen, way)));
    return { kind: 'base', from, to, mm: 2 * half * Math.hypot(x, y), edgeMm: 2 * half, across: x * x - y * y, spread };
  });
}

/** None unless the base has moved as along a straight template. */
export function spansOfFlight(before: Base, now: Base): Span[] {
  const { x, y } = toLocal(before, now);
  const speeds = times(5, (index) => index + 1).filter((speed) => hasTemplate('straight', speed));
  const lengths = speeds.map((speed) => BASE_EDGE_MM[now.size] + template('straight', speed).length);
  const mm = minBy(lengths, (length) => Math.abs(length - y)) ?? 0;
  const isStraight =
    before.size === now.size &&
    Math.abs(x) < FLIGHT.mostAsideMm &&
    Math.abs(turnBetween(before.heading, now.heading)) < FLIGHT.mostTurn &&
    Math.abs(y / mm - 1) < FLIGHT.mostMiss;
  const [from, to] = [before, now].map((base) => ({ x: base.x, y: base.y }));
  return isStraight
    ? [{ kind: 'flight', from, to, mm, edgeMm: BASE_EDGE_MM[now.size], across: 0, spread: FLIGHT.spreadMm / mm }]
    : [];
}

const middleOf = ({ from, to }: Span): Point => lerp(from, to, 0.5);

/** The newest first. A second look at one place has the first's errors, and so replaces it. */
export const withSpans = (known: readonly Span[], fresh: readonly Span[]): Span[] =>
  [
    ...fresh,
    ...known.filter(
      (old) => !fresh.some((now) => now.kind === old.kind && distance(middleOf(now), middleOf(old)) < SAME_PLACE_MM),
    ),
  ].slice(0, MOST_SPANS);

export const warpedSpans = (spans: readonly Span[], homography: Matrix3): Span[] =>
  spans.map((span) => ({ ...span, from: warp(homography, span.from), to: warp(homography, span.to) }));
