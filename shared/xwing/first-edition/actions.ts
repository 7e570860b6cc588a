import type { Action, Holder } from '../game/abilities';
import { simply } from '../game/actions';
import { COMMON_ACTIONS, enemiesOf, offerShip, slam } from '../game/common-actions';
import type { Rules } from '../game/rules';
import type { ShipState } from '../game/state';
import { acquireLock, gain } from '../game/tokens';
import { term } from '../game/vocabulary';

const onEnemy =
  (range: number, act: (holder: Holder, enemy: ShipState) => void): Action =>
  (holder) =>
    enemiesOf(holder.game, holder.self).map((enemy) => offerShip(holder, enemy, [1, range], () => act(holder, enemy)));

function reload({ game, self }: Holder): void {
  for (const upgrade of self.discarded)
    if (['Torpedo', 'Missile'].includes(self.facts.upgrades[upgrade].slot))
      game.emit({ kind: 'upgrade-flipped', ship: self.id, upgrade, discarded: false });
  gain(game, self.id, 'weaponsDisabled', term('reload'));
}

export const FIRST_EDITION_ACTIONS: Rules['actions'] = {
  ...COMMON_ACTIONS,
  lock: onEnemy(3, ({ game, self }, enemy) => acquireLock(game, self.id, enemy.id, null)),
  slam: slam(({ granted }) => (granted ? { code: 'neverFree' } : undefined)),
  reload: simply(reload),
  jam: onEnemy(2, ({ game, source }, enemy) => gain(game, enemy.id, 'jam', source)),
};
