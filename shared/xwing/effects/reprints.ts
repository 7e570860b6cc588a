import { eachOf } from './choices';
import { attacking, changes, eitherSide, mod } from './dice';
import { thisRound } from './entry';
import { spends, transfers } from './tokens';
import { ALL, SELF, TARGET } from './who';

// What cards of both editions say alike.

export const focusTurnsBlank = attacking(mod(changes('blank', 'hit'), spends('focus')));
export const focusedThisRound = thisRound(eitherSide((success) => mod(changes('focus', success, ALL))));
export const stealsFocusOrEvade = eachOf(['focus', 'evade'], (token) => transfers(token, TARGET, SELF));
