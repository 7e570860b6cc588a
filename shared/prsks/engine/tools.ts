import { isUnit, type Card } from '../cards/card';
import type { Seat } from '../vocabulary';
import { drawActionCard, randomFor } from './action-cards';
import { levelOf, locationOf, piecesAt, sideOf } from './board';
import { placeAt, whyUnsuited } from './building';
import { endCombat } from './combat/rounds';
import type { Destination, Tool } from './commands';
import type { Draft } from './draft';
import { chosenCard, conceal, discardFromHand, draw, dropBelongings, pass, rebuildDeck, reveal } from './piles';
import { refuse, refuseIf } from './reason';
import { endMission } from './reduction';
import type { Piece, Place, Table } from './state';
import { endGame } from './turn';

// The manual tools. They heed no quota, cap or premise, since a card's text may set any of those aside.

const ROWS_SHOWN = 8;

const isHidden = (to: Destination): to is 'hand' | 'deck' | 'top' => to === 'hand' || to === 'deck' || to === 'top';

function shownPiece({ pieces }: Table, id: number): Piece {
  const piece = pieces.at(id);
  return piece && piece.place.zone !== 'concealed' ? piece : refuse({ code: 'noSuchCard' });
}

function placeFor(draft: Draft, card: Card, to: Exclude<Destination, 'hand' | 'deck' | 'top'>): Place {
  if (typeof to === 'string') return { zone: to };
  refuseIf(whyUnsuited(draft.table, card, to));
  return placeAt(draft, card, to);
}

const missionUnderWay = ({ mission }: Table): boolean => mission !== null && mission.stage !== 'over';

function callOffMission(draft: Draft): void {
  if (draft.table.combat && draft.table.combat.step !== 'over') endCombat(draft);
  endMission(draft, 'calledOff');
}

function moveCard(draft: Draft, piece: Piece, to: Destination): void {
  const { mission, combat } = draft.table;
  const from = locationOf(draft.table, piece);
  const takesLocation = from && piece.card.type === 'location' && levelOf(draft.table, from.id) === 1;
  if (takesLocation && piecesAt(draft.table, from.id).length > 1) refuse({ code: 'locationNotEmpty' });
  if (isHidden(to)) conceal(draft, [piece.id], to);
  else draft.emit({ kind: 'moved', piece: piece.id, place: placeFor(draft, piece.card, to), cause: 'manual' });
  if (!sideOf(draft.table, draft.table.pieces[piece.id])) dropBelongings(draft, piece.id);
  if (!mission || !missionUnderWay(draft.table)) return;
  if (to === 'discard' && isUnit(piece.card) && from?.id === mission.to && combat && combat.step !== 'over')
    draft.emit({ kind: 'enemy-unit-destroyed' });
  // A carrier that is sent to another location takes its cargo along.
  const stranded = draft.table.mission?.party.filter(({ carrier }) => carrier === piece.id) ?? [];
  for (const cargo of stranded) moveCard(draft, draft.table.pieces[cargo.piece], to);
  if (missionUnderWay(draft.table) && levelOf(draft.table, mission.to) === 0) callOffMission(draft);
}

function takeCard(draft: Draft, { seat, from, card: choice, to }: Tool & { kind: 'take-card' }): void {
  const card = chosenCard(draft, seat, from, choice);
  if (isHidden(to)) pass(draft, seat, from, to, 1, [card.id]);
  else reveal(draft, seat, from, card, placeFor(draft, card, to), 'manual');
}

function discardAtRandom(draft: Draft, seat: Seat, count: number): void {
  const { setup, secrets, table } = draft.state;
  const hand = randomFor(setup.seed, -3, seat, table.pieces.length).shuffled(secrets[seat].hand);
  discardFromHand(draft, seat, count, hand.slice(0, count));
}

export function useTool(draft: Draft, tool: Tool): void {
  const { table } = draft;
  if ('seat' in tool && tool.seat >= table.players.length) refuse({ code: 'notNow' });
  switch (tool.kind) {
    case 'turn-card':
      if (!sideOf(table, shownPiece(table, tool.piece))) refuse({ code: 'noSuchCard' });
      return draft.emit({ kind: 'turned', piece: tool.piece, passive: tool.passive });
    case 'move-card':
      return moveCard(draft, shownPiece(table, tool.piece), tool.to);
    case 'take-card':
      return takeCard(draft, tool);
    case 'draw-cards':
      return tool.count < 0 ? discardAtRandom(draft, tool.seat, -tool.count) : draw(draft, tool.seat, tool.count);
    case 'look':
      return draft.emit({ kind: 'looked', seat: tool.seat, at: tool.at });
    case 'rebuild-deck':
      return rebuildDeck(draft, tool.seat);
    case 'show-action-card': {
      if (table.actionCards === 'real') refuse({ code: 'notNow' });
      const { goal, rows } = drawActionCard(draft, tool.seat);
      return draft.emit({ kind: 'action-card-shown', seat: tool.seat, goal, rows: rows.slice(0, ROWS_SHOWN) });
    }
    case 'score':
      return draft.emit({ kind: 'scored', seat: tool.seat, points: tool.points });
    case 'note':
      return draft.emit({ kind: 'noted', note: tool.note });
    case 'change-house':
      return draft.emit({ kind: 'house-changed', house: tool.house });
    case 'call-off-mission':
      return missionUnderWay(table) ? callOffMission(draft) : refuse({ code: 'notNow' });
    case 'end-game':
      return endGame(draft, null);
  }
}
