import type { Ability, Holder } from '../../game/abilities';
import { simply } from '../../game/actions';
import { flip, flipLater, repair, startles, type Entry } from '../../game/card-parts';
import { rollForDamage, suffer } from '../../game/damage';
import { maneuverOf } from '../../game/moves';
import { isOnObstacle } from '../../game/obstacles';
import { rollFor } from '../../game/rolls';
import type { DamageKind } from '../../game/rules';
import { gain } from '../../game/tokens';

const repairByRoll = simply(({ game, self: { id: ship }, source, damageCard }) =>
  game.next(rollFor({ ship, count: 1, cause: source }), flipLater({ ship, serial: damageCard?.serial, onHit: true })),
);

const fromNextRound = ({ game, damageCard }: Holder): boolean => game.state.round > (damageCard?.round ?? Infinity);

/** The deck of The Force Awakens core set: two of each card, and seven Direct Hits. */
const DECK: Readonly<Record<string, Ability>> = {
  directhit: {},
  blindedpilot: { forbidsAttack: () => true, on: { chanceToAttackPassed: { run: flip } } },
  damagedcockpit: { setsSkill: (holder) => (fromNextRound(holder) ? 0 : undefined) },
  shakenpilot: { forbidsManeuver: (_, { kind }) => kind === 'straight', on: { dialRevealed: { run: flip } } },
  stunnedpilot: {
    on: {
      maneuverExecuted: {
        when: ({ game, self }) => self.touching.length > 0 || isOnObstacle(game, self),
        run: ({ game, self, source }) => game.next(...suffer(self.id, 1, 0, source)),
      },
    },
  },
  consolefire: {
    action: repair,
    on: {
      combatStart: { run: ({ game, self, source }) => game.next(...rollForDamage(self.id, 1, { hit: 'hit' }, source)) },
    },
  },
  damagedengine: { difficulty: (_, { kind }) => (kind === 'turn' ? 'red' : undefined) },
  damagedsensorarray: { action: repairByRoll, forbidsAction: (_, action) => action.damageCard === undefined },
  loosestabilizer: {
    action: repair,
    on: {
      maneuverExecuted: {
        when: ({ self }) => self.flown !== null && maneuverOf(self.flown).difficulty === 'white',
        run: ({ game, self, source }) => gain(game, self.id, 'stress', source),
      },
    },
  },
  majorexplosion: {
    on: {
      dealtFaceup: {
        run: ({ game, self: { id: ship }, source, damageCard }) =>
          game.next(
            ...rollForDamage(ship, 1, { hit: 'crit' }, source),
            flipLater({ ship, serial: damageCard?.serial }),
          ),
      },
    },
  },
  majorhullbreach: { action: repair, dealsFaceup: fromNextRound },
  structuraldamage: { action: repairByRoll, modifies: { agility: () => -1 } },
  thrustcontrolfire: startles(1),
  weaponsfailure: { action: repairByRoll, attacking: { attackDice: () => -1 } },
};

export const DAMAGE_CARDS = Object.entries(DECK).map(([name, ability]): Entry => [`damage/${name}`, ability]);

export const DAMAGE_DECK = DAMAGE_CARDS.map(([id]): DamageKind =>
  id === 'damage/directhit' ? { id, count: 7, weight: 2 } : { id, count: 2, weight: 1 },
);
