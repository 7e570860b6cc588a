import { gap } from '../../../geometry/polygon';
import { groupBy } from '../../../numbers';
import { excuseFor } from '../abilities/ask';
import { credit } from '../abilities/hooks';
import type { ObstacleMoment } from '../abilities/queries';
import { obstaclesFor } from '../abilities/stats';
import type { Referee } from '../core/referee';
import type { GameObstacle, ShipState } from '../core/state';
import { OBSTACLE_KINDS, type ObstacleKind } from '../core/vocabulary';
import { encounter, hasMet, isNear } from './encounters';

/** Those that the ship's last move hit, the nearest to its start first. `crossingCounts` can let its template off. */
export function obstaclesMet(
  game: Referee,
  ship: ShipState,
  moment: ObstacleMoment = 'maneuver',
  crossingCounts: (obstacle: GameObstacle) => boolean = () => true,
): GameObstacle[] {
  const start = [ship.path?.from ?? ship];
  return obstaclesFor(game, ship, moment)
    .filter((obstacle) =>
      hasMet(game, encounter(game, ship, obstacle, 'obstacle'), 'on', crossingCounts(obstacle) ? 'through' : 'on'),
    )
    .sort((a, b) => gap(start, a.outline) - gap(start, b.outline));
}

export const standsOn = (game: Referee, ship: ShipState, obstacle: GameObstacle): boolean =>
  isNear(ship, obstacle) && hasMet(game, encounter(game, ship, obstacle, 'obstacle'), 'on');

export const isOnObstacle = (
  game: Referee,
  ship: ShipState,
  moment: ObstacleMoment = 'rest',
  kinds: readonly ObstacleKind[] = OBSTACLE_KINDS,
): boolean =>
  obstaclesFor(game, ship, moment).some((obstacle) => kinds.includes(obstacle.kind) && standsOn(game, ship, obstacle));

/** The log says which card has let a ship off an obstacle that its maneuver surely hit. */
export function creditIgnored(game: Referee, ship: ShipState): void {
  const excuses = game.state.obstacles.flatMap((obstacle) => {
    const excuse = excuseFor(game, ship, 'obstacle', { moment: 'maneuver', obstacle });
    return excuse && !encounter(game, ship, obstacle, 'obstacle').answers.includes('clear') ? [excuse] : [];
  });
  for (const [excuse] of groupBy(excuses, ({ key }) => key).values()) credit(excuse);
}
