import {
  action,
  acts,
  addsToBar,
  atRange,
  attackDice,
  attackRoll,
  boosts,
  coloured,
  did,
  eachOf,
  exposes,
  fast,
  followUp,
  gains,
  holding,
  holdingAny,
  inArcAt,
  isDealtCard,
  losesShield,
  may,
  must,
  not,
  on,
  opted,
  opts,
  OTHER_SHIPS,
  performs,
  performsRed,
  picks,
  redAction,
  removes,
  revealed,
  rollsAlongBanks,
  rollsDie,
  showing,
  spends,
  stressed,
  TARGET,
  unstressed,
} from '../../effects';
import type { Ability, Clause, Test } from '../../engine/abilities/abilities';
import { equipped } from '../../engine/abilities/stats';
import { shipAbility } from './entries';
import { afterFullManeuver, anyManeuver, extraCalculate, FORE_OR_AFT, inSystemPhase, sensitiveControls } from './parts';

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
    on('actionPerformed', may(redAction, stressed, rollsDie, showing('hit', 'crit'), removes('stress'))),
  ),
  shipAbility(
    'explosionwithwings',
    on('gameStart', must(isDealtCard())),
    on('actionPerformed', may(did('slam'), removes('weaponsDisabled'), exposes())),
  ),
  shipAbility('versatileframe', addsToBar('boost', revealed(coloured('blue')))),
  shipAbility('experimentalscanners', { locksAt: (range) => range !== 1 }),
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
  shipAbility('vectoredcannons', FORE_OR_AFT, inSystemPhase(performsRed('boost', 'rotate'))),
  shipAbility('pursuitthrusters', inSystemPhase(performs('boost'))),
  shipAbility('intuitivecontrols', inSystemPhase(acts({ only: ['barrelRoll', 'boost'], difficulty: 'purple' }))),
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
      not(holdingAny(['deplete', 'strain'])),
      eachOf(['deplete', 'strain'], gains),
      performs('lock', 'barrelRoll'),
    ),
  ),
  shipAbility(
    'pinpointtractorarray',
    { turretArcs: ['front', 'right', 'left'] },
    afterFullManeuver(anyManeuver, gains('tractor'), performs('rotate')),
  ),
  shipAbility('modifiedfororganics', {
    harder: (_, { kind, speed }) => Number(kind === 'turn' && speed === 3) - Number(kind === 'bank' && speed >= 2),
  }),
  shipAbility('notchedstabilizers', {
    ignoresObstacles: (_, moment, { kind }) =>
      kind === 'asteroid' && (moment === 'maneuver' || moment === 'reposition'),
  }),
  shipAbility(
    'stygiumarray',
    on(
      'repositioned',
      may(({ action }) => action === 'decloak', performs('evade')),
    ),
    on('endPhase', may(not(holding('cloak')), spends('evade'), gains('cloak'))),
  ),
];
