import type { CombatHooks, Holder } from '../../game/abilities';
import { isAt, rangeBetween } from '../../game/measure';
import { tokensOf, type ShipState } from '../../game/state';
import { lose } from '../../game/tokens';
import type { Face } from '../../game/vocabulary';
import { pilot } from './entries';

const turnsFocusInto = (to: Face): CombatHooks => ({
  mod: { when: ({ self }) => tokensOf(self, 'focus') > 0, effect: { kind: 'change', from: ['focus'], to, most: 1 } },
});

const stressedFriendsNearby = ({ game, self }: Holder): ShipState[] =>
  game.flying.filter(
    (ship) =>
      ship.seat === self.seat &&
      tokensOf(ship, 'stress') > 0 &&
      (ship === self || isAt(game, rangeBetween(game, self, ship), 1)),
  );

export const PILOTS = [
  pilot('rebel', 't70xwing', 'poedameron', { attacking: turnsFocusInto('hit'), defending: turnsFocusInto('evade') }),
  pilot('rebel', 't70xwing', 'blueace', { boosts: ['1TW', '1YW'] }),
  pilot('imperial', 'tiefofighter', 'omegaace', {
    attacking: {
      mod: { spends: ['focus', 'lock'], effect: { kind: 'change', from: ['hit', 'focus', 'blank'], to: 'crit' } },
    },
  }),
  pilot('imperial', 'tiefofighter', 'epsilonleader', {
    on: {
      combatStart: {
        when: (holder) => stressedFriendsNearby(holder).length > 0,
        run(holder) {
          for (const { id } of stressedFriendsNearby(holder)) lose(holder.game, id, 'stress', holder.source);
        },
      },
    },
  }),
  pilot('imperial', 'tiefofighter', 'zetaace', { barrelRolls: [2] }),
];
