import { waysOf } from '../../../engine/core/ways';
import {
  acquiresLock,
  ALL,
  changes,
  defenseDice,
  did,
  eitherSide,
  FRIENDS,
  gains,
  handsOverLock,
  has,
  holding,
  LEAVES_DICE,
  lends,
  may,
  mod,
  must,
  not,
  ofToken,
  on,
  oneOf,
  OTHER,
  OTHER_FRIENDS,
  picks,
  refits,
  rerolls,
  rotatesTurret,
  SELF,
  shipWithin,
  some,
  spends,
  stressed,
  TARGET,
  transfers,
  turnsTo,
  within,
} from '../../../effects';
import type { Test } from '../../../engine/abilities/abilities';
import { turretArcsOf } from '../../../engine/attack/weapons';
import { pilot } from '../entries';
import { transfersOne } from '../parts';

const wingmateStressed = (name: string): Test =>
  some(
    OTHER_FRIENDS,
    has(({ facts }) => facts.pilot.id.includes(`/${name}`), TARGET),
    holding('stress', TARGET),
    within(0, 2),
  );

const handsOverOne = [shipWithin(1, 2), oneOf(transfersOne(['focus', 'evade'], SELF, OTHER), handsOverLock(OTHER))];

/** A token must then be there before the result is entered, to be listed among what was spent. */
const modifiedOnTable: Test = ({ game, self }) => waysOf(game.state, self.seat).dice === 'final';

const spinsRound = [
  picks(FRIENDS),
  not(holding('stress', TARGET)),
  within(0, 1),
  gains('stress', TARGET),
  turnsTo('aboutFace'),
];

export const REBEL_A_SF_01_B_WING = [
  pilot(
    'braylenstramm dfff66af',
    eitherSide(() => mod(rerolls(2), stressed)),
  ),
  pilot(
    'braylenstramm-battleoverendor 548da372',
    on('combatStart', must(wingmateStressed('ginamoonsong'), gains('focus'))),
  ),
  pilot(
    'tennumb f441324f',
    eitherSide((success) => mod(changes('focus', success, ALL), spends('stress'))),
  ),
  pilot(
    'ginamoonsong 9b0acd4d',
    on('combatStart', must(picks(OTHER_FRIENDS), transfers('stress', SELF, TARGET), within(0, 2))),
  ),
  pilot(
    'ginamoonsong-battleoverendor a1831997',
    on('combatStart', may(wingmateStressed('braylenstramm'), acquiresLock())),
  ),
  pilot('adonfox-battleoverendor 13fe9cec', defenseDice(1, stressed)),
  pilot(
    'herasyndulla-rz1awing 3364ec61',
    lends(
      'otherFriends',
      eitherSide(() => mod(LEAVES_DICE, not(modifiedOnTable), ...handsOverOne)),
      on('afterRoll', may(modifiedOnTable, ...handsOverOne)),
    ),
  ),
  pilot(
    'netrempollard b0c998ea',
    on('actionPerformed', may(did('barrelRoll'), ...spinsRound)),
    on(
      'repositioned',
      may(({ sideways }) => sideways === true, not(did('barrelRoll')), ...spinsRound),
    ),
  ),
  pilot(
    'neradantels-wat1 339c989e',
    { prints: ({ arcs }) => ({ arcs: [...arcs, 'mobile'] }) },
    refits(
      ({ slot, arcs }) => slot === 'torpedo' && arcs.includes('front'),
      (_, { self }) => ({ arcs: turretArcsOf(self), turret: true }),
    ),
    on('tokenGained', may(ofToken('stress'), rotatesTurret)),
  ),
];
