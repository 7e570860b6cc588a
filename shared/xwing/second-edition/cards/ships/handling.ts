import {
  action,
  addsToBar,
  anyManeuver,
  AS_RED,
  atRange,
  attackDice,
  attackRoll,
  boosts,
  coloured,
  did,
  during,
  eachOf,
  exposes,
  fast,
  followUp,
  gains,
  hardens,
  holding,
  ignores,
  inArcAt,
  isDealtCard,
  losesShield,
  may,
  must,
  not,
  on,
  onlyTowards,
  opted,
  opts,
  OTHER_SHIPS,
  performs,
  picks,
  provided,
  reaches,
  redAction,
  removes,
  revealed,
  rolled,
  rollsAlongBanks,
  rollsDie,
  shaped,
  spends,
  stressed,
  TARGET,
  unstressed,
} from '../../../effects';
import type { Ability, Clause, Test } from '../../../engine/abilities/abilities';
import { BEYOND } from '../../../engine/abilities/queries';
import { equipped } from '../../../engine/abilities/stats';
import { shipAbility } from '../entries';
import { afterFullManeuver, extraCalculate, FORE_OR_AFT, inSystemPhase, sensitiveControls } from '../parts';

// The ship abilities of actions and maneuvers.

const grantedByUpgrade: Test = ({ self, action }) =>
  equipped(self).some(
    ({ slot, actions }) =>
      ['talent', 'illicit', 'modification'].includes(slot) && actions.some(({ id }) => id === action),
  );

const fullAndFast = (...clauses: Clause[]): Ability => afterFullManeuver(fast, ...clauses);

export const SHIP_HANDLING = [
  // These act while a squad is built.
  ...['weaponhardpoint', 'twinionengines'].map((id) => shipAbility(id)),

  shipAbility('autothrusters', followUp({ only: ['barrelRoll', 'boost'], difficulty: 'red' })),
  shipAbility('vectoredthrusters', followUp({ only: ['boost'], difficulty: 'red' })),
  shipAbility('refinedgyrostabilizers', FORE_OR_AFT, followUp({ only: ['boost', 'rotate'], difficulty: 'red' })),
  shipAbility('intuitiveinterface', followUp({ only: ['calculate'] }, grantedByUpgrade)),
  shipAbility('advanceddroidbrain', extraCalculate),
  shipAbility('lockedsfoils', on('actionPerformed', must(did('boost'), gains('deplete')))),
  shipAbility(
    'highstakes',
    on('actionPerformed', may(redAction, stressed, rollsDie, provided(rolled('hit', 'crit')), removes('stress'))),
  ),
  shipAbility(
    'explosionwithwings',
    on('gameStart', must(isDealtCard())),
    on('actionPerformed', may(did('slam'), removes('weaponsDisabled'), exposes())),
  ),
  shipAbility('versatileframe', addsToBar('boost', revealed(coloured('blue')))),
  shipAbility('experimentalscanners', reaches('lock', 0, 2, 3, BEYOND)),
  shipAbility('microthrusters', rollsAlongBanks),
  shipAbility(
    'spacetugtractorarray',
    action(
      picks(OTHER_SHIPS),
      inArcAt('front', 1, 1),
      gains('tractor', TARGET, (occasion) => (inArcAt('bullseye', 1, 1)(occasion) ? 2 : 1)),
    ),
  ),

  shipAbility('sensitivecontrols', sensitiveControls),
  shipAbility('vectoredcannons', FORE_OR_AFT, inSystemPhase(performs('boost', 'rotate', AS_RED))),
  shipAbility('pursuitthrusters', inSystemPhase(performs('boost'))),
  shipAbility('intuitivecontrols', inSystemPhase(performs('barrelRoll', 'boost', { difficulty: 'purple' }))),
  shipAbility('adaptiveailerons', on('beforeReveal', must(unstressed, boosts))),
  shipAbility('controlledailerons', on('beforeReveal', may(unstressed, boosts))),
  shipAbility('fullthrottle', fullAndFast(performs('evade'))),
  shipAbility(
    'chissengineering',
    fullAndFast(performs('lock')),
    on('beforeRoll', may(attackRoll, unstressed, atRange(2, 3), losesShield(), opts())),
    attackDice(1, opted()),
  ),
  shipAbility('finetunedcontrols', afterFullManeuver(anyManeuver, spends('force'), performs('boost', 'barrelRoll'))),
  shipAbility(
    'finetunedthrusters',
    afterFullManeuver(
      anyManeuver,
      not(holding(['deplete', 'strain'])),
      eachOf(['deplete', 'strain'], gains),
      performs('lock', 'barrelRoll'),
    ),
  ),
  shipAbility(
    'pinpointtractorarray',
    onlyTowards('turret', 'front', 'right', 'left'),
    afterFullManeuver(anyManeuver, gains('tractor'), performs('rotate')),
  ),
  shipAbility(
    'modifiedfororganics',
    hardens(1, shaped('turn'), fast),
    hardens(-1, shaped('bank'), ({ speed }) => speed >= 2),
  ),
  shipAbility(
    'notchedstabilizers',
    ignores('obstacle', during('maneuver', 'reposition'), ({ obstacle }) => obstacle.kind === 'asteroid'),
  ),
  shipAbility(
    'stygiumarray',
    on(
      'repositioned',
      may(({ action }) => action === 'decloak', performs('evade')),
    ),
    on('endPhase', may(not(holding('cloak')), spends('evade'), gains('cloak'))),
  ),
];
