import { sizeOf } from '../cards/deck';
import { HAND_SIZE, type Seat } from '../vocabulary';
import { lookUp } from './action-cards';
import type { Draft } from './draft';
import { cardsIn, draw, passAll } from './piles';
import { ask, type Due } from './prompt';
import { refuse, refuseIf, type Reason } from './reason';
import type { GameState, Table } from './state';

// Set-up: section 3.

export function deal(draft: Draft): void {
  for (const [seat, deck] of draft.state.setup.decks.entries()) {
    if (deck.length > 0) draft.emit({ kind: 'passed', seat, from: null, to: 'deck', count: sizeOf(deck) });
    draw(draft, seat, HAND_SIZE);
  }
}

/** Of a real hand, the app takes the player's word. */
export function whyNoRedraw(state: GameState, seat: Seat): Reason | null {
  if (state.table.seats[seat].redrew) return { code: 'redrawnAlready' };
  return cardsIn({ state }, seat, 'hand').some(({ type }) => type === 'location') ? { code: 'hasLocation' } : null;
}

/** Every player is asked, since a question to some alone would tell what their hands lack. */
function askHands({ hands, players, opening }: Table): Due {
  const asked = hands === 'app' ? opening.kept : null;
  return ask(
    { kind: 'hands', seat: asked },
    {
      pass: (draft) => draft.emit({ kind: 'hands-kept', count: asked === null ? players.length : asked + 1 }),
      redraw: (draft, { seat }) => {
        if (seat !== (asked ?? seat) || seat >= players.length) refuse({ code: 'notNow' });
        refuseIf(whyNoRedraw(draft.state, seat));
        draft.emit({ kind: 'redrew', seat });
        passAll(draft, seat, 'hand', 'deck');
        draw(draft, seat, HAND_SIZE);
      },
    },
  );
}

export function dueInOpening(table: Table): Due {
  const { kept, contest } = table.opening;
  if (kept < table.players.length) return askHands(table);
  const seat = contest.find(({ number }) => number === null)?.seat;
  if (seat !== undefined)
    return lookUp(table, { seat, purpose: 'start', cells: [{ row: 'E', column: 'red' }] }, (draft, [number]) =>
      draft.emit({ kind: 'drew-to-start', seat, number }),
    );
  const highest = Math.max(...contest.map(({ number }) => number ?? 0));
  const seats = contest.filter(({ number }) => number === highest).map((each) => each.seat);
  return (draft) =>
    draft.emit(seats.length > 1 ? { kind: 'tied', seats } : { kind: 'turn-began', seat: seats[0], round: 1 });
}
