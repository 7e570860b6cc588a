import { baseRadius, type Base } from '../../geometry/base';
import { DIAL_MOVES } from '../../geometry/dial';
import type { MeasuredBase, MeasuredOutline } from '../../geometry/doubt';
import { endPose } from '../../geometry/maneuver';
import type { Mat } from '../../geometry/play-area';
import { distance } from '../../geometry/point';
import { centroid, contains, toBorder } from '../../geometry/polygon';
import { turnBetween } from '../../geometry/pose';
import type { MeasuredPose } from '../engine/core/state';

export interface SightedBase extends MeasuredBase {
  /** The number of its printed insert. */
  readonly insert?: number;
}

/** What one picture shows. Nothing in it has an identity yet. */
export interface Sightings {
  /** The size of mat that the places count in. It changes when the camera has measured it better. */
  readonly mat?: Mat;
  readonly ships: readonly SightedBase[];
  readonly obstacles: readonly MeasuredOutline[];
  /** Scenario markers that have been put down. They are looked for only while a game may need one. */
  readonly markers?: readonly MeasuredPose[];
}

/** Two sightings this close are of one base that has stayed where it was. */
export const SAME_PLACE_MM = 12;

export const sameObstacle = (a: Pick<MeasuredOutline, 'outline'>, b: Pick<MeasuredOutline, 'outline'>): boolean =>
  distance(centroid(a.outline), centroid(b.outline)) <= SAME_PLACE_MM ||
  contains(a.outline, centroid(b.outline)) ||
  contains(b.outline, centroid(a.outline));

/** How far beside its base a miniature can hide an obstacle from a tilted camera. */
const SHADOW_MM = 70;

export const mayCover = (ship: Base, { outline }: Pick<MeasuredOutline, 'outline'>): boolean =>
  distance(ship, centroid(outline)) < baseRadius(ship.size) + SHADOW_MM;

/** Whether two outlines of one obstacle lie further apart than both their bounds allow. */
export function hasShifted(before: MeasuredOutline, now: MeasuredOutline): boolean {
  const reach = Math.hypot(before.errorMm, now.errorMm);
  const beyond = now.outline.filter((corner) => toBorder(before.outline, corner) > reach);
  return beyond.length > now.outline.length / 5;
}

/** Adds to `pairs` by the lowest cost first, using each side once. A cost of Infinity forbids a pair. */
export function pairUp<A, B>(
  pairs: Map<A, B>,
  known: readonly A[],
  seen: readonly B[],
  cost: (a: A, b: B) => number,
): void {
  const taken = new Set(pairs.values());
  const options = known
    .filter((a) => !pairs.has(a))
    .flatMap((a) => seen.filter((b) => !taken.has(b)).map((b) => ({ a, b, cost: cost(a, b) })))
    .filter((option) => option.cost < Infinity)
    .sort((first, second) => first.cost - second.cost);
  for (const { a, b } of options) {
    if (pairs.has(a) || taken.has(b)) continue;
    pairs.set(a, b);
    taken.add(b);
  }
}

type Marked = Base & Pick<SightedBase, 'insert'>;

/** Added to the cost of a move. An insert that is seen only once may have been hidden the other time. */
const INSERT_COST = { same: -1000, onlyOne: 150 };

const mayBeSame = (a: Marked, b: Marked): boolean =>
  a.size === b.size && (a.insert ?? b.insert) === (b.insert ?? a.insert);

export function stayCost(before: Marked, now: Marked): number {
  return mayBeSame(before, now) && distance(before, now) <= SAME_PLACE_MM ? distance(before, now) : Infinity;
}

function insertCost({ insert }: Marked, now: Marked): number {
  if (insert !== now.insert) return INSERT_COST.onlyOne;
  return insert === undefined ? 0 : INSERT_COST.same;
}

/** A ship that one template would have brought there is a likelier mover than one that merely stood nearer. */
export function moveCost(before: Marked, now: Marked): number {
  if (!mayBeSame(before, now)) return Infinity;
  const misses = DIAL_MOVES.map((move) => endPose(before, move)).map(
    (end) => distance(end, now) + Math.abs(turnBetween(end.heading, now.heading)),
  );
  return 10 * Math.min(20, ...misses) + distance(before, now) / 2 + insertCost(before, now);
}
