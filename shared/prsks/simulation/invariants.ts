import { sum } from '../../numbers';
import { isUnit, wordKey } from '../cards/card';
import { capOf, CAPPED, cappedAt, heldBy, levelOf, locationOf, locationsInPlay } from '../engine/board';
import { quotaUsedAt } from '../engine/building';
import type { GameState, Table } from '../engine/state';
import { PILES } from '../vocabulary';

/** Every card is in exactly one place, and that place is on the table. */
export function lostCard({ setup, table, secrets }: GameState): string | undefined {
  for (const piece of table.pieces) {
    const location = locationOf(table, piece);
    if (['location', 'held'].includes(piece.place.zone) && !(location && levelOf(table, location.id) > 0))
      return `Piece ${piece.id} lies nowhere`;
  }
  for (const [seat, { piles }] of table.seats.entries()) {
    if (PILES.some((pile) => piles[pile] < 0)) return `Player ${seat} has less than no cards`;
    if (table.hands === 'real') continue;
    if (PILES.some((pile) => piles[pile] !== secrets[seat][pile].length))
      return `A pile of player ${seat} is miscounted`;
    const shown = table.pieces.filter(({ owner, place }) => owner === seat && place.zone !== 'concealed');
    const ids = [...PILES.flatMap((pile) => secrets[seat][pile]), ...shown.map(({ card }) => card.id)];
    const deck = setup.decks[seat];
    const whole = deck.every(({ card, count }) => ids.filter((id) => id === card.id).length === count);
    if (!whole || ids.length !== sum(deck.map(({ count }) => count))) return `Player ${seat} has lost or gained a card`;
  }
  return undefined;
}

/** Only a manual tool may break one. */
export function brokenCap(table: Table): string | undefined {
  const shrinking = table.mission?.stage === 'surplus' ? table.mission.to : null;
  for (const { id } of locationsInPlay(table)) {
    const over = CAPPED.find((kind) => cappedAt(table, id, kind).length > capOf(table, id, kind));
    if (over && id !== shrinking) return `Location ${id} has too many ${over}`;
    if (table.turn && quotaUsedAt(table.turn, id) > levelOf(table, id)) return `Location ${id} is over its quota`;
  }
  for (const { place } of table.pieces) {
    if (place.zone !== 'held') continue;
    const names = heldBy(table, place.holder).map(({ card }) => wordKey(card.name));
    if (names.length > (isUnit(table.pieces[place.holder].card) ? 1 : new Set(names).size))
      return `Piece ${place.holder} has too many accessories`;
  }
  return undefined;
}
