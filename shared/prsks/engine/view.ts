import type { Entry } from '../../journal/timeline';
import type { Card } from '../cards/card';
import type { Seat } from '../vocabulary';
import { isTool } from './commands';
import { isPublic, type GameEvent, type PublicEvent } from './events';
import { whyNoRedraw } from './opening';
import { cardsIn } from './piles';
import type { Prompt } from './prompt';
import { promptOf } from './referee';
import type { GameState, Table } from './state';

/** What one player alone may see. */
export interface OwnCards {
  readonly seat: Seat;
  readonly hand: readonly Card[];
  /** One of each card that is left in the deck, in the order of the deck's list, for texts that search it. */
  readonly inDeck: readonly Card[];
  readonly mayRedraw: boolean;
}

export interface CardGameView {
  readonly table: Table;
  readonly prompt: Prompt;
  readonly own: OwnCards | null;
}

function ownCards(state: GameState, seat: Seat): OwnCards {
  const left = new Set(state.secrets[seat].deck);
  return {
    seat,
    hand: cardsIn({ state }, seat, 'hand'),
    inDeck: state.setup.decks[seat].map(({ card }) => card).filter(({ id }) => left.has(id)),
    mayRedraw: whyNoRedraw(state, seat) === null,
  };
}

/** Null is the shared table. */
export function viewOf(state: GameState, seat: Seat | null): CardGameView {
  const { table } = state;
  const seated = seat !== null && seat < table.players.length && table.hands === 'app';
  return { table, prompt: promptOf(table), own: seated ? ownCards(state, seat) : null };
}

/** What everybody saw of a command. */
export interface LogEntry {
  readonly manual: boolean;
  readonly events: readonly PublicEvent[];
}

export const logEntryOf = ({ command, events }: Entry<GameEvent>): LogEntry => ({
  manual: isTool(command),
  events: events.filter(isPublic),
});
