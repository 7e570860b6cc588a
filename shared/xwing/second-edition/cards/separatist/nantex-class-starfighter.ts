import { attackDice, DEFENDER, has, primary } from '../../../effects';
import { pilot } from '../entries';
import { isTractored } from '../parts';

export const SEPARATIST_NANTEX_CLASS_STARFIGHTER = [
  pilot('sunfac', attackDice(1, primary, has(isTractored, DEFENDER))),
];
