import {
  acts,
  actsUnderStress,
  adds,
  attacking,
  changes,
  coloured,
  DEFENDER,
  defending,
  flew,
  focusTurnsBlank,
  gladly,
  has,
  keeps,
  lasts,
  launchesBombs,
  locking,
  locksOn,
  may,
  mod,
  on,
  primary,
  skipsActionStep,
  spends,
  theirs,
  thisRound,
  whole,
} from '../../effects';
import type { Ability } from '../../engine/abilities/abilities';
import { ACTION_STEP } from '../../engine/actions/actions';
import type { Token } from '../../engine/core/vocabulary';
import { upgrade } from './entries';

const holdsOne = (token: Token): Ability => whole({ mostTokens: { [token]: 1 } }, keeps(token));

const beforeActionStep = has(({ revealed, marks }) => revealed && !marks.includes(ACTION_STEP));

/** System and tech upgrades. */
export const SYSTEMS = [
  upgrade('firecontrolsystem', on('afterAttack', gladly(locksOn(DEFENDER)))),
  upgrade('advtargetingcomputer', attacking({ ...mod(adds('crit'), primary, locking(DEFENDER)), bars: 'lock' })),
  upgrade('advancedsensors', on('beforeReveal', may(acts(), skipsActionStep))),
  upgrade('accuracycorrector', attacking(mod({ kind: 'replace', faces: ['hit', 'hit'] }))),
  upgrade('collisiondetector', { crossesObstacles: () => true, ignoresObstacleCrits: () => true }),
  upgrade(
    'sensorjammer',
    defending(theirs(mod({ kind: 'change', from: ['hit'], to: 'focus', most: 1, then: 'noReroll' }))),
  ),
  upgrade('trajectorysimulator', launchesBombs),
  upgrade('weaponsguidance', focusTurnsBlank),
  upgrade('commrelay', holdsOne('evade')),
  upgrade('advancedoptics', holdsOne('focus')),
  upgrade(
    'patternanalyzer',
    on('moved', may(flew(coloured('red', 'green')), beforeActionStep, lasts())),
    thisRound({ checksStressLate: () => true }),
  ),
  upgrade('primedthrusters', actsUnderStress(2, 'boost', 'barrelRoll')),
  upgrade('sensorcluster', defending(mod(changes('blank', 'evade'), spends('focus')))),
];
