import {
  ALL,
  changes,
  defending,
  holding,
  lends,
  may,
  mod,
  on,
  OTHER,
  OTHER_FRIENDS,
  picks,
  SELF,
  spends,
  TARGET,
  theirs,
  transfers,
  within,
} from '../../../effects';
import { pilot } from '../entries';

export const SEPARATIST_VULTURE_CLASS_DROID_FIGHTER = [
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
];
