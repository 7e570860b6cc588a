import { usedMark, type CombatHooks, type Holder } from '../../game/abilities';
import { freeAction, mayActFreely } from '../../game/actions';
import { tokensOf } from '../../game/state';
import { discardCard } from '../../game/tokens';
import { upgrade } from './entries';

const wasUsed = ({ self, key }: Holder): boolean => self.marks.includes(usedMark(key));

const rerollsFocusUnderStress: CombatHooks = {
  mod: { when: ({ self }) => tokensOf(self, 'stress') > 0, effect: { kind: 'reroll', from: ['focus'] } },
};

export const UPGRADES = [
  upgrade('bb8', {
    on: {
      dialRevealed: {
        optional: true,
        leadsToMove: true,
        onDial: ({ difficulty }) => difficulty === 'green',
        when: (holder) => mayActFreely(holder, 'barrelRoll'),
        run: ({ game, self, source }) =>
          game.next(freeAction({ ship: self.id, grantedBy: source, only: ['barrelRoll'] })),
      },
    },
  }),
  upgrade('r5x3', {
    outlastsCard: true,
    ignoresObstacles: wasUsed,
    on: { beforeReveal: { optional: true, when: (holder) => !wasUsed(holder), run: discardCard } },
  }),
  upgrade('wired', { attacking: rerollsFocusUnderStress, defending: rerollsFocusUnderStress }),
  upgrade('weaponsguidance', {
    attacking: { mod: { spends: ['focus'], effect: { kind: 'change', from: ['blank'], to: 'hit', most: 1 } } },
  }),
];
