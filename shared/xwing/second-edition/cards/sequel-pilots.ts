import {
  addsToBar,
  all,
  ALL,
  any,
  anyManeuver,
  AS_RED,
  assigns,
  atRange,
  attackDice,
  attacking,
  attacks,
  bearing,
  coloured,
  comingCard,
  DEFENDER,
  defenseDice,
  did,
  does,
  during,
  eachOf,
  ENEMIES,
  exposes,
  focusedThisRound,
  followUp,
  FRIENDS,
  gains,
  gladly,
  has,
  holding,
  ifAble,
  ignores,
  inArcAt,
  isManeuver,
  lasts,
  lends,
  may,
  mod,
  must,
  not,
  numberOf,
  ofToken,
  on,
  oneOf,
  onReveal,
  opted,
  opts,
  OTHER,
  OTHER_FRIENDS,
  OTHER_SHIPS,
  pays,
  performs,
  picks,
  primary,
  PRIMARY,
  removes,
  repeatedly,
  SELF,
  shaped,
  some,
  spends,
  spendsResult,
  stressAtMost,
  stressed,
  suffers,
  TARGET,
  thisRound,
  transfers,
  treatsAs,
  unstressed,
  way,
  wayForEach,
  within,
} from '../../effects';
import { turnFaceup } from '../../engine/damage/damage';
import { cardId, condition, pilot } from './entries';
import { afterFullManeuver, GREEN_TOKENS, sensitiveControls } from './parts';

const turnsItFaceup = does('turnsItFaceup', (occasion) =>
  occasion.game.next(turnFaceup({ ship: OTHER(occasion).id, serial: occasion.serial ?? 0, coming: true })),
);

const threats = numberOf(ENEMIES, inArcAt('front', 0, 3, SELF, TARGET));

const PRIMED = cardId('condition', 'primedforspeed');

const mayBePrimed = all(
  has(
    ({ facts }) =>
      ['tiefofighter', 'tiesffighter'].includes(facts.type.id) &&
      !facts.upgrades.some(({ slot }) => slot === 'modification'),
    TARGET,
  ),
  not(bearing('primedforspeed', TARGET)),
  (occasion) => numberOf(FRIENDS, bearing('primedforspeed', TARGET))(occasion) < 3,
);

/** The Resistance and the First Order. */
export const SEQUEL_PILOTS = [
  pilot('poedameron', followUp({ onlyWhite: true, difficulty: 'red' }, pays())),
  pilot(
    'poedameron-scavengedyt1300',
    onReveal(anyManeuver, pays(), lasts()),
    thisRound(ignores('obstacle', during('maneuver'))),
    afterFullManeuver(
      anyManeuver,
      pays(2),
      oneOf(way('boost', performs('boost')), way('barrelRoll', performs('barrelRoll', AS_RED), ifAble(exposes()))),
    ),
  ),
  pilot('lulolampar', attackDice(1, primary, stressed), defenseDice(-1, stressed)),
  pilot(
    'niennunb',
    on('tokenGained', may(ofToken('stress'), removes('stress'), some(ENEMIES, inArcAt('front', 0, 1)))),
  ),
  pilot('elloasty', treatsAs('white', shaped('tallon'), isManeuver(coloured('red')), stressAtMost(2))),
  pilot('bb8', sensitiveControls),
  pilot(
    'coruskapellim',
    on(
      'beforeEngaging',
      may(
        picks(OTHER_SHIPS),
        inArcAt('firing', 0, 1),
        eachOf(GREEN_TOKENS, (token) => transfers(token, TARGET, SELF)),
      ),
    ),
  ),

  pilot(
    'scorch',
    on('attackDeclared', gladly(primary, atRange(1, 3), unstressed, opts(), gains('stress'))),
    attackDice(1, opted()),
  ),
  pilot('longshot', attackDice(1, primary, atRange(3))),
  pilot('quickdraw', on('shieldLost', may(pays(), attacks(PRIMARY)))),
  pilot('commandermalarus', on('combatStart', may(pays(), gains('stress'), lasts())), focusedThisRound),
  pilot(
    'kyloren-tiewiwhispermodifiedinterceptor',
    lends(
      'enemies',
      on(
        'cardComing',
        may(
          comingCard(({ faceup }) => !faceup),
          spends('force'),
          inArcAt('bullseye', 0, 3, OTHER),
          turnsItFaceup,
        ),
      ),
    ),
  ),
  pilot(
    'scorch-tiesebomber',
    lends(
      'friends',
      attacking(mod(spendsResult('hit'), primary, within(0, 1, OTHER), opts())),
      on('afterAttack', must(opted(), gains('strain', DEFENDER))),
    ),
  ),
  pilot(
    'whirlwind',
    on(
      'beforeEngaging',
      may(
        any(holding('jam'), (occasion) => threats(occasion) > 0),
        ifAble(removes('jam', SELF, ALL)),
        ifAble(gains('focus', SELF, threats)),
      ),
    ),
  ),
  pilot(
    'lingaava',
    on(
      'gameStart',
      must(assigns(PRIMED, SELF), repeatedly(wayForEach(OTHER_FRIENDS, null, mayBePrimed, assigns(PRIMED, TARGET)))),
    ),
  ),
  condition(
    'primedforspeed',
    addsToBar('slam'),
    on('actionPerformed', must(did('slam'), removes('weaponsDisabled'), suffers())),
  ),
];
