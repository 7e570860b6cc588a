import {
  adds,
  all,
  alsoUses,
  atRange,
  attacking,
  attackRoll,
  attacks,
  cancelsResults,
  changes,
  changesAll,
  DEFENDER,
  ENEMIES,
  fliesItAs,
  FOE,
  followUp,
  forAll,
  FRIENDS,
  gains,
  gladly,
  has,
  hit,
  holding,
  inArc,
  intercepts,
  isDealtCard,
  lasts,
  lends,
  locking,
  locksOn,
  may,
  mod,
  must,
  ofToken,
  on,
  onceARound,
  ONE_DAMAGE,
  onReveal,
  OTHER,
  ownActivation,
  primary,
  PRIMARY,
  removes,
  rerolls,
  rolledIn,
  shaped,
  SHIPS,
  some,
  spends,
  stressAtMost,
  suffers,
  TARGET,
  touching,
  uncancelledIn,
  withBearing,
  within,
} from '../../effects';
import type { CombatHooks, Effect, Side, Test } from '../../engine/abilities/abilities';
import { ACTION_STEP } from '../../engine/actions/actions';
import { sidewaysMoves } from '../../engine/actions/common-actions';
import { imperial } from './entries';

const silencesLocked = (side: Side): CombatHooks => ({
  forbidsMod: (fighter, by) => by.side !== side && locking(FOE)(fighter),
});

const isDefensive = (name: string): boolean => name === 'focus' || name === 'evade';

const inActionStep = all(
  ownActivation,
  has(({ marks }) => marks.includes(ACTION_STEP)),
);

const critWasCancelled: Test = (occasion) => rolledIn(occasion).crits > uncancelledIn(occasion).crits;

const cancelsForCard: Effect = {
  ...cancelsResults,
  possible: (occasion) => rolledIn(occasion).crits > 0,
  leaves: (_, rolled) => (rolled.crits > 0 ? ONE_DAMAGE : undefined),
};

export const IMPERIAL_PILOTS = [
  imperial('tiefighter/howlrunner', lends('otherFriends', attacking(mod(rerolls(1), primary, within(1, 1, OTHER))))),
  imperial('tiefighter/wampa', on('comparing', gladly(cancelsForCard, isDealtCard(DEFENDER)))),
  imperial(
    'tiefofighter/omegaace',
    attacking(mod(changesAll(['hit', 'focus', 'blank'], 'crit'), spends('focus'), spends('lock'))),
  ),
  imperial(
    'tiefofighter/epsilonleader',
    on('combatStart', must(forAll(FRIENDS, holding('stress', TARGET), within(1, 1), removes('stress', TARGET)))),
  ),
  imperial('tiefofighter/zetaace', alsoUses('barrelRoll', sidewaysMoves(2))),
  imperial('tiefofighter/omegaleader', {
    attacking: silencesLocked('attacking'),
    defending: silencesLocked('defending'),
  }),
  imperial('tiesffighter/quickdraw', on('shieldLost', may(onceARound, attacks(PRIMARY)))),
  imperial('tiesffighter/backdraft', attacking(mod(adds('crit'), inArc('rear')))),
  imperial('tieinterceptor/soontirfel', on('tokenGained', may(ofToken('stress'), gains('focus')))),
  imperial(
    'tieinterceptor/carnorjax',
    lends('enemies', {
      forbidsAction: (holder, { key }) => isDefensive(key) && within(1, 1, OTHER)(holder),
      withholds: (holder, cost) => (isDefensive(cost) && within(1, 1, OTHER)(holder) ? Infinity : 0),
    }),
  ),
  imperial('tieadvanced/darthvader', followUp({}, inActionStep, onceARound)),
  imperial('tieadvprototype/theinquisitor', { attackRange: ({ upgrade }, range) => (upgrade === null ? 1 : range) }),
  imperial(
    'tiedefender/colonelvessery',
    on('afterRoll', gladly(attackRoll, some(SHIPS, locking(DEFENDER, TARGET)), locksOn(DEFENDER))),
  ),
  imperial('tiedefender/countessryad', onReveal(shaped('straight'), lasts()), fliesItAs(withBearing({ F: 'K' }))),
  imperial('tiephantom/whisper', on('afterAttack', may(hit, gains('focus')))),
  imperial('firespray31/bobafett', onReveal(shaped('bank'), lasts()), fliesItAs(withBearing({ B: 'N', N: 'B' }))),
  imperial('firespray31/kathscarlet', on('diceCompared', must(critWasCancelled, gains('stress', DEFENDER)))),
  imperial(
    'lambdaclassshuttle/captainyorr',
    lends(
      'otherFriends',
      on('tokenComing', may(intercepts('stress', OTHER), stressAtMost(2), within(1, 2, OTHER), gains('stress'))),
    ),
  ),
  imperial('vt49decimator/rearadmiralchiraneau', attacking(mod(changes('focus', 'crit'), atRange(1, 2)))),
  imperial('vt49decimator/captainoicunn', on('maneuverExecuted', must(forAll(ENEMIES, touching(), suffers(TARGET))))),
];
