import type { Card } from '../cards/card';
import type { Pile, Seat } from '../vocabulary';
import { randomFor } from './action-cards';
import { heldBy, pileOf } from './board';
import type { CardChoice } from './commands';
import type { Draft } from './draft';
import type { Cause } from './events';
import { refuse } from './reason';
import { cardOfDeck } from './setup';
import type { Place } from './state';

// Moving cards. Beside real cards, the hidden piles are only counted.

type Hidden = Pile | 'top';

const pileAt = (to: Hidden): Pile => (to === 'top' ? 'deck' : to);

export const cardsIn = ({ state: { setup, secrets } }: Pick<Draft, 'state'>, seat: Seat, pile: Pile): Card[] =>
  secrets[seat][pile].map((id) => cardOfDeck(setup, seat, id));

/** The card that a player means, which must be in that pile. */
export function chosenCard(draft: Draft, seat: Seat, pile: Pile, choice: CardChoice): Card {
  const { hands, seats } = draft.table;
  if (typeof choice === 'string')
    return cardsIn(draft, seat, pile).find(({ id }) => id === choice) ?? refuse({ code: 'noSuchCard' });
  return hands === 'real' && (pile === 'deck' || seats[seat].piles[pile] > 0) ? choice : refuse({ code: 'noSuchCard' });
}

function takeSecretly(draft: Draft, seat: Seat, pile: Pile, card: string, to: Hidden | null): void {
  const at = draft.state.secrets[seat][pile].lastIndexOf(card);
  if (at === -1) refuse({ code: 'noSuchCard' });
  draft.emit({ kind: 'secret-card', seat, card, from: { pile, at }, to });
}

/** Without showing them. Real cards need no ids. */
export function pass(draft: Draft, seat: Seat, from: Pile, to: Hidden, count: number, ids: readonly string[]): void {
  if (draft.table.hands === 'app') {
    if (ids.length !== count) refuse({ code: 'noSuchCard' });
    for (const id of ids) takeSecretly(draft, seat, from, id, to);
  } else if (from !== 'deck' && draft.table.seats[seat].piles[from] < count) refuse({ code: 'noSuchCard' });
  if (count > 0) draft.emit({ kind: 'passed', seat, from, to: pileAt(to), count });
}

export function passAll(draft: Draft, seat: Seat, from: Pile, to: Pile): void {
  pass(draft, seat, from, to, draft.table.seats[seat].piles[from], draft.state.secrets[seat][from]);
}

export function reveal(draft: Draft, seat: Seat, from: Pile, card: Card, place: Place, cause: Cause): void {
  if (draft.table.hands === 'app') takeSecretly(draft, seat, from, card.id, null);
  draft.emit({ kind: 'revealed', seat, piece: draft.table.pieces.length, card, from, place, cause });
}

/** All of one owner. */
export function conceal(draft: Draft, pieces: readonly number[], to: Hidden): void {
  if (pieces.length === 0) return;
  const { hands, pieces: all } = draft.table;
  const seat = all[pieces[0]].owner;
  if (hands === 'app')
    for (const piece of pieces) draft.emit({ kind: 'secret-card', seat, card: all[piece].card.id, from: null, to });
  draft.emit({ kind: 'concealed', pieces, seat, to: pileAt(to) });
}

export function rebuildDeck(draft: Draft, seat: Seat): void {
  const returning = pileOf(draft.table, seat, 'discard').filter(({ card }) => !card.unique);
  conceal(
    draft,
    returning.map(({ id }) => id),
    'deck',
  );
}

/** As many as there are, once an exhausted deck has been rebuilt. */
export function draw(draft: Draft, seat: Seat, wanted: number): void {
  const { hands, seats } = draft.table;
  if (hands === 'real') return pass(draft, seat, 'deck', 'hand', wanted, []);
  const count = Math.min(wanted, seats[seat].piles.deck);
  for (let card = 0; card < count; card++) {
    const { deck, stacked, drawn } = draft.state.secrets[seat];
    const at = stacked > 0 ? 0 : randomFor(draft.state.setup.seed, seat, drawn).integer(0, deck.length - 1);
    draft.emit({ kind: 'secret-card', seat, card: deck[at], from: { pile: 'deck', at }, to: 'hand' });
  }
  if (count > 0) draft.emit({ kind: 'passed', seat, from: 'deck', to: 'hand', count });
  if (count === wanted) return;
  rebuildDeck(draft, seat);
  if (draft.table.seats[seat].piles.deck > 0) draw(draft, seat, wanted - count);
}

/** Real cards need no ids. */
export function discardFromHand(draft: Draft, seat: Seat, count: number, ids: readonly string[]): void {
  if (count > draft.table.seats[seat].piles.hand) refuse({ code: 'noSuchCard' });
  if (draft.table.hands === 'real') return draft.emit({ kind: 'passed', seat, from: 'hand', to: null, count });
  if (ids.length !== count) refuse({ code: 'wrongCount', most: count });
  for (const id of ids)
    reveal(draft, seat, 'hand', chosenCard(draft, seat, 'hand', id), { zone: 'discard' }, 'discarded');
}

/** Discards what goes down with a card: its accessories, and on a mission its cargo. */
export function dropBelongings(draft: Draft, piece: number): void {
  const { mission } = draft.table;
  const party = mission && mission.stage !== 'over' ? mission.party : [];
  const cargo = party.filter(({ carrier }) => carrier === piece).map((each) => each.piece);
  for (const id of [...heldBy(draft.table, piece).map((each) => each.id), ...cargo]) discard(draft, id, 'lost');
}

export function discard(draft: Draft, piece: number, cause: Cause): void {
  draft.emit({ kind: 'moved', piece, place: { zone: 'discard' }, cause });
  dropBelongings(draft, piece);
}
