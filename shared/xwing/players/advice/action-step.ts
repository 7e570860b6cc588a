import { cached } from '../../../cached';
import { hasInActionStep } from '../../engine/actions/actions';
import type { Referee } from '../../engine/core/referee';
import { tokensOf, type ShipState } from '../../engine/core/state';
import type { Token } from '../../engine/core/vocabulary';
import type { Course, Place } from './courses';

/** The action that a ship is taken to choose. */
export const tokenOf = ({ facts }: ShipState): Extract<Token, 'focus' | 'calculate'> | undefined =>
  (['focus', 'calculate'] as const).find((id) => facts.actions.some((each) => each.id === id));

/** Whether ships get that action after their moves. */
export class ActionStep {
  private readonly byStress = new Map<ShipState, boolean[]>();

  constructor(private readonly game: Referee) {}

  givesToken(ship: ShipState, { maneuver: { difficulty } }: Course, place: Place): boolean {
    const { game } = this;
    const { actsPastObstacles, actsOnEnemyOverlap } = game.rules;
    if (actsPastObstacles ? place.standsOn.length > 0 : place.crossed.includes('asteroid')) return false;
    const change = difficulty === 'red' ? 1 : difficulty === 'green' || difficulty === 'blue' ? -1 : 0;
    const stress = Math.max(0, tokensOf(ship, 'stress') + change) + Number(place.crossed.includes('debris'));
    const isEnemy = ({ id }: Place): boolean => game.ship(id).seat !== ship.seat;
    if (place.bumped && !(actsOnEnemyOverlap && stress === 0 && place.touching.every(isEnemy))) return false;
    return (cached(this.byStress, ship, (): boolean[] => [])[stress] ??= this.mayTake(ship, stress));
  }

  private mayTake(ship: ShipState, stress: number): boolean {
    const token = tokenOf(ship);
    return token !== undefined && hasInActionStep(this.game, { ...ship, tokens: { ...ship.tokens, stress } }, token);
  }
}
