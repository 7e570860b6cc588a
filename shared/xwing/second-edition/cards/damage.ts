import type { Ability, Holder } from '../../game/abilities';
import { flip, flipLater, repair, startles } from '../../game/card-parts';
import { rollForDamage, suffer } from '../../game/damage';
import { replacedMark } from '../../game/dials';
import { maneuverOf } from '../../game/moves';
import { shipStep, type ShipStep } from '../../game/referee';
import { rollFor } from '../../game/rolls';
import type { DamageKind } from '../../game/rules';
import { gain } from '../../game/tokens';
import type { Word } from '../../game/vocabulary';
import { obstaclesHit } from '../maneuvers';
import { cardId, damageCard } from './entries';

/** The card is repaired first, so that the damage which it causes cannot set it off again. */
function damagesAndRepairs({ game, self: { id: ship }, source, damageCard: card }: Holder): void {
  game.next(flipLater({ ship, serial: card?.serial }), ...suffer(ship, 1, 0, source));
}

const stressOnHit: ShipStep<{ cause: Word }> = shipStep('stress-on-hit', (game, ship, { cause }) => {
  if (game.state.lastRoll.some((face) => face === 'hit' || face === 'crit')) gain(game, ship.id, 'stress', cause);
  return undefined;
});

const DECK: Readonly<Record<string, Ability>> = {
  directhit: { on: { dealtFaceup: { run: damagesAndRepairs } } },
  fuelleak: {
    action: repair,
    on: {
      critSuffered: {
        when: ({ damageCard: card, serial = 0 }) => (card?.serial ?? 0) < serial,
        run: damagesAndRepairs,
      },
    },
  },
  panickedpilot: startles(2),
  blindedpilot: {
    action: repair,
    attacking: { forbidsMod: (_, { side, pool, key }) => side === 'attacking' && pool === 'attack' && key !== 'force' },
  },
  woundedpilot: {
    action: repair,
    on: {
      actionPerformed: {
        run: ({ game, self: { id: ship }, source: cause }) =>
          game.next(rollFor({ ship, count: 1, cause }), stressOnHit({ ship, cause })),
      },
    },
  },
  stunnedpilot: {
    on: {
      maneuverExecuted: {
        when: ({ game, self }) => obstaclesHit(game, self).length > 0,
        run: ({ game, self, source }) => game.next(...suffer(self.id, 1, 0, source)),
      },
    },
  },
  consolefire: {
    action: repair,
    on: {
      beforeEngaging: {
        run: ({ game, self, source }) => game.next(...rollForDamage(self.id, 1, { hit: 'hit' }, source)),
      },
    },
  },
  damagedengine: { harder: ({ kind }) => Number(kind === 'turn') },
  weaponsfailure: { action: repair, attacking: { attackDice: () => -1 } },
  hullbreach: { action: repair, makesDamageCritical: () => true },
  structuraldamage: { defending: { defenseDice: () => -1 } },
  damagedsensorarray: {
    action: repair,
    forbidsAction: (_, action) => action.key !== 'focus' && action.damageCard === undefined,
  },
  loosestabilizer: {
    action: repair,
    on: {
      maneuverExecuted: {
        when: ({ self }) => self.flown !== null && maneuverOf(self.flown).kind !== 'straight',
        run: damagesAndRepairs,
      },
    },
  },
  disabledpowerregulator: {
    on: {
      beforeEngaging: { run: ({ game, self, source }) => gain(game, self.id, 'ion', source) },
      maneuverExecuted: { when: ({ self }) => self.marks.includes(replacedMark('ion')), run: flip },
    },
  },
};

const COUNTS: Partial<Record<string, number>> = { directhit: 5, fuelleak: 4 };

export const DAMAGE_CARDS = Object.entries(DECK).map(([name, ability]) => damageCard(name, ability));

export const DAMAGE_DECK = Object.keys(DECK).map((name): DamageKind => ({
  id: cardId('damage', name),
  count: COUNTS[name] ?? 2,
  weight: 1,
}));
