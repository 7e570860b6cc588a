import type { Maneuver } from '../../../geometry/dial';
import { sum } from '../../../numbers';
import {
  ALL,
  answers,
  any,
  anyManeuver,
  atRange,
  attackDice,
  attacking,
  bearing,
  breaksLockOn,
  byRule,
  byTurret,
  changes,
  coloured,
  DEFENDER,
  defending,
  did,
  does,
  eachOf,
  eitherSide,
  ENEMIES,
  EVEN_STRESSED,
  fast,
  fliesAs,
  FOE,
  followUp,
  forbidsDiceChange,
  FRIENDS,
  fromArc,
  gains,
  gladly,
  has,
  holding,
  inArcAt,
  lasts,
  lends,
  locking,
  locksOn,
  may,
  mayRollMore,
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
  pays,
  perDie,
  performs,
  picks,
  primary,
  primaryOrDefending,
  recovers,
  recoversForce,
  redAction,
  removes,
  repeatedly,
  rerolls,
  revealed,
  revealedBy,
  same,
  SELF,
  SHIPS,
  some,
  spends,
  TARGET,
  theirs,
  thisRound,
  transfers,
  wayForEach,
  within,
} from '../../effects';
import type { Ability, Effect, Occasion, Side, Test, Trigger } from '../../engine/abilities/abilities';
import { hasForce } from '../../engine/abilities/charges';
import { traitOf, turnFacedown, turnFaceup } from '../../engine/damage/damage';
import { damageOf, tokensOf } from '../../engine/core/state';
import { statOf } from '../../engine/abilities/stats';
import { cardId, pilot } from './entries';
import {
  afterFullManeuver,
  asSideslip,
  isTractored,
  outsideTheirArc,
  primaryFront,
  RED_TOKENS,
  unstrained,
} from './parts';
import { withRangeBonus } from '../../effects/common-rules';

const KEPT = ['focus', 'evade'] as const;

/** Each ship is chosen once. What lasts is the token's place in `KEPT`. */
const savesToken = (token: (typeof KEPT)[number]): Effect =>
  wayForEach(
    FRIENDS,
    token,
    holding(token, TARGET),
    within(0, 2),
    (occasion) => KEPT.every((_, place) => lasts(TARGET, place).possible?.(occasion)),
    spends('force'),
    lasts(TARGET, KEPT.indexOf(token)),
  );

const isObiWan = has(({ facts }) => facts.pilot.id.startsWith(cardId('pilot', 'obiwankenobi')), OTHER);

const outnumbered: Test = (occasion) =>
  numberOf(ENEMIES, within(0, 1, TARGET, OTHER))(occasion) >
  numberOf(FRIENDS, not(same(TARGET, OTHER)), within(0, 1, TARGET, OTHER))(occasion);

const redTokens = (occasion: Occasion): number =>
  sum(RED_TOKENS.map((token) => tokensOf(occasion.self, token))) + numberOf(SHIPS, locking(SELF, TARGET))(occasion);

/** Blinds the enemy ship, by how the two revealed maneuvers compare. */
const outflies = (test: (own: Maneuver, enemy: Maneuver) => boolean, ...tests: Test[]): Ability =>
  eitherSide(() =>
    theirs(
      mod(changes('focus', 'blank'), ...tests, (occasion) => {
        const [own, enemy] = [revealedBy(occasion.self), revealedBy(FOE(occasion))];
        return own !== undefined && enemy !== undefined && test(own, enemy);
      }),
    ),
  );

const hardness = ({ difficulty }: Maneuver): number => ['blue', 'white', 'red', 'purple'].indexOf(difficulty);

const deniesRangeBonus = (side: Side): Ability => forbidsDiceChange(side, byRule('rangeBonus'), opted());

/** Only a bonus that would help the enemy is worth the charge. */
const jamsRange = (helpsOther: Test, helpsItsFoe: Test): Trigger =>
  gladly(
    locking(OTHER),
    withRangeBonus,
    (occasion) => (OTHER(occasion).seat === occasion.self.seat ? helpsItsFoe : helpsOther)(occasion),
    within(1, 3, OTHER),
    pays(),
    opts(),
  );

const locksBullseye = [picks(ENEMIES), inArcAt('bullseye', 0, 3), locksOn(TARGET)];

const nearlyDown = has((ship, { game }) => statOf(game, ship, 'hull') - damageOf(ship) <= 2, DEFENDER);

const revealsDamage = does('revealsDamage', ({ game, self }) =>
  game.next(
    ...self.damage
      .filter(({ faceup }) => !faceup)
      .map(({ serial }) => turnFaceup({ ship: self.id, serial, coming: true })),
  ),
);

const regenerates = does('regenerates', ({ game, self }) => {
  for (const { id, serial } of self.damage) {
    if (id === cardId('damage', 'directhit') || traitOf(game, self, id) === 'pilot')
      game.emit({ kind: 'card-discarded', ship: self.id, serial });
    else turnFacedown(game, self.id, serial);
  }
});

/** The Republic and the Separatists. */
export const CLONE_WARS_PILOTS = [
  pilot(
    'ahsokatano',
    afterFullManeuver(anyManeuver, picks(FRIENDS), within(0, 1), spends('force'), performs(EVEN_STRESSED, TARGET)),
  ),
  pilot(
    'yoda',
    lends(
      'otherFriends',
      on('tokenSpent', may(ofToken('force'), spends('force'), within(0, 3, OTHER), recoversForce(OTHER))),
    ),
  ),
  pilot(
    'shaakti',
    on(
      'endPhase',
      may(has(hasForce), some(FRIENDS, holding(KEPT, TARGET), within(0, 2)), repeatedly(...KEPT.map(savesToken))),
    ),
    thisRound(
      answers(
        'limit.kept',
        (kept) => kept + 1,
        ({ amount = 0, token }) => token === KEPT[amount],
      ),
    ),
  ),
  pilot(
    'anakinskywalker-eta2actis',
    lends(
      'friends',
      on(
        'maneuverExecuted',
        may(
          any(same(OTHER, SELF), isObiWan),
          spends('force'),
          within(0, 3, OTHER),
          outnumbered,
          oneOf(
            eachOf(RED_TOKENS, (token) => removes(token, OTHER)),
            breaksLockOn(OTHER),
          ),
        ),
      ),
    ),
  ),
  pilot(
    'hawk',
    lends(
      'friends',
      on(
        'endPhase',
        may(revealed(fast, OTHER), within(0, 1, OTHER), gains('strain', OTHER), performs('barrelRoll', 'boost', OTHER)),
      ),
    ),
  ),
  pilot(
    'slider',
    onReveal(({ kind, speed }) => kind === 'bank' && speed === 2, pays(2), lasts()),
    thisRound(fliesAs(asSideslip)),
  ),
  pilot(
    'killer',
    { mindsDamage: true },
    mayRollMore(1, nearlyDown),
    on('afterAttack', must(opted(), gains('deplete'))),
  ),
  pilot(
    'boost',
    on('combatStart', may(some(FRIENDS, revealed(coloured('blue'), TARGET), within(0, 1)), performs('boost'))),
  ),
  pilot('matchstick', attacking(mod(rerolls(redTokens), any(primary, byTurret)))),
  pilot(
    'wolffe-siegeofcoruscant',
    attacking(mod(rerolls(1), primaryFront, pays())),
    mayRollMore(1, primary, fromArc('rear'), recovers()),
  ),
  pilot(
    'jag-siegeofcoruscant',
    lends('otherFriends', on('afterAttack', may(unstrained, inArcAt('side', 0, 2, OTHER), locksOn(DEFENDER)))),
  ),
  pilot(
    'kickback-siegeofcoruscant',
    followUp({ only: ['lock'], difficulty: 'red' }, did('barrelRoll')),
    followUp({ only: ['lock'] }, did('barrelRoll'), gains('strain')),
  ),
  pilot(
    'axe-siegeofcoruscant',
    on(
      'afterAttack',
      may(picks(OTHER_FRIENDS), bearing('bornforthis', TARGET), inArcAt('side', 0, 2), locksOn(DEFENDER, TARGET, true)),
    ),
  ),
  pilot(
    'klick',
    lends(
      'otherShips',
      on('attackDeclared', jamsRange(atRange(1), atRange(3))),
      on('becameDefender', jamsRange(atRange(3), atRange(1))),
      deniesRangeBonus('attacking'),
      deniesRangeBonus('defending'),
    ),
  ),
  pilot(
    'contrail',
    outflies((own, enemy) => own.code[1] === enemy.code[1]),
  ),
  pilot(
    'oddball-nimbusclassvwing',
    afterFullManeuver(coloured('red'), ...locksBullseye),
    on('actionPerformed', may(redAction, ...locksBullseye)),
  ),

  pilot('generalgrievous', attacking(mod(rerolls(2), primary, outsideTheirArc))),
  pilot(
    'jangofett',
    outflies((own, enemy) => hardness(own) < hardness(enemy), primaryOrDefending),
  ),
  pilot('sunfac', attackDice(1, primary, has(isTractored, DEFENDER))),
  pilot('durge-separatistalliance', on('beforeDestroyed', may(pays(), revealsDamage, regenerates))),
  pilot(
    'dfs311',
    on(
      'combatStart',
      may(holding('calculate'), picks(OTHER_FRIENDS), within(0, 3), transfers('calculate', SELF, TARGET)),
    ),
  ),
  pilot(
    'dfs081',
    lends(
      'friends',
      defending(theirs(mod(changes('crit', 'hit', ALL), spends('calculate', OTHER), within(0, 1, OTHER)))),
    ),
  ),
  pilot(
    'dist81-siegeofcoruscant',
    attacking(perDie(gains('deplete'), mod(rerolls()))),
    defending(perDie(gains('strain'), mod(rerolls()))),
  ),
];
