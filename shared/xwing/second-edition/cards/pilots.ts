import type { Holder } from '../../game/abilities';
import { freeAction, mayActFreely } from '../../game/actions';
import { changeCharges, hasCharge, spendCharge } from '../../game/charges';
import { maneuverOf } from '../../game/moves';
import { FORCE } from '../../game/setup';
import { tokensOf } from '../../game/state';
import { gain } from '../../game/tokens';
import { pilot, shipAbility } from './entries';

const flewBlueInFull = ({ self }: Holder): boolean =>
  self.flown !== null && maneuverOf(self.flown).difficulty === 'blue' && !self.path?.bumped;

export const PILOTS = [
  pilot('lukeskywalker', {
    on: {
      // It says "may", but nobody declines.
      becameDefender: { run: ({ game, self, source }) => changeCharges(game, self.id, FORCE, 1, source) },
    },
  }),
  pilot('wedgeantilles', { attacking: { defenseDice: () => -1 } }),
  pilot('maulermithel', { attacking: { attackDice: ({ attack }) => Number(attack.range === 1) } }),
  pilot('nightbeast', {
    on: {
      maneuverExecuted: {
        when: (holder) => flewBlueInFull(holder) && mayActFreely(holder, 'focus'),
        run: ({ game, self, source }) => game.next(freeAction({ ship: self.id, grantedBy: source, only: ['focus'] })),
      },
    },
  }),
  pilot('poedameron', {
    followUp: (holder) =>
      hasCharge(holder) ? { onlyWhite: true, difficulty: 'red', pay: () => spendCharge(holder) } : undefined,
  }),
  pilot('scorch', {
    on: {
      attackDeclared: {
        optional: true,
        when: ({
          game: {
            state: { attack },
          },
          self,
        }) => attack?.upgrade === null && attack.range > 0 && tokensOf(self, 'stress') === 0,
        run({ game, self, source, key }) {
          gain(game, self.id, 'stress', source);
          game.emit({ kind: 'attack-marked', use: key });
        },
      },
    },
    attacking: { attackDice: ({ attack, key }) => Number(attack.used.includes(key)) },
  }),
  pilot('longshot', {
    attacking: { attackDice: ({ attack }) => Number(attack.upgrade === null && attack.range === 3) },
  }),
];

export const SHIP_ABILITIES = [
  shipAbility('weaponhardpoint'),
  shipAbility('autothrusters', { followUp: () => ({ only: ['barrelRoll', 'boost'], difficulty: 'red' }) }),
  shipAbility('refinedgyrostabilizers', {
    turretArcs: ['front', 'rear'],
    followUp: () => ({ only: ['boost', 'rotate'], difficulty: 'red' }),
  }),
];
