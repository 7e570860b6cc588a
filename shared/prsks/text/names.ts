import { texts, type Language } from '../../language';
import { fitOf, inLanguage, type Card } from '../cards/card';
import { locationCardsOf } from '../engine/board';
import type { Spot } from '../engine/commands';
import type { Agreement } from '../engine/setup';
import type { Place, Table } from '../engine/state';
import type { Seat, Side } from '../vocabulary';
import { TERMS } from './terms';

const TEXT = texts(
  { player: (number: number) => `Player ${number}`, removed: 'Out of the game' },
  { player: (number) => `Spieler ${number}`, removed: 'Aus dem Spiel' },
);

export const playerName = ({ players }: Pick<Agreement, 'players'>, seat: Seat, language: Language): string =>
  (players.at(seat)?.name.trim() ?? '') || TEXT[language].player(seat + 1);

/** Such as `Zubehör/Ort`. */
export function typeName(card: Card, language: Language): string {
  const terms = TERMS[language];
  return card.type === 'accessory' ? `${terms.accessory}/${terms[fitOf(card)]}` : terms[card.type];
}

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

/** What the things on one table are called. */
export class Names {
  readonly terms: (typeof TERMS)['en'];

  constructor(
    readonly table: Table,
    readonly language: Language,
  ) {
    this.terms = TERMS[language];
  }

  seat(seat: Seat): string {
    return playerName(this.table, seat, this.language);
  }

  card(card: Card): string {
    return inLanguage(card, this.language).name;
  }

  piece(id: number): string {
    const piece = this.table.pieces.at(id);
    return piece ? this.card(piece.card) : '?';
  }

  location(id: number): string {
    const name = this.table.locations.at(id)?.name ?? '?';
    const shown = locationCardsOf(this.table, id).at(0) ?? this.table.pieces.find(({ card }) => card.name === name);
    return shown ? this.card(shown.card) : name;
  }

  /** Such as `Ada, Pro`. */
  side({ seat, side }: { readonly seat: Seat; readonly side: Side }): string {
    return `${this.seat(seat)}, ${this.terms[side]}`;
  }

  place(place: Place): string {
    switch (place.zone) {
      case 'location':
        return `${this.location(place.location)} (${this.side(this.table.locations[place.location])})`;
      case 'held':
        return this.piece(place.holder);
      case 'status':
      case 'depot':
        return `${this.terms[place.zone]} (${this.side(place)})`;
      case 'discard':
        return this.terms.discardPile;
      case 'removed':
      case 'concealed':
        return TEXT[this.language].removed;
    }
  }

  /** Without its player and side. */
  spot(spot: Spot): string {
    if (spot.at === 'location') return this.location(spot.location);
    if (spot.at !== 'holder') return this.terms[spot.at === 'depot' ? 'depot' : spot.side];
    const { place } = this.table.pieces[spot.holder];
    return `${this.piece(spot.holder)}${place.zone === 'location' ? `, ${this.location(place.location)}` : ''}`;
  }
}
