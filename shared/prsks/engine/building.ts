import { fitOf, fitsOn, isFighter, isUnit, premisesOf, sameWord, type Card } from '../cards/card';
import { SIDES, type Seat, type Side } from '../vocabulary';
import {
  capOf,
  cappedAs,
  cappedAt,
  heldBy,
  inPlay,
  levelOf,
  locationNamed,
  locationOf,
  locationsOf,
  piecesAt,
} from './board';
import type { Play, Spot } from './commands';
import type { Draft } from './draft';
import { chosenCard, reveal } from './piles';
import { refuse, refuseIf, type Reason } from './reason';
import type { Location, Place, Table, Turn } from './state';

// Building: section 5.

/** Every spot of one player that suits that kind of card, whether or not the rules allow it now. */
export function spotsFor(table: Table, seat: Seat, card: Card): Spot[] {
  const atLocation = ({ id }: Location): Spot[] =>
    isFighter(card) || fitOf(card) === 'location'
      ? [{ at: 'location', location: id }]
      : piecesAt(table, id)
          .filter((holder) => fitsOn(card, holder.card))
          .map((holder) => ({ at: 'holder', holder: holder.id }));
  return [
    ...SIDES.flatMap((side): Spot[] =>
      cappedAs(card) ? locationsOf(table, seat, side).flatMap(atLocation) : [{ at: 'side', seat, side }],
    ),
    ...SIDES.map((side): Spot => ({ at: 'depot', seat, side })),
  ];
}

function locationAt(table: Table, spot: Spot): Location | null {
  const holder = spot.at === 'holder' ? table.pieces.at(spot.holder) : undefined;
  const location = spot.at === 'location' ? table.locations.at(spot.location) : holder && locationOf(table, holder);
  return location && levelOf(table, location.id) > 0 ? location : null;
}

/** Null for a spot that is not on the table. */
export const ownerOf = (table: Table, spot: Spot): { readonly seat: Seat; readonly side: Side } | null =>
  'side' in spot ? (spot.seat < table.players.length ? spot : null) : locationAt(table, spot);

/** What no card text can change: a ship does not go on a unit. */
export function whyUnsuited(table: Table, card: Card, spot: Spot): Reason | null {
  if (!ownerOf(table, spot)) return { code: 'wrongPlace' };
  if (spot.at === 'depot') return null;
  if (card.type !== 'accessory')
    return spot.at === (isFighter(card) ? 'location' : 'side') ? null : { code: 'wrongPlace' };
  const fit = fitOf(card);
  const fitting =
    fit === 'location' ? spot.at === 'location' : spot.at === 'holder' && fitsOn(card, table.pieces[spot.holder].card);
  return fitting ? null : { code: 'doesNotFit', fit };
}

function whyNoPremise(table: Table, seat: Seat, side: Side, card: Card): Reason | null {
  const needs = premisesOf(card, side);
  const supplies = needs.length > 0 ? inPlay(table, seat, side).flatMap((piece) => piece.card.supplies ?? []) : [];
  for (const symbol of needs) {
    const [needed, supplied] = [needs, supplies].map((all) => all.filter((each) => sameWord(each, symbol)).length);
    if (supplied < needed) return { code: 'premise', symbol, needed, supplied };
  }
  return null;
}

function whyOverCap(table: Table, card: Card, spot: Spot): Reason | null {
  if (spot.at === 'holder') {
    const held = heldBy(table, spot.holder);
    if (isUnit(table.pieces[spot.holder].card)) return held.length > 0 ? { code: 'unitEquipped' } : null;
    return held.some((each) => sameWord(each.card.name, card.name)) ? { code: 'sameAccessory' } : null;
  }
  const kind = cappedAs(card);
  if (spot.at !== 'location' || !kind) return null;
  const most = capOf(table, spot.location, kind);
  return cappedAt(table, spot.location, kind).length >= most ? { code: 'cap', kind, most } : null;
}

export const quotaUsedAt = ({ quotaUsed }: Turn, location: number): number =>
  quotaUsed.filter((each) => each === location).length;

export function whyNotPlay(table: Table, card: Card, spot: Spot): Reason | null {
  const { turn, house } = table;
  if (turn?.step !== 'build') return { code: 'notNow' };
  const where = ownerOf(table, spot);
  if (where?.seat !== turn.seat) return { code: 'wrongPlace' };
  const { seat, side } = where;
  const unsuited = whyUnsuited(table, card, spot);
  if (unsuited) return unsuited;
  if (house.checkColours && card.colour !== 'dual' && card.colour !== side)
    return { code: 'colour', side: card.colour };
  if (turn.buildSide && turn.buildSide !== side) return { code: 'buildSide', side: turn.buildSide };
  if (spot.at === 'depot') return null;
  if (card.type === 'location' && turn.locationPlayed) return { code: 'oneLocationCard' };
  const isCopy = ({ card: other }: { card: Card }): boolean =>
    other.type === card.type && sameWord(other.name, card.name);
  if (house.checkUnique && card.unique && inPlay(table, seat, side).some(isCopy)) return { code: 'uniqueInPlay' };
  const location = locationAt(table, spot);
  const most = location ? levelOf(table, location.id) : Infinity;
  return (
    (house.checkPremises ? whyNoPremise(table, seat, side, card) : null) ??
    whyOverCap(table, card, spot) ??
    (location && quotaUsedAt(turn, location.id) >= most ? { code: 'quota', most } : null)
  );
}

/** Founds the location that a location card needs. An event is discarded once it has been played. */
export function placeAt(draft: Draft, card: Card, spot: Spot): Place {
  if (spot.at === 'location') return { zone: 'location', location: spot.location };
  if (spot.at === 'holder') return { zone: 'held', holder: spot.holder };
  const { seat, side } = spot;
  if (spot.at === 'depot') return { zone: 'depot', seat, side };
  if (card.type === 'event') return { zone: 'discard' };
  if (card.type === 'status') return { zone: 'status', seat, side };
  const known = locationNamed(draft.table, seat, side, card.name);
  if (!known) draft.emit({ kind: 'founded', seat, side, name: card.name });
  return { zone: 'location', location: known?.id ?? draft.table.locations.length - 1 };
}

export function playCard(draft: Draft, seat: Seat, { card: choice, spot }: Play & { kind: 'play' }): void {
  const card = chosenCard(draft, seat, 'hand', choice);
  refuseIf(whyNotPlay(draft.table, card, spot));
  const { side } = ownerOf(draft.table, spot) ?? refuse({ code: 'wrongPlace' });
  const quota = locationAt(draft.table, spot)?.id ?? null;
  reveal(draft, seat, 'hand', card, placeAt(draft, card, spot), 'played');
  draft.emit({ kind: 'built', side, quota, locationCard: card.type === 'location' && spot.at === 'side' });
}
