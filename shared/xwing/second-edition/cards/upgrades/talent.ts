import {
  actsUnderStress,
  any,
  anyManeuver,
  attackDice,
  ATTACKER,
  attacking,
  attackOf,
  bearing,
  BLANK_OR_FOCUS,
  changes,
  chosenBy,
  coloured,
  crossed,
  declines,
  DEFENDER,
  defending,
  eitherSide,
  ENEMIES,
  exposes,
  firingPool,
  fixes,
  flips,
  friendlyDevices,
  fromArc,
  fully,
  gains,
  has,
  holding,
  inArc,
  inArcAt,
  inBullseye,
  inColour,
  isAction,
  lasts,
  lends,
  limited,
  locksOn,
  may,
  mod,
  must,
  nearObstacle,
  none,
  not,
  obstructed,
  on,
  opts,
  ordnance,
  OTHER,
  OTHER_FRIENDS,
  OTHER_SHIPS,
  otherSide,
  pays,
  performs,
  picks,
  primary,
  provided,
  recovers,
  rerolls,
  same,
  SELF,
  spends,
  spendsResult,
  stressed,
  suffers,
  TARGET,
  theirDefenseDice,
  theirs,
  thisRound,
  those,
  transfers,
  treatsActionAs,
  unshielded,
  variantOf,
  way,
  within,
  type Who,
} from '../../../effects';
import type { DiceMod, Occasion, Test } from '../../../engine/abilities/abilities';
import { statOf } from '../../../engine/abilities/stats';
import { forwardMoves } from '../../../engine/actions/common-actions';
import type { DiceEffect } from '../../../engine/attack/dice';
import { isFlying } from '../../../engine/core/state';
import { isAt, liesBetween, rangeToPiece } from '../../../engine/movement/measure';
import { upgrade } from '../entries';
import { afterFullManeuver, faceToFace, isTractored, outsideTheirArc, primaryFront, unstrained } from '../parts';

const skillOf =
  (who: Who) =>
  (occasion: Occasion): number =>
    statOf(occasion.game, who(occasion), 'skill');

const onlyBlanks: DiceMod = {
  ...mod(rerolls()),
  fits: (dice) => dice.length >= 2 && dice.every(({ face }) => face === 'blank'),
};

const likeMinded = (name: string): Test => any(limited(OTHER), bearing(name, OTHER));

const nearFriendlyDevice: Test = (occasion) => {
  const { game, self } = occasion;
  const remotes = game.onTable.filter(({ facts, seat }) => facts.remote && seat === self.seat);
  return (
    friendlyDevices(occasion).some((device) => isAt(game, rangeToPiece(game, OTHER(occasion), device), 0, 1)) ||
    remotes.some((each) => within(0, 1, OTHER, () => each)(occasion))
  );
};

const inTheWay = those(
  OTHER_SHIPS,
  not(same(TARGET, ATTACKER)),
  has((ship, occasion) => liesBetween(occasion.game, attackOf(occasion), ship), TARGET),
);

const aimsDeadeye = (effect: DiceEffect): DiceMod => mod(effect, primary, inBullseye, opts(), exposes(DEFENDER));

const tradition = chosenBy(
  DEFENDER,
  declines,
  way('focus', spends('focus', DEFENDER), flips),
  way('criticalDamage', suffers(DEFENDER, 1, 'crit'), flips),
);

export const TALENT_UPGRADES = [
  upgrade('experthandling'),
  upgrade('predator', attacking(mod(rerolls(1), primary, inBullseye))),
  upgrade('marksmanship', attacking(mod(changes('hit', 'crit'), inBullseye))),
  upgrade(
    'heroic',
    eitherSide(() => onlyBlanks),
  ),
  upgrade('fanatical', attacking(mod(changes('focus', 'hit'), primary, unshielded))),
  upgrade('fearless', attacking(mod(changes(BLANK_OR_FOCUS, 'hit'), primaryFront, faceToFace))),
  upgrade('trickshot', attackDice(1, obstructed)),
  upgrade('outmaneuver', theirDefenseDice(-1, fromArc('front'), outsideTheirArc)),
  upgrade(
    'lonewolf',
    eitherSide(() => mod(rerolls(1), pays(), none(OTHER_FRIENDS, within(0, 2)))),
  ),
  upgrade(
    'elusive',
    defending(mod(rerolls(1), pays())),
    on('maneuverExecuted', must(fully(coloured('red')), recovers())),
  ),
  upgrade(
    'saturationsalvo',
    attacking(theirs(mod({ kind: 'reroll', most: 2, exactly: true }, ordnance, pays(1, firingPool)))),
  ),
  upgrade('deadeyeshot', attacking(aimsDeadeye(spendsResult('hit')), aimsDeadeye(changes('crit', 'hit')))),
  upgrade(
    'notorious',
    on('afterDefending', may(pays(), inArc('firing'), gains('strain', ATTACKER))),
    attacking(mod(rerolls(1, 'blank'), holding('strain', DEFENDER))),
  ),
  upgrade(
    'dedicated',
    lends(
      'otherFriends',
      defending(
        mod(rerolls(1, 'blank'), unstrained, likeMinded('dedicated'), inArcAt('side', 0, 2, OTHER), gains('strain')),
      ),
    ),
  ),
  upgrade(
    'treacherous',
    defending(theirs(mod(spendsResult('crit', 'hit'), pays(), picks(inTheWay), gains('strain', TARGET)))),
    lends('otherShips', on('destroyed', must(recovers(), within(0, 3, OTHER)))),
  ),
  upgrade(
    'disciplined',
    lends(
      'otherFriends',
      on('destroyed', may(likeMinded('disciplined'), within(0, 3, OTHER), performs('lock', 'barrelRoll'))),
    ),
  ),
  upgrade(
    'swarmtactics',
    on(
      'combatStart',
      may(
        picks(OTHER_FRIENDS),
        (occasion) => skillOf(TARGET)(occasion) !== skillOf(SELF)(occasion),
        within(1, 1),
        lasts(TARGET, skillOf(SELF)),
      ),
    ),
    thisRound(fixes('skill', ({ amount = 0 }) => amount)),
  ),
  upgrade('debrisgambit', treatsActionAs('white', isAction('evade'), inColour('red'), nearObstacle)),
  upgrade('daredevil', variantOf('boost', { difficulty: 'red', moves: forwardMoves('1TW', '1YW') })),
  upgrade(
    'feedbackping',
    lends('otherShips', on('maneuverExecuted', may(nearFriendlyDevice, locksOn(OTHER, SELF, true)))),
  ),
  upgrade(
    'starbirdslash',
    afterFullManeuver(
      anyManeuver,
      picks(ENEMIES),
      crossed(TARGET),
      gains('strain', TARGET),
      provided(inArcAt('firing', 0, 3, SELF, TARGET)),
      gains('strain'),
    ),
  ),
  upgrade(
    'ensnare',
    on(
      'activationPhaseEnd',
      may(has(isTractored), picks(OTHER_SHIPS), inArcAt('turret', 0, 1), transfers('tractor', SELF, TARGET)),
    ),
  ),
  upgrade(
    'proudtradition',
    actsUnderStress(2, 'focus'),
    on('afterAttack', must(stressed, has(isFlying, DEFENDER), tradition)),
    otherSide(treatsActionAs('red', isAction('focus'))),
  ),
];
