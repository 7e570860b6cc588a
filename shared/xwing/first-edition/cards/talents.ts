import {
  action,
  adds,
  ALL,
  alters,
  assigns,
  atStage,
  attacking,
  bearing,
  bySide,
  changes,
  DEFENDER,
  did,
  discards,
  eachOf,
  eitherSide,
  ENEMIES,
  firing,
  flips,
  forAll,
  forbids,
  forbidsMods,
  gains,
  holding,
  inArc,
  inArcAt,
  inPhase,
  lastAttack,
  lasts,
  lends,
  may,
  mayRollMore,
  mod,
  modifies,
  must,
  none,
  not,
  obstructed,
  ofPool,
  ofToken,
  on,
  oneOf,
  OTHER,
  OTHER_FRIENDS,
  otherSide,
  ownWeapon,
  picks,
  refits,
  rerolls,
  SELF,
  spends,
  spendsResult,
  stressed,
  suffers,
  TARGET,
  theirs,
  thisRound,
  uncancelledIn,
  unstressed,
  waives,
  way,
  within,
} from '../../effects';
import type { Ability, Clause, Effect } from '../../engine/abilities/abilities';
import { statOf } from '../../engine/abilities/stats';
import type { Token } from '../../engine/core/vocabulary';
import { conditionId, upgrade } from './entries';
import { stressfulFollowUp } from './parts';

const shieldsFriend = (...clauses: Clause[]): Ability =>
  lends('otherFriends', on('wasHit', may(within(1, 1, OTHER), ...clauses)));

const takesTheHits: Effect = {
  word: 'takesTheHits',
  possible: (occasion) => uncancelledIn(occasion).hits > 0,
  run(occasion) {
    const { hits } = uncancelledIn(occasion);
    alters(({ crits }) => ({ hits: 0, crits })).run?.(occasion);
    suffers(SELF, hits).run?.(occasion);
  },
};

const linksMinds = (token: Token): Effect =>
  way(
    token,
    ofToken(token),
    forAll(OTHER_FRIENDS, bearing('attannimindlink', TARGET), not(holding(token, TARGET)), gains(token, TARGET)),
  );

const FOCUS_OR_EVADE = ['focus', 'evade'] as const;

export const TALENTS = [
  upgrade('veteraninstincts'),
  upgrade(
    'adaptability',
    modifies('skill', -1),
    on('beforeDeploying', must(oneOf(way('skillUp', flips), way('skillDown')))),
    otherSide(modifies('skill', 1)),
  ),
  upgrade('pushthelimit', stressfulFollowUp({ from: 'bar' })),
  upgrade('attannimindlink', on('tokenGained', must(oneOf(linksMinds('focus'), linksMinds('stress'))))),
  upgrade('crackshot', attacking(atStage('modified', theirs(mod(spendsResult('evade'), inArc('firing'), discards()))))),
  upgrade('expertise', attacking(mod(changes('focus', 'hit', ALL), unstressed))),
  upgrade(
    'predator',
    attacking(mod(rerolls((occasion) => (statOf(occasion.game, DEFENDER(occasion), 'skill') <= 2 ? 2 : 1)))),
  ),
  upgrade('juke', attacking(theirs(mod(changes('evade', 'focus'), holding('evade'))))),
  upgrade(
    'deadeye',
    waives(['lock'], () => ({ requires: ['focus'] })),
  ),
  upgrade(
    'lonewolf',
    eitherSide(() => mod(rerolls(1, 'blank'), none(OTHER_FRIENDS, within(1, 2)))),
  ),
  upgrade('trickshot', mayRollMore(1, obstructed)),
  upgrade(
    'intensity',
    on('actionPerformed', may(did('boost', 'barrelRoll'), eachOf(FOCUS_OR_EVADE, gains), flips)),
    otherSide(on('combatEnd', may(eachOf(FOCUS_OR_EVADE, spends), flips))),
  ),
  upgrade(
    'drawtheirfire',
    shieldsFriend(
      alters(({ hits, crits }) => (crits > 0 ? { hits, crits: crits - 1 } : undefined)),
      suffers(SELF, 1, 'crit'),
    ),
  ),
  upgrade('selflessness', shieldsFriend(discards(), takesTheHits)),
  upgrade(
    'snapshot',
    refits(ownWeapon, () => ({ onlyByCard: true })),
    forbidsMods('attacking', firing, bySide('attacking'), ofPool('attack')),
    lends(
      'enemies',
      on(
        'maneuverExecuted',
        may(lastAttack((occasion) => ({ weapon: occasion.upgrade, targets: [OTHER(occasion).id] }))),
      ),
    ),
    thisRound(forbids('attack', inPhase('activation'))),
  ),
  upgrade(
    'wired',
    eitherSide(() => mod(rerolls(undefined, 'focus'), stressed)),
  ),
  upgrade('fearlessness', attacking(mod(adds('hit'), inArcAt('firing', 1, 1, SELF, DEFENDER), inArc('firing')))),
  upgrade(
    'ascoretosettle',
    on('beforeDeploying', must(picks(ENEMIES), assigns(conditionId('adebttopay'), TARGET))),
    attacking(mod(changes('focus', 'crit'), bearing('adebttopay', DEFENDER))),
  ),
  upgrade('rage', action(gains('focus'), gains('stress', SELF, 2), lasts()), thisRound(attacking(mod(rerolls(3))))),
];
