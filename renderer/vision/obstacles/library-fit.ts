import type { MeasuredOutline } from '../../../shared/geometry/doubt';
import { add, dot, length, lerp, subtract, unit, type Point } from '../../../shared/geometry/point';
import { area, centroid, edges, segmentLength, type Polygon } from '../../../shared/geometry/polygon';
import { degrees, place, type Pose } from '../../../shared/geometry/pose';
import { mean, minBy, quantile, sum, times } from '../../../shared/numbers';
import { pullOn, rigidFit } from '../bases/rigid-fit';

const POINTS = { rough: 16, fine: 64, traced: 200 };
const TURNS = 36;
/** So many of the roughly placed shapes are fitted closely. */
const FINALISTS = 5;
const ROUNDS = 6;
/** A part that was hidden or guessed wrongly must not pull the rest with it. */
const STRAY_MM = 1.2;
/** The mean miss, up to twice the above at each point, beyond which it is another obstacle. */
const MOST_MISS_MM = 1;
const AREA_RATIO = { least: 0.7, most: 1.35 };
/** A shape that misses by less than this much more than the best might be the true one. */
const RIVAL = 1.25;
const SAME_SHAPE_MM = 1.2;
/** A tracing that lacks a tip draws the whole shape aside, so a share of its own bound stays. */
const BOUND = { scanMm: 0.6, perMiss: 1.6, ofTracing: 0.6 };

/** Points at even distances round an outline. */
function pointsRound(outline: Polygon, count: number): Point[] {
  const sides = edges(outline);
  const step = sum(sides.map(segmentLength)) / count;
  const points: Point[] = [];
  let next = step / 2;
  for (const side of sides) {
    for (; next < segmentLength(side); next += step) points.push(lerp(...side, next / segmentLength(side)));
    next -= segmentLength(side);
  }
  return points;
}

function nearest(points: readonly Point[], { x, y }: Point): Point {
  let best = 0;
  let least = Infinity;
  for (let at = 0; at < points.length; at++) {
    const dx = points[at].x - x;
    const dy = points[at].y - y;
    if (dx * dx + dy * dy >= least) continue;
    best = at;
    least = dx * dx + dy * dy;
  }
  return points[best];
}

const missesOf = (points: readonly Point[], target: readonly Point[]): number[] =>
  points.map((point) => length(subtract(nearest(target, point), point)));

/** One round of iterative closest points. Each pulls only across the outline, so that it is free to slide along it. */
function drawnTo(target: readonly Point[], points: readonly Point[], pose: Pose): Pose {
  const placed = place(pose, points);
  const pulls = placed.map((from, index) => {
    const along = unit(subtract(placed[(index + 1) % placed.length], placed.at(index - 1) ?? from));
    const normal = { x: along.y, y: -along.x };
    return pullOn(subtract(from, pose), normal, dot(subtract(nearest(target, from), from), normal), STRAY_MM);
  });
  const [x, y, turn] = rigidFit(pulls).step;
  return Number.isFinite(turn) ? { ...add(pose, { x, y }), heading: pose.heading + degrees(turn) } : pose;
}

/** The library's shape that lies where one was traced, either side up. Null if none fits. */
export function fitLibrary(library: readonly Polygon[], traced: MeasuredOutline): MeasuredOutline | null {
  const shapes = library
    .filter((shape) => {
      const ratio = area(traced.outline) / area(shape);
      return ratio > AREA_RATIO.least && ratio < AREA_RATIO.most;
    })
    .flatMap((shape) => [shape, shape.map(({ x, y }) => ({ x: -x, y }))]);
  const target = pointsRound(traced.outline, POINTS.traced);
  const [sparse, centre] = [target.filter((_, index) => index % 3 === 0), centroid(traced.outline)];
  const fits = shapes
    .flatMap((shape) => {
      const points = pointsRound(shape, POINTS.rough);
      const poses = times(TURNS, (turn) => ({ ...centre, heading: (360 * turn) / TURNS }));
      const misses = poses.map((pose) => mean(missesOf(place(pose, points), sparse)));
      const isDip = (turn: number): boolean =>
        misses[turn] <= Math.min(misses[(turn + 1) % TURNS], misses[(turn + TURNS - 1) % TURNS]);
      return poses.flatMap((pose, turn) => (isDip(turn) ? [{ shape, pose, miss: misses[turn] }] : []));
    })
    .sort((a, b) => a.miss - b.miss)
    .slice(0, FINALISTS)
    .map(({ shape, pose: rough }) => {
      const points = pointsRound(shape, POINTS.fine);
      const pose = times(ROUNDS, () => points).reduce((from, each) => drawnTo(target, each, from), rough);
      const placed = place(pose, points);
      const miss = mean(missesOf(placed, target).map((mm) => Math.min(mm, 2 * STRAY_MM)));
      return { outline: place(pose, shape), placed, miss };
    });
  const best = minBy(fits, ({ miss }) => miss);
  if (!best || best.miss > MOST_MISS_MM) return null;
  const bestPoints = pointsRound(best.outline, POINTS.traced);
  const rivals = fits.filter((fit) => fit !== best && fit.miss < RIVAL * best.miss);
  const ambiguityMm = Math.max(0, ...rivals.map(({ placed }) => quantile(missesOf(placed, bestPoints), 0.95)));
  return {
    outline: best.outline,
    errorMm: Math.max(
      Math.hypot(BOUND.scanMm, BOUND.perMiss * best.miss, BOUND.ofTracing * traced.errorMm),
      ambiguityMm,
    ),
  };
}

/** Whether a freshly scanned outline is one of the library's shapes. */
export const isInLibrary = (library: readonly Polygon[], outline: Polygon): boolean =>
  (fitLibrary(library, { outline, errorMm: 0 })?.errorMm ?? Infinity) < SAME_SHAPE_MM;
