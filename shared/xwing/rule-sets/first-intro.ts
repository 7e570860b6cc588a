import { texts } from '../../language';
import { INTRODUCTORY_GAME } from '../first-edition/rules';
import { FIRST } from './first';
import type { RuleSet } from './rule-set';

export const FIRST_INTRO: RuleSet = {
  ...FIRST,
  id: 'first-intro',
  name: texts('Guided: First Edition', 'Geführt: 1. Edition'),
  guide: { basis: 'first', opponent: null },
  rules: () => INTRODUCTORY_GAME,
};
