import { loseActionStep } from '../game/actions';
import { rollForDamage, type Harm } from '../game/damage';
import { obstaclesMet } from '../game/obstacles';
import { shipStep, type ShipStep } from '../game/referee';
import type { Pending } from '../game/state';
import { gain } from '../game/tokens';
import { term, type ObstacleKind } from '../game/vocabulary';

const harmOf = (kind: ObstacleKind): Harm => (kind === 'asteroid' ? { hit: 'hit', crit: 'crit' } : { crit: 'crit' });

/** Stress and the lost action come at once, then the steps `before`, and last a die for each obstacle, nearest first. */
export const meetObstacles: ShipStep<{ before: readonly Pending[]; costsAction: boolean }> = shipStep(
  'meet-obstacles',
  (game, ship, { before, costsAction }) => {
    const met = obstaclesMet(game, ship);
    for (const { kind } of met) {
      game.note('hitsObstacle', { ship: ship.id }, term(kind));
      if (kind !== 'asteroid') gain(game, ship.id, 'stress', term(kind));
      else if (costsAction) game.next(loseActionStep({ ship: ship.id, cause: term(kind) }));
    }
    game.next(...before, ...met.flatMap(({ kind }) => rollForDamage(ship.id, 1, harmOf(kind), term(kind))));
    return undefined;
  },
);
