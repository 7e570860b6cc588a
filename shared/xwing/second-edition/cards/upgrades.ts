import type { Fighter } from '../../game/abilities';
import { isInArc } from '../../game/measure';
import { gain } from '../../game/tokens';
import type { Pool } from '../../game/vocabulary';
import { upgrade } from './entries';

const inBullseye = ({ game, self, attack }: Fighter): boolean =>
  isInArc(game, self, game.ship(attack.defender), 'bullseye');

const isPrimary = ({ attack }: Fighter): boolean => attack.upgrade === null;

const onlyBlanks =
  (pool: Pool) =>
  ({ attack }: Fighter): boolean => {
    const dice = attack.dice[pool];
    // Dice that are modified on the table are not seen.
    return !dice || (dice.length >= 2 && dice.every(({ face }) => face === 'blank'));
  };

export const UPGRADES = [
  upgrade('predator', {
    attacking: {
      mod: { when: (fighter) => isPrimary(fighter) && inBullseye(fighter), effect: { kind: 'reroll', most: 1 } },
    },
  }),
  upgrade('marksmanship', {
    attacking: { mod: { when: inBullseye, effect: { kind: 'change', from: ['hit'], to: 'crit', most: 1 } } },
  }),
  upgrade('heroic', {
    attacking: { mod: { when: onlyBlanks('attack'), effect: { kind: 'reroll' } } },
    defending: { mod: { when: onlyBlanks('defense'), effect: { kind: 'reroll' } } },
  }),
  upgrade('fanatical', {
    attacking: {
      mod: {
        when: (fighter) => isPrimary(fighter) && fighter.self.shields === 0,
        effect: { kind: 'change', from: ['focus'], to: 'hit', most: 1 },
      },
    },
  }),
  upgrade('advancedoptics', {
    attacking: { mod: { spends: ['focus'], effect: { kind: 'change', from: ['blank'], to: 'hit', most: 1 } } },
  }),
  upgrade('shieldupgrade'),
  upgrade('r4astromech', {
    harder: ({ kind, speed }) => (speed <= 2 && (kind === 'straight' || kind === 'bank' || kind === 'turn') ? -1 : 0),
  }),
  upgrade('perceptivecopilot', {
    on: {
      actionPerformed: {
        when: ({ action }) => action === 'focus',
        run: ({ game, self, source }) => gain(game, self.id, 'focus', source),
      },
    },
  }),
];
