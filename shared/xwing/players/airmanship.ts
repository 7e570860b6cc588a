import type { Moment } from '../../journal/timeline';
import type { GameEvent } from '../engine/core/events';
import { shipIn } from '../engine/core/fold';
import type { GameState } from '../engine/core/state';
import { SEATS } from '../engine/core/vocabulary';

export interface Airmanship {
  maneuvers: number;
  /** Moves of any kind that hit at least one obstacle. */
  obstaclesHit: number;
  /** Ships that left the mat. */
  fled: number;
}

/** By seat. */
export function airmanshipIn(moments: readonly Moment<GameState, GameEvent>[]): Airmanship[] {
  const seats = SEATS.map((): Airmanship => ({ maneuvers: 0, obstaclesHit: 0, fled: 0 }));
  const unscathed = new Set<string>();
  for (const { entry, state } of moments)
    for (const event of entry.events) {
      const of = (ship: string): Airmanship => seats[shipIn(state, ship).seat];
      if (event.kind === 'moved') unscathed.add(event.ship);
      if (event.kind === 'moved' && event.maneuver !== null) of(event.ship).maneuvers++;
      if (event.kind === 'status-changed' && event.status === 'fled') of(event.ship).fled++;
      const hit = event.kind === 'noted' && event.note === 'hitsObstacle' ? event.words[0] : undefined;
      if (hit && 'ship' in hit && unscathed.delete(hit.ship)) of(hit.ship).obstaclesHit++;
    }
  return seats;
}
