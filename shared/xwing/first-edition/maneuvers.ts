import { gap } from '../../geometry/polygon';
import { takeAction } from '../game/actions';
import { rollForDamage, type Harm } from '../game/damage';
import { encounter, hasMet } from '../game/movement';
import { maneuverOf } from '../game/moves';
import { shipStep, type Referee, type ShipStep } from '../game/referee';
import type { Pending, ShipState } from '../game/state';
import { ignoresObstacles } from '../game/stats';
import { gain, lose, mark } from '../game/tokens';
import { OBSTACLE_KINDS, term, type ObstacleKind, type Word } from '../game/vocabulary';

/** It applies after an overlap too. */
export const checkStress: ShipStep = shipStep('check-stress', (game, { id, flown }) => {
  const difficulty = flown && maneuverOf(flown).difficulty;
  if (difficulty === 'red') gain(game, id, 'stress', term('redManeuver'));
  if (difficulty === 'green') lose(game, id, 'stress', term('greenManeuver'));
  return undefined;
});

const NO_ACTION_STEP = 'no-action-step';

/** Free actions still work. */
export const loseActionStep: ShipStep<{ cause: Word }> = shipStep('lose-action-step', (game, ship, { cause }) => {
  if (ship.marks.includes(NO_ACTION_STEP)) return undefined;
  mark(game, ship.id, NO_ACTION_STEP);
  game.note('noAction', { ship: ship.id }, cause);
  return undefined;
});

export const actionStep: ShipStep = shipStep('action-step', (game, ship) => {
  if (ship.path?.bumped) game.next(loseActionStep({ ship: ship.id, cause: term('overlap') }));
  else if (!ship.marks.includes(NO_ACTION_STEP)) game.next(takeAction({ ship: ship.id }));
  return undefined;
});

const HARM: Record<ObstacleKind, Harm> = { asteroid: { hit: 'hit', crit: 'crit' }, debris: { crit: 'crit' } };

/** Stress and the lost action come at once, then the steps `before`, and last a die for each obstacle, nearest first. */
export const meetObstacles: ShipStep<{ before: readonly Pending[]; costsAction: boolean }> = shipStep(
  'meet-obstacles',
  (game, ship, { before, costsAction }) => {
    const start = [ship.path?.from ?? ship];
    const met = (ignoresObstacles(game, ship) ? [] : game.state.obstacles)
      .filter((obstacle) => hasMet(game, encounter(game, ship, obstacle, 'obstacle'), 'through', 'on'))
      .sort((a, b) => gap(start, a.outline) - gap(start, b.outline));
    for (const { kind } of met) {
      game.note('hitsObstacle', { ship: ship.id }, term(kind));
      if (kind === 'debris') gain(game, ship.id, 'stress', term(kind));
      else if (costsAction) game.next(loseActionStep({ ship: ship.id, cause: term(kind) }));
    }
    game.next(...before, ...met.flatMap(({ kind }) => rollForDamage(ship.id, 1, HARM[kind], term(kind))));
    return undefined;
  },
);

export const isOnObstacle = (
  game: Referee,
  ship: ShipState,
  kinds: readonly ObstacleKind[] = OBSTACLE_KINDS,
): boolean =>
  !ignoresObstacles(game, ship) &&
  game.state.obstacles.some(
    (obstacle) => kinds.includes(obstacle.kind) && hasMet(game, encounter(game, ship, obstacle, 'obstacle'), 'on'),
  );
