import { isShip, isUnit, sameWord, type Card } from '../cards/card';
import type { Requirement } from '../house-rules';
import type { Seat, Side } from '../vocabulary';
import type { Location, Piece, Table } from './state';

// What lies where.

export const CAPPED = ['units', 'ships', 'accessories'] as const;
export type Capped = (typeof CAPPED)[number];

export const cappedAs = (card: Card): Capped | null =>
  isUnit(card) ? 'units' : isShip(card) ? 'ships' : card.type === 'accessory' ? 'accessories' : null;

export const piecesAt = ({ pieces }: Table, location: number): Piece[] =>
  pieces.filter(({ place }) => place.zone === 'location' && place.location === location);

export const cappedAt = (table: Table, location: number, kind: Capped): Piece[] =>
  piecesAt(table, location).filter(({ card }) => cappedAs(card) === kind);

export const locationCardsOf = (table: Table, location: number): Piece[] =>
  piecesAt(table, location).filter(({ card }) => card.type === 'location');

/** L in the rules. */
export const levelOf = (table: Table, location: number): number => locationCardsOf(table, location).length;

/** 5.5 and 5.6. */
export const capOf = (table: Table, location: number, kind: Capped): number =>
  levelOf(table, location) + Number(kind !== 'accessories');

export const heldBy = ({ pieces }: Table, holder: number): Piece[] =>
  pieces.filter(({ place }) => place.zone === 'held' && place.holder === holder);

export const locationsInPlay = (table: Table): Location[] => table.locations.filter(({ id }) => levelOf(table, id) > 0);

export const locationsOf = (table: Table, seat: Seat, side: Side): Location[] =>
  table.locations.filter((each) => each.seat === seat && each.side === side && levelOf(table, each.id) > 0);

export const locationNamed = ({ locations }: Table, seat: Seat, side: Side, name: string): Location | undefined =>
  locations.find((each) => each.seat === seat && each.side === side && sameWord(each.name, name));

/** An accessory is where its holder is. */
export function locationOf(table: Table, { place }: Piece): Location | null {
  if (place.zone === 'held') return locationOf(table, table.pieces[place.holder]);
  return place.zone === 'location' ? table.locations[place.location] : null;
}

/** On whose side a card is in play. A depot is not in play. */
export const sideOf = (table: Table, piece: Piece): { readonly seat: Seat; readonly side: Side } | null =>
  piece.place.zone === 'status' ? piece.place : locationOf(table, piece);

export const inPlay = (table: Table, seat: Seat, side?: Side): Piece[] =>
  table.pieces.filter((piece) => {
    const where = sideOf(table, piece);
    return where?.seat === seat && (side ?? where.side) === where.side;
  });

export const besideLocations = ({ pieces }: Table, seat: Seat, side: Side, zone: 'status' | 'depot'): Piece[] =>
  pieces.filter(({ place }) => place.zone === zone && place.seat === seat && place.side === side);

export const pileOf = ({ pieces }: Table, seat: Seat, zone: 'discard' | 'removed'): Piece[] =>
  pieces.filter(({ owner, place }) => owner === seat && place.zone === zone);

/** How far a player is with each part of the victory condition (11.1). */
export const progressOf = (table: Table, seat: Seat): (Requirement & { readonly held: number })[] =>
  table.house.victory.map((requirement) => ({
    ...requirement,
    held: inPlay(table, seat, requirement.side).filter(({ card }) =>
      [card.name, card.german?.name ?? card.name, ...(card.marks ?? [])].some((word) =>
        sameWord(word, requirement.name),
      ),
    ).length,
  }));

export const meetsVictory = (table: Table, seat: Seat): boolean =>
  progressOf(table, seat).every(({ held, count }) => held >= count);
