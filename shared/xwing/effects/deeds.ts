import type { Ability, Effect, Grant, Occasion } from '../engine/abilities/abilities';
import { freeAction, loseActionStep, mayAct } from '../engine/actions/actions';
import { endAftermath } from '../engine/attack/attack';
import { offerTurretArcs } from '../engine/actions/common-actions';
import { isOpen } from '../engine/core/prompt';
import { isFlying } from '../engine/core/state';
import { bonusAttack, offerBonusAttacks, type BonusAttack } from '../engine/attack/targets';
import { leaveMark } from '../engine/abilities/tokens';
import type { ActionId } from '../engine/core/vocabulary';
import { hasTurret } from '../engine/attack/weapons';
import { does } from './choices';
import { lastingMarkOf } from './memory';
import { SELF } from './who';

// Actions and attacks that a card allows.

const MOVING: readonly ActionId[] = ['barrelRoll', 'boost', 'slam'];

/** Any action, unless the grant says otherwise. */
export const acts = (grant: Grant = {}, who = SELF): Effect => ({
  leadsToMove: grant.only?.some((id) => MOVING.includes(id)) ?? true,
  possible: (occasion) => isFlying(who(occasion)) && mayAct(occasion.game, who(occasion), grant),
  run: (occasion) =>
    occasion.game.next(freeAction({ ...grant, ship: who(occasion).id, grantedBy: occasion.source, agreed: true })),
});

/** One of these actions. */
export const performs = (...only: ActionId[]): Effect => acts({ only });
export const performsRed = (...only: ActionId[]): Effect => acts({ only, difficulty: 'red' });

export const skipsActionStep = does(({ game, self, source }) =>
  game.next(loseActionStep({ ship: self.id, cause: source })),
);

type Bonus = BonusAttack | ((occasion: Occasion) => BonusAttack);

/** During an attack, it comes when that is over. */
export function attacks(bonus: Bonus = {}, who = SELF): Effect {
  const termsOf = (occasion: Occasion): BonusAttack => (typeof bonus === 'function' ? bonus(occasion) : bonus);
  return {
    possible: (occasion) =>
      isFlying(who(occasion)) && offerBonusAttacks(occasion.game, who(occasion), termsOf(occasion)).some(isOpen),
    run(occasion) {
      const { game, source: cause } = occasion;
      const pending = bonusAttack({ ...termsOf(occasion), ship: who(occasion).id, cause });
      if (game.state.attack) game.before(endAftermath({}), pending);
      else game.next(pending);
    },
  };
}

export const PRIMARY: BonusAttack = { weapon: 'primary' };
export const PRIMARY_REAR: BonusAttack = { weapon: 'primary', arc: 'rear' };

/** The card's `thisRound` begins once the attack is declared. */
export const lastAttack = (bonus: (occasion: Occasion) => BonusAttack, who = SELF): Effect =>
  attacks(
    (occasion) => ({
      ...bonus(occasion),
      declared: [leaveMark({ ship: who(occasion).id, mark: lastingMarkOf(occasion) })],
    }),
    who,
  );

export const noMoreAttacks: Ability = { thisRound: { forbidsAttack: () => true } };

/** To another arc. */
export const rotatesTurret: Effect = {
  ways: ({ game, self }) =>
    (hasTurret(self) ? offerTurretArcs(game, self) : [])
      .filter(({ current }) => !current)
      .map(({ id, label, take }) => ({ id, label, run: () => take({ kind: 'choose', option: id }) })),
};
