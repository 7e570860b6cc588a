import type { Ability, Effect, Grant, Occasion } from '../engine/abilities/abilities';
import { leaveLasting } from '../engine/abilities/tokens';
import { freeAction, loseActionStep, mayAct } from '../engine/actions/actions';
import { offerTurretArcs } from '../engine/actions/common-actions';
import { endAftermath } from '../engine/attack/attack';
import { bonusAttack, offerBonusAttacks, type BonusAttack } from '../engine/attack/targets';
import { hasTurret } from '../engine/attack/weapons';
import { isOpen } from '../engine/core/prompt';
import { isFlying } from '../engine/core/state';
import type { ActionId } from '../engine/core/vocabulary';
import { forbids } from './answers';
import { thisRound } from './entry';
import { lastingOf } from './memory';
import { SELF, type Who } from './who';
import { does, named } from './words';

// Actions and attacks that a card allows.

const MOVING: readonly ActionId[] = ['barrelRoll', 'boost', 'slam'];

export const AS_RED: Grant = { difficulty: 'red' };
export const EVEN_STRESSED: Grant = { evenStressed: true };

/** Any action, or one of those that are named. The other parts say on what terms, and which ship if not its own. */
export function performs(...parts: (ActionId | Grant | Who)[]): Effect {
  const only = parts.filter((part) => typeof part === 'string');
  const who = parts.find((part) => typeof part === 'function') ?? SELF;
  const grant = parts
    .filter((part) => typeof part === 'object')
    .reduce<Grant>((terms, more) => ({ ...terms, ...more }), only.length > 0 ? { only } : {});
  return {
    word: named('performs', only, who),
    leadsToMove: grant.only?.some((id) => MOVING.includes(id)) ?? true,
    possible: (occasion) => isFlying(who(occasion)) && mayAct(occasion.game, who(occasion), grant),
    run: (occasion) =>
      occasion.game.next(freeAction({ ...grant, ship: who(occasion).id, grantedBy: occasion.source, agreed: true })),
  };
}

export const skipsActionStep = does('skipsActionStep', ({ game, self, source }) =>
  game.next(loseActionStep({ ship: self.id, cause: source })),
);

type Bonus = BonusAttack | ((occasion: Occasion) => BonusAttack);

/** During an attack, it comes when that is over. */
export function attacks(bonus: Bonus = {}, who = SELF): Effect {
  const termsOf = (occasion: Occasion): BonusAttack => (typeof bonus === 'function' ? bonus(occasion) : bonus);
  return {
    word: named('attacks', who),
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
      declared: [leaveLasting({ ship: who(occasion).id, lasting: lastingOf(occasion) })],
    }),
    who,
  );

export const noMoreAttacks: Ability = thisRound(forbids('attack'));

/** To another arc. */
export const rotatesTurret: Effect = {
  word: 'rotatesTurret',
  ways: ({ game, self }) =>
    (hasTurret(self) ? offerTurretArcs(game, self) : [])
      .filter(({ current }) => !current)
      .map(({ id, label, take }) => ({ id, label, run: () => take({ kind: 'choose', option: id }) })),
};
