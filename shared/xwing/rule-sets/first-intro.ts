import { texts } from '../../language';
import { INTRODUCTORY_GAME } from '../first-edition/rules';
import { FIRST } from './first';
import type { RuleSet } from './rule-set';

export const FIRST_INTRO: RuleSet = {
  ...FIRST,
  id: 'first-intro',
  name: texts('Guided first game', 'Geführte erste Partie'),
  guided: true,
  rules: () => INTRODUCTORY_GAME,
};
