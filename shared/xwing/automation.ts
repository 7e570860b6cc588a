import type { Edition } from '../geometry/base';
import type { PilotCard, UpgradeCard } from './cards/card-set';
import { pilotId, upgradeId, type Faction } from './first-edition/cards/entries';
import { FIRST_EDITION } from './first-edition/rules';
import { cardId } from './second-edition/cards/entries';
import { SECOND_EDITION_CARDS } from './second-edition/rules';

export function isAutomated(edition: Edition, card: PilotCard | UpgradeCard): boolean {
  if (edition === 'second') return SECOND_EDITION_CARDS.has(cardId('ship' in card ? 'pilot' : 'upgrade', card.id));
  return FIRST_EDITION.cards.has(
    'ship' in card ? pilotId(card.faction as Faction, card.ship.id, card.id) : upgradeId(card.id),
  );
}

/** Whether the players have to carry out its text themselves. */
export const isManual = (edition: Edition, card: PilotCard | UpgradeCard): boolean =>
  ('ship' in card ? [card] : card.sides).some(({ text }) => text.en !== '') && !isAutomated(edition, card);
