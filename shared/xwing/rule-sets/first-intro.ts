import { texts } from '../../language';
import { INTRODUCTORY_GAME } from '../first-edition/rules';
import { FIRST } from './first';
import type { RuleSet } from './rule-set';

export const FIRST_INTRO: RuleSet = {
  ...FIRST,
  id: 'first-intro',
  name: texts('Guided (1st Ed.)', 'Geführt (1. Ed.)'),
  guide: { basis: 'first', opponent: null },
  rules: () => INTRODUCTORY_GAME,
};
