import {
  any,
  atRange,
  ATTACKER,
  attacking,
  BLANK_OR_FOCUS,
  breaksLockOn,
  bumped,
  changes,
  declines,
  defending,
  did,
  discards,
  discardsAt,
  discardsIt,
  fast,
  flew,
  followUp,
  holding,
  inArc,
  lasts,
  lends,
  may,
  mod,
  must,
  not,
  on,
  onceARound,
  oneOf,
  onUpgrade,
  ordnance,
  OTHER,
  performs,
  rollsDie,
  rotatesTurret,
  SELF,
  shaped,
  showing,
  suffers,
  thisRound,
  touching,
  treatsAs,
} from '../../effects';
import type { Fighter } from '../../engine/abilities/abilities';
import type { DiceEffect } from '../../engine/attack/dice';
import { statOf } from '../../engine/abilities/stats';
import { upgrade } from './entries';
import { flewClear, stressfulFollowUp } from './parts';

const guided = (fighter: Fighter): DiceEffect =>
  statOf(fighter.game, fighter.self, 'attack') >= 3
    ? changes(['blank', 'focus', 'hit'], 'crit')
    : changes(BLANK_OR_FOCUS, 'hit');

export const MODIFICATIONS = [
  ...['engineupgrade', 'vectoredthrusters', 'hullupgrade', 'shieldupgrade', 'smugglingcompartment'].map((id) =>
    upgrade(id),
  ),
  upgrade(
    'autothrusters',
    defending(mod(changes('blank', 'evade'), any(atRange(3), not(inArc('firing', SELF, ATTACKER))))),
  ),
  upgrade('guidancechips', attacking(mod(guided, ordnance, onceARound))),
  upgrade('integratedastromech', on('cardComing', may(onUpgrade(['astromech'], discardsAt), discardsIt))),
  upgrade('lightweightframe', {
    defending: { lastDefenseDice: ({ attack }, count) => Number((attack.dice.attack?.length ?? 0) > count) },
  }),
  upgrade('stealthdevice', on('wasHit', must(discards))),
  upgrade('twinionenginemkii', treatsAs('green', shaped('bank'))),
  upgrade('longrangescanners', { locksAt: (range) => range >= 3 }),
  upgrade(
    'countermeasures',
    on('combatStart', may(discards, lasts(), oneOf(breaksLockOn(SELF), declines))),
    thisRound({ modifies: { agility: () => 1 } }),
  ),
  upgrade('advancedslam', followUp({ from: 'bar' }, did('slam'), flewClear())),
  upgrade('advancedcloakingdevice', on('afterAttack', may(not(holding('cloak')), performs('cloak')))),
  upgrade(
    'antipursuitlasers',
    lends(
      'enemies',
      on('maneuverExecuted', must(bumped(OTHER), touching(OTHER), rollsDie, showing('hit', 'crit'), suffers(OTHER))),
    ),
  ),
  upgrade('tacticaljammer', lends('enemies', { obstructs: true })),
  upgrade('experimentalinterface', stressfulFollowUp({ from: 'upgrades' })),
  upgrade('gyroscopictargeting', on('combatEnd', may(flew(fast), rotatesTurret))),
];
