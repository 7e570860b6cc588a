import {
  acquiresLock,
  ALL,
  anyManeuver,
  AS_RED,
  ATTACKER,
  attacking,
  basic,
  beforeFlying,
  changes,
  coloured,
  DEFENDER,
  defending,
  did,
  discardsDamage,
  ENEMIES,
  EVEN_STRESSED,
  firesOnFriends,
  fliesAs,
  flips,
  followUp,
  FRIENDS,
  fully,
  gains,
  hardens,
  holdsAtMost,
  ifRerolled,
  ignores,
  inArc,
  inArcAt,
  isBomb,
  isDefender,
  lasts,
  lends,
  locking,
  may,
  mod,
  must,
  not,
  notYetDropped,
  numberOf,
  on,
  onceARound,
  onReveal,
  OTHER_FRIENDS,
  otherSide,
  pays,
  performs,
  picks,
  placesAny,
  removes,
  rerolls,
  SELF,
  SHIPS,
  some,
  spends,
  suffers,
  TARGET,
  theirs,
  thisRound,
  transfers,
  whole,
  within,
} from '../../../effects';
import type { Ability, Occasion, Test } from '../../../engine/abilities/abilities';
import { attacksOf } from '../../../engine/attack/targets';
import { PHASES } from '../../../engine/core/vocabulary';
import { isOnObstacle } from '../../../engine/movement/obstacles';
import { upgrade } from '../entries';
import { afterFullManeuver, harderBy, inSystemPhase } from '../parts';
import { charged, easesOnReveal, removesRedOrOrange, turnsDial } from './equipment-parts';

const phaseNow = ({ game }: Occasion): number => PHASES.indexOf(game.state.phase);

const inThatPhase: Test = (occasion) => occasion.amount === phaseNow(occasion);

const hinderedByObstacle: Test = ({ game, self }) =>
  isOnObstacle(game, self) || attacksOf(game, self).some(({ shot, doubtful }) => shot?.obstructed === true || doubtful);

const rerollsForLocked = mod(rerolls(1), locking(ATTACKER));

/** `executed` is what counts as a maneuver for it. */
const goesErratic = (...executed: Test[]): Ability =>
  whole(
    on('maneuverExecuted', may(...executed, pays(), performs('evade', AS_RED, EVEN_STRESSED))),
    on('endPhase', must(not(charged), flips)),
    otherSide(on('maneuverExecuted', must(...executed, picks(SHIPS), within(0, 1), gains('jam', TARGET)))),
  );

export const ASTROMECH_UPGRADES = [
  upgrade('r3astromech 8133111c', holdsAtMost('lock', 2), on('actionPerformed', may(did('lock'), acquiresLock()))),
  upgrade(
    'r4astromech aa88a611',
    hardens(-1, ({ speed }) => speed <= 2, basic),
  ),
  upgrade(
    'r4pastromech 18b26600',
    easesOnReveal((maneuver) => basic(maneuver) && coloured('white', 'red')(maneuver)),
  ),
  upgrade('r4p17 fb10d994', afterFullManeuver(coloured('red'), pays(), performs(EVEN_STRESSED))),
  upgrade(
    'q7astromech e24c0f3d',
    ignores('obstaclesInTheWay', ({ move }) => move !== 'decloak'),
  ),
  upgrade('bb8 b617eea4', inSystemPhase(pays(), performs('barrelRoll', 'boost'))),
  upgrade(
    'bb8-evacuationofdqar 4093197c',
    inSystemPhase(pays(), performs('barrelRoll', 'boost')),
    on('beforeEngaging', may(pays(), gains('strain'), removes('weaponsDisabled'))),
  ),
  upgrade('bbastromech 882ea912', inSystemPhase(pays(), performs('barrelRoll'))),
  upgrade(
    'r5x3 09635ab8',
    on(
      'beforeActivating',
      may(({ game }) => game.state.obstacles.length > 0, pays(), lasts(SELF, phaseNow)),
    ),
    on('beforeEngaging', may(hinderedByObstacle, pays(), lasts(SELF, phaseNow))),
    thisRound(ignores('obstacle', inThatPhase)),
  ),
  upgrade(
    'm9g8 a1a8cccc',
    lends('otherFriends', attacking(rerollsForLocked)),
    lends('friends', defending(theirs(rerollsForLocked))),
  ),
  upgrade('r4b11 0cc8109f', attacking(theirs(mod(rerolls(), removesRedOrOrange(DEFENDER))))),
  upgrade('r2c4 0e861260', attacking(mod(changes('focus', 'hit'), spends('evade')))),
  upgrade(
    'r6d8 2650bc30',
    attacking(mod(rerolls(numberOf(FRIENDS, within(0, 3), inArcAt('bullseye', 0, 3, DEFENDER, TARGET))))),
  ),
  upgrade('r2ha d5920ece', defending(mod(rerolls(), spends('lock')))),
  upgrade('r7a7 f3d99dbc', attacking(mod(changes('hit', 'crit'), pays()))),
  upgrade(
    'watchfulastromech a0368e28',
    followUp(
      { only: ['calculate'], ...AS_RED },
      did('reload', 'rotate'),
      some(ENEMIES, inArcAt('firing', 0, 3, SELF, TARGET)),
    ),
  ),
  upgrade('preciseastromech-battleofyavin f3a1f141', followUp({ only: ['lock'], ...AS_RED }, pays())),
  upgrade('targetingastromech-battleofyavin 15a810f8', followUp({ only: ['rotate'], ...AS_RED }, did('lock'))),
  upgrade('r2a3-battleoverendor 13bfe02e', on('actionPerformed', may(pays(), acquiresLock()))),
  upgrade(
    'r2a6 dd3006a6',
    turnsDial((from, to) => to.kind === from.kind && to.side === from.side && Math.abs(to.speed - from.speed) === 1),
  ),
  upgrade(
    'r4p44 8f5e668c',
    on('maneuverExecuted', must(fully(coloured('red')), some(ENEMIES, inArcAt('bullseye', 0, 3)), gains('calculate'))),
  ),
  upgrade('c110p e531dff7', goesErratic(fully())),
  upgrade('c110p-legacy c24a72d9', goesErratic()),
  upgrade(
    'l4er5 0e490fc4',
    on('combatStart', may(picks(OTHER_FRIENDS), transfers('calculate', SELF, TARGET), inArcAt('firing', 0, 3))),
  ),
  upgrade(
    'r4p17-siegeofcoruscant 9f2ba080',
    on('cardComing', may(not(isDefender), pays(), discardsDamage, gains('strain'))),
  ),
  upgrade(
    'stabilizingastromech-battleoverendor 3647cd92',
    afterFullManeuver(anyManeuver, pays(), performs({ onlyWhite: true }, EVEN_STRESSED)),
  ),
  upgrade('modifiedr4punit-battleoverendor 73ce0742', easesOnReveal(coloured('red'))),
  upgrade(
    'blacksquadronr4-evacuationofdqar c20da058',
    afterFullManeuver(coloured('blue'), pays(), removes('stress', SELF, ALL)),
  ),
  upgrade('r5tk 4dea6317', firesOnFriends),
  upgrade('genius 95c0ae15', afterFullManeuver(anyManeuver, notYetDropped, placesAny(isBomb))),
  upgrade(
    'r5p8 d9c78934',
    attacking(mod(rerolls(1), pays(), inArc('front'))),
    ifRerolled('crit', suffers(SELF, 1, 'crit')),
  ),
  upgrade(
    'r0astromech-evacuationofdqar 30411d7d',
    onReveal((maneuver) => basic(maneuver) && coloured('white', 'red')(maneuver), lasts()),
    thisRound(
      fliesAs(({ code }) => harderBy(-1, code)),
      on('difficultyChecked', must(onceARound, gains('strain'))),
    ),
  ),
  upgrade('bb8-legacy 62f2a773', beforeFlying(coloured('blue'), pays(), performs('barrelRoll', 'boost'))),
  upgrade('bbastromech-legacy 8210288b', beforeFlying(coloured('blue'), pays(), performs('barrelRoll'))),
];
