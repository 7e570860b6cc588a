import { texts } from '../../language';
import { pilotId, upgradeId, type Faction } from '../first-edition/cards/entries';
import { FIRST_EDITION } from '../first-edition/rules';
import type { RuleSet } from './rule-set';

const idOf: RuleSet['cards']['entryId'] = (card) =>
  'ship' in card ? pilotId(card.faction as Faction, card.ship.id, card.id) : upgradeId(card.id);

export const FIRST: RuleSet = {
  id: 'first',
  name: texts('First Edition', '1. Edition'),
  edition: 'first',
  guided: false,
  rules: () => FIRST_EDITION,
  missions: null,
  squads: { limit: 100, leastShips: 1, mostShips: Infinity, hasFormats: false, scoresDeficit: false },
  cards: { builtIn: 'first', packUrl: null, catalogueId: idOf, entryId: idOf, weaponsGetRangeBonus: false },
};
