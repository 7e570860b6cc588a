import { texts } from '../../language';
import type { Rules } from '../engine/core/rules';
import { SCENARIO_IDS, type ScenarioId } from '../engine/core/vocabulary';
import { cardId } from '../second-edition/cards/entries';
import { pilotKey } from '../second-edition/catalogue';
import { secondEdition, STANDARD } from '../second-edition/rules';
import { SCENARIOS } from '../second-edition/scenarios';
import { STARTER_SET } from '../second-edition/starter-set';
import type { RuleSet } from './rule-set';

const RULES = Object.fromEntries(SCENARIO_IDS.map((id) => [id, secondEdition(SCENARIOS[id])])) as Record<
  ScenarioId,
  Rules
>;

export const SECOND: RuleSet = {
  id: 'second',
  name: texts('Second Edition', '2. Edition'),
  edition: 'second',
  guided: false,
  rules: (scenario = 'dogfight') => RULES[scenario],
  missions: { scenarios: SCENARIO_IDS, standard: ['assault', 'chance', 'salvage', 'scramble'], defaults: STANDARD },
  squads: { limit: STANDARD.squadLimit, leastShips: 3, mostShips: 8, hasFormats: true, scoresDeficit: true },
  cards: {
    builtIn: STARTER_SET.id,
    // The commit with the points of September 2024.
    packUrl: 'https://github.com/xwingtmg/xwing-data2/archive/0dc446f936e8a3f586195e372e5c31d6a62b78d4.zip',
    catalogueId: (card) => ('ship' in card ? pilotKey(card) : card.id),
    entryId: (card) => cardId('ship' in card ? 'pilot' : 'upgrade', card.id),
    weaponsGetRangeBonus: true,
  },
};
