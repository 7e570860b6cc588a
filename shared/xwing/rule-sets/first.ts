import { texts } from '../../language';
import { pilotId, upgradeId, type Faction } from '../first-edition/cards/entries';
import { FIRST_EDITION } from '../first-edition/rules';
import type { RuleSet } from './rule-set';

const idOf: RuleSet['cards']['entryId'] = (card) =>
  'ship' in card ? pilotId(card.faction as Faction, card.ship.id, card.id) : upgradeId(card.id);

export const FIRST: RuleSet = {
  id: 'first',
  name: texts('First Edition', '1. Edition'),
  short: 'first',
  edition: 'first',
  guide: null,
  rules: () => FIRST_EDITION,
  agreements: {},
  choices: {},
  builder: null,
  missions: null,
  squads: { limit: 100, leastShips: 1, mostShips: Infinity, formats: [] },
  cards: { builtIn: 'first', source: null, catalogueId: idOf, entryId: idOf, weaponsGetRangeBonus: false },
};
