import { parseManeuver } from '../../geometry/dial';
import { callAttack, type AttackCall } from '../../geometry/doubt';
import { minBy } from '../../numbers';
import { arcsOf } from '../engine/attack/weapons';
import { isFlying, tokensOf } from '../engine/core/state';
import { moveOptions, type MoveOption } from '../open-table/move-options';
import { mayReach } from '../open-table/targets';
import type { Scene, SceneShip } from './scene';

// What else a ship could have done. It is measured as on the open table, so no card's ability counts.

/** Its printed dial, and the barrel rolls and boosts of its action bar. */
export function movesFrom(scene: Scene, ship: SceneShip): MoveOption[] {
  const { facts } = ship;
  const actions = [facts, ...facts.upgrades].flatMap((card) => card.actions.map(({ id }) => id));
  return moveOptions(
    { ...scene, ships: scene.ships.filter(isFlying) },
    { ...ship, stressed: tokensOf(ship, 'stress') > 0 },
    {
      dial: facts.dial.flatMap((code) => parseManeuver(code) ?? []),
      barrelRolls: actions.includes('barrelRoll'),
      boosts: actions.includes('boost'),
    },
  );
}

/** The nearest shot at each enemy that is within the ruler's length and in one of its arcs. */
export const shotsFrom = (scene: Scene, ship: SceneShip): AttackCall[] =>
  scene.ships
    .filter((other) => other.seat !== ship.seat && isFlying(other))
    .flatMap((enemy) => {
      const calls = arcsOf(ship, ship.facts.arcs).flatMap((arc) => callAttack(scene, ship, enemy, arc) ?? []);
      return minBy(calls.filter(mayReach), ({ measured }) => measured.distance) ?? [];
    });
