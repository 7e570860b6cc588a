import type { Base } from '../geometry/base';
import { DIAL_MOVES } from '../geometry/dial';
import type { MeasuredBase, MeasuredOutline } from '../geometry/doubt';
import { endPose } from '../geometry/maneuver';
import { distance } from '../geometry/point';
import { turnBetween } from '../geometry/pose';
import type { MeasuredPose } from './game/state';

/** What one picture shows. Nothing in it has an identity yet. */
export interface Sightings {
  readonly ships: readonly MeasuredBase[];
  readonly obstacles: readonly MeasuredOutline[];
  /** Scenario markers that have been put down. They are looked for only while a game may need one. */
  readonly markers?: readonly MeasuredPose[];
}

/** Two sightings this close are of one base that has stayed where it was. */
export const SAME_PLACE_MM = 12;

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

export const stayCost = (before: Base, now: Base): number =>
  before.size === now.size && distance(before, now) <= SAME_PLACE_MM ? distance(before, now) : Infinity;

/** A ship that one template would have brought there is a likelier mover than one that merely stood nearer. */
export function moveCost(before: Base, now: Base): number {
  if (before.size !== now.size) return Infinity;
  const misses = DIAL_MOVES.map((move) => endPose(before, move)).map(
    (end) => distance(end, now) + Math.abs(turnBetween(end.heading, now.heading)),
  );
  return 10 * Math.min(20, ...misses) + distance(before, now) / 2;
}
