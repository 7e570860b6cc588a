import { gap } from '../../geometry/polygon';
import { encounter, hasMet } from './movement';
import type { Referee } from './referee';
import type { GameObstacle, ShipState } from './state';
import { ignoresObstacles } from './stats';
import { OBSTACLE_KINDS, type ObstacleKind } from './vocabulary';

/** Those that the ship's last move hit, the nearest to its start first. `crossingCounts` can let its template off. */
export function obstaclesMet(
  game: Referee,
  ship: ShipState,
  crossingCounts: (obstacle: GameObstacle) => boolean = () => true,
): GameObstacle[] {
  const start = [ship.path?.from ?? ship];
  return (ignoresObstacles(game, ship) ? [] : game.state.obstacles)
    .filter((obstacle) =>
      hasMet(game, encounter(game, ship, obstacle, 'obstacle'), 'on', crossingCounts(obstacle) ? 'through' : 'on'),
    )
    .sort((a, b) => gap(start, a.outline) - gap(start, b.outline));
}

export const isOnObstacle = (
  game: Referee,
  ship: ShipState,
  kinds: readonly ObstacleKind[] = OBSTACLE_KINDS,
): boolean =>
  !ignoresObstacles(game, ship) &&
  game.state.obstacles.some(
    (obstacle) => kinds.includes(obstacle.kind) && hasMet(game, encounter(game, ship, obstacle, 'obstacle'), 'on'),
  );
