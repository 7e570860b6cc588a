import { texts } from '../../language';
import type { RuleSet } from './rule-set';
import { XWA } from './xwa';

const AGREEMENTS = { ...XWA.agreements, deficit: 'never' } as const;

/** XWA's whole rules, with small squads and the scenario that has one objective. */
export const SECOND_INTRO: RuleSet = {
  ...XWA,
  id: 'second-intro',
  name: texts('Guided (2nd Ed.)', 'Geführt (2. Ed.)'),
  guide: { basis: 'xwa', opponent: 'easy' },
  rules: () => XWA.rules('chance', AGREEMENTS),
  agreements: AGREEMENTS,
  choices: {},
  missions: XWA.missions && {
    ...XWA.missions,
    scenarios: ['chance'],
    standard: ['chance'],
    defaults: { ...XWA.missions.defaults, victoryPoints: 20, roundLimit: 8, minutes: null },
  },
};
