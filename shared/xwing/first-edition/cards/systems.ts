import {
  actsUnderStress,
  adds,
  attacking,
  changes,
  coloured,
  DEFENDER,
  defending,
  does,
  flew,
  focusTurnsBlank,
  gladly,
  has,
  holdsAtMost,
  ignores,
  keeps,
  lasts,
  launchesBombs,
  locking,
  locksOn,
  may,
  mod,
  must,
  on,
  performs,
  primary,
  skipsActionStep,
  spends,
  theirs,
  thisRound,
  whole,
} from '../../effects';
import type { Ability } from '../../engine/abilities/abilities';
import type { Token } from '../../engine/core/vocabulary';
import { dialOf } from '../../engine/movement/dials';
import { checkDifficulty } from '../../engine/movement/difficulty';
import { upgrade } from './entries';

const holdsOne = (token: Token): Ability => whole(holdsAtMost(token, 1), keeps(token));

const beforeActionStep = has(({ revealed, marks }) => revealed && !marks.includes('action-step'));

const skipsStressCheck = does('skipsStressCheck', ({ game, self }) => game.cancel(checkDifficulty({ ship: self.id })));

/** Of its dial's maneuver, even after a SLAM. */
const checksStress = does('checksStress', ({ game, self }) => {
  const code = dialOf(game, self).find(({ printed }) => printed === self.dial)?.maneuver.code;
  game.next(checkDifficulty({ ship: self.id, code }));
});

/** System and tech upgrades. */
export const SYSTEMS = [
  upgrade('firecontrolsystem', on('afterAttack', gladly(locksOn(DEFENDER)))),
  upgrade('advtargetingcomputer', attacking({ ...mod(adds('crit'), primary, locking(DEFENDER)), bars: 'lock' })),
  upgrade('advancedsensors', on('beforeReveal', may(performs(), skipsActionStep))),
  upgrade('accuracycorrector', attacking(mod({ kind: 'replace', faces: ['hit', 'hit'] }))),
  upgrade(
    'collisiondetector',
    ignores('obstaclesInTheWay'),
    ignores('obstacleResult', ({ result }) => result === 'crit'),
  ),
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
    on('moved', may(flew(coloured('red', 'green')), beforeActionStep, lasts(), skipsStressCheck)),
    thisRound(on('actionStepEnd', must(checksStress))),
  ),
  upgrade('primedthrusters', actsUnderStress(2, 'boost', 'barrelRoll')),
  upgrade('sensorcluster', defending(mod(changes('blank', 'evade'), spends('focus')))),
];
