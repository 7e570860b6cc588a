import type { Arc } from '../../geometry/arcs';
import { MAX_RANGE } from '../../geometry/range';
import type { Referee } from '../game/referee';
import type { Weapon } from '../game/rules';
import type { ShipState } from '../game/state';
import { statOf } from '../game/stats';
import { discardCard, holds, spend } from '../game/tokens';
import { term } from '../game/vocabulary';

/** A turret measures between the closest points, even when the target is in the printed arc. */
function primaryArcs({ facts: { arcs }, mobileArc }: ShipState): Arc[] {
  if (arcs.includes('all')) return ['all'];
  return [...new Set(arcs.flatMap((arc) => (arc === 'bullseye' ? [] : [arc === 'mobile' ? mobileArc : arc])))];
}

/** Discarded ones too: the attack that used a card up still needs its dice. */
export function weaponsOf(game: Referee, self: ShipState): Weapon[] {
  const primary: Weapon = {
    upgrade: null,
    source: term('primaryWeapon'),
    dice: statOf(game, self, 'attack'),
    minRange: 1,
    maxRange: MAX_RANGE,
    arcs: primaryArcs(self),
    lacks: () => undefined,
    pay: () => undefined,
  };
  const secondary = self.facts.upgrades.flatMap(({ id, weapon }, upgrade): Weapon[] => {
    if (!weapon) return [];
    const { dice, minRange, maxRange, turret, requires, spends, discards } = weapon;
    const source = { card: id };
    return [
      {
        upgrade,
        source,
        dice,
        minRange,
        maxRange,
        arcs: [turret ? 'all' : 'front'],
        lacks: (defender) =>
          requires && !holds(self, requires, defender.id) ? { code: 'needs', source: term(requires) } : undefined,
        pay(defender) {
          if (requires && spends) spend(game, self.id, requires, defender.id, source);
          if (discards) discardCard({ game, self, source, upgrade, key: `upgrade${upgrade}` });
        },
      },
    ];
  });
  return [primary, ...secondary];
}
