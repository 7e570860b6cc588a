import { isFighter, isShip, isUnit } from '../cards/card';
import { capOf, cappedAs, cappedAt, heldBy, levelOf, locationsInPlay, piecesAt } from './board';
import type { Flight } from './commands';
import type { Reason } from './reason';
import type { Location, Piece, Table, Traveller } from './state';

// Who may go where on a mission: 7.1 and 7.4 to 7.6.

/** One's own other locations on the same side, and opponents' on the opposite side. */
export const destinationsFrom = (table: Table, from: Location): Location[] =>
  locationsInPlay(table).filter(
    ({ id, seat, side }) => id !== from.id && (seat === from.seat) === (side === from.side),
  );

export const readyAt = (table: Table, location: number): Piece[] =>
  piecesAt(table, location).filter(({ card, passive }) => isFighter(card) && !passive);

/** Where a mission of the player whose turn it is could start. */
export const startsOf = (table: Table): Location[] =>
  locationsInPlay(table).filter(
    (location) =>
      location.seat === table.turn?.seat &&
      location.side === (table.turn.missionSide ?? location.side) &&
      readyAt(table, location.id).some(({ card }) => isShip(card)) &&
      destinationsFrom(table, location).length > 0,
  );

/** The ship that flies by itself with that card aboard, or null if there is none. */
export function outermostCarrier(party: readonly Traveller[], piece: number): number | null {
  let traveller = party.find((each) => each.piece === piece);
  for (let depth = 0; traveller && depth < party.length; depth++) {
    const { carrier } = traveller;
    if (carrier === null) return traveller.piece;
    traveller = party.find((each) => each.piece === carrier);
  }
  return null;
}

const capacityOf = ({ card }: Piece): number => card.capacity ?? 0;

/** Puts the units aboard the ships as far as there is room. The rest stays behind. */
export function loaded(table: Table, pieces: readonly Piece[]): Traveller[] {
  const ships = pieces.filter(({ card }) => isShip(card)).sort((a, b) => capacityOf(b) - capacityOf(a));
  const slots = ships.flatMap((ship) => Array<number>(capacityOf(ship)).fill(ship.id));
  const overflow = table.house.checkCapacity ? undefined : ships.at(0)?.id;
  const aboard = pieces
    .filter(({ card }) => isUnit(card))
    .flatMap(({ id }, place) => {
      const carrier = slots.at(place) ?? overflow;
      return carrier === undefined ? [] : [{ piece: id, carrier }];
    });
  return [...ships.map(({ id }) => ({ piece: id, carrier: null })), ...aboard];
}

function whyNotAboard({ pieces, house }: Table, party: readonly Traveller[], traveller: Traveller): Reason | null {
  const piece = pieces[traveller.piece];
  if (piece.passive) return { code: 'passive' };
  if (traveller.carrier === null) return isShip(piece.card) ? null : { code: 'needsCarrier' };
  const carrier = outermostCarrier(party, piece.id) === null ? undefined : pieces[traveller.carrier];
  if (!carrier || !isShip(carrier.card)) return { code: 'needsCarrier' };
  if (!house.checkCapacity) return null;
  const most = capacityOf(carrier);
  if (isShip(piece.card) && capacityOf(piece) >= most) return { code: 'carrierTooSmall' };
  const load = party.filter((each) => each.carrier === carrier.id).length;
  return load > most ? { code: 'overCapacity', piece: carrier.id, most } : null;
}

/** 5.6. */
function whyNoRoom(table: Table, to: number, arriving: readonly Piece[]): Reason | null {
  for (const kind of ['units', 'ships'] as const) {
    const [count, most] = [arriving.filter(({ card }) => cappedAs(card) === kind).length, capOf(table, to, kind)];
    if (count > 0 && cappedAt(table, to, kind).length + count > most) return { code: 'cap', kind, most };
  }
  return arriving.some(({ id, card }) => isUnit(card) && heldBy(table, id).length > 1)
    ? { code: 'unitEquipped' }
    : null;
}

export function whyNotFly(table: Table, { from, to, party, inReach }: Flight): Reason | null {
  const { turn, house, locations } = table;
  const start = locations.at(from);
  if (!start || start.seat !== turn?.seat || levelOf(table, from) === 0) return { code: 'noRoute' };
  if (turn.missionSide && turn.missionSide !== start.side) return { code: 'missionSide', side: turn.missionSide };
  if (!destinationsFrom(table, start).some(({ id }) => id === to)) return { code: 'noRoute' };
  const going = piecesAt(table, from).filter(
    ({ id, card }) => isFighter(card) && party.some(({ piece }) => piece === id),
  );
  if (going.length !== party.length) return { code: 'noSuchCard' };
  if (!going.some(({ card }) => isShip(card))) return { code: 'needsShip' };
  return (
    party.map((traveller) => whyNotAboard(table, party, traveller)).find(Boolean) ??
    (locations[to].seat === start.seat ? whyNoRoom(table, to, going) : null) ??
    (house.checkRange && !inReach ? { code: 'reachUnconfirmed' } : null)
  );
}
