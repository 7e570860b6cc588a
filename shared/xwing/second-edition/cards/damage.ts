import {
  attackDice,
  defenseDice,
  flew,
  flipsDown,
  gains,
  has,
  must,
  not,
  on,
  repairable,
  rollsDie,
  SELF,
  shaped,
  showing,
  suffers,
  suffersRoll,
  whole,
} from '../../effects';
import type { Ability } from '../../engine/abilities/abilities';
import { replacedMark } from '../../engine/movement/dials';
import type { DamageKind } from '../../engine/core/rules';
import { obstaclesHit } from '../maneuvers';
import { cardId, damageCard } from './entries';

/** The card is repaired first, so that the damage which it causes cannot set it off again. */
const damagesAndRepairs = [flipsDown, suffers()];

const PILOT_CARDS: Readonly<Record<string, Ability>> = {
  panickedpilot: on('dealtFaceup', must(gains('stress', SELF, 2), flipsDown)),
  blindedpilot: whole(repairable, {
    attacking: { forbidsMod: (_, { side, pool, key }) => side === 'attacking' && pool === 'attack' && key !== 'force' },
  }),
  woundedpilot: whole(repairable, on('actionPerformed', must(rollsDie, showing('hit', 'crit'), gains('stress')))),
  stunnedpilot: on(
    'maneuverExecuted',
    must(({ game, self }) => obstaclesHit(game, self).length > 0, suffers()),
  ),
};

const DECK: Readonly<Record<string, Ability>> = {
  directhit: on('dealtFaceup', must(...damagesAndRepairs)),
  fuelleak: whole(
    repairable,
    on(
      'critSuffered',
      must(({ damageCard: card, serial = 0 }) => (card?.serial ?? 0) < serial, ...damagesAndRepairs),
    ),
  ),
  ...PILOT_CARDS,
  consolefire: whole(repairable, on('beforeEngaging', must(suffersRoll({ hit: 'hit' })))),
  damagedengine: { harder: (_, { kind }) => Number(kind === 'turn') },
  weaponsfailure: whole(repairable, attackDice(-1)),
  hullbreach: whole(repairable, { makesDamageCritical: () => true }),
  structuraldamage: defenseDice(-1),
  damagedsensorarray: whole(repairable, { forbidsAction: (_, { key, damageCard: card }) => key !== 'focus' && !card }),
  loosestabilizer: whole(repairable, on('maneuverExecuted', must(not(flew(shaped('straight'))), ...damagesAndRepairs))),
  disabledpowerregulator: whole(
    on('beforeEngaging', must(gains('ion'))),
    on(
      'maneuverExecuted',
      must(
        has(({ marks }) => marks.includes(replacedMark('ion'))),
        flipsDown,
      ),
    ),
  ),
};

const COUNTS: Partial<Record<string, number>> = { directhit: 5, fuelleak: 4 };

export const DAMAGE_CARDS = Object.entries(DECK).map(([name, ability]) => damageCard(name, ability));

export const DAMAGE_DECK = Object.keys(DECK).map((name): DamageKind => ({
  id: cardId('damage', name),
  count: COUNTS[name] ?? 2,
  weight: 1,
  trait: name in PILOT_CARDS ? 'pilot' : 'ship',
}));
