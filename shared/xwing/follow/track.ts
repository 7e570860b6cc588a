import { moveCost, pairUp, stayCost, type SightedBase } from './sightings';

export interface TrackedShip extends SightedBase {
  readonly id: number;
  /** Not in this picture: the pose is the last one seen. */
  readonly hidden: boolean;
}

/** Carries ids from one picture of a game to the next. No ship is ever dropped. */
export function track(known: readonly TrackedShip[], sighted: readonly SightedBase[]): TrackedShip[] {
  const pairs = new Map<TrackedShip, SightedBase>();
  pairUp(pairs, known, sighted, stayCost);
  pairUp(pairs, known, sighted, moveCost);
  const claimed = new Set(pairs.values());
  return [
    ...known.map((ship) => ({ ...ship, ...pairs.get(ship), hidden: !pairs.has(ship) })),
    ...sighted
      .filter((ship) => !claimed.has(ship))
      .map((ship, index) => ({ ...ship, id: known.length + index + 1, hidden: false })),
  ];
}
