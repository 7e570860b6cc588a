import { HAND_SIZE, type Seat, type Step } from '../vocabulary';
import { inPlay, meetsVictory } from './board';
import { playCard } from './building';
import type { Draft } from './draft';
import { askMission } from './mission-step';
import { discardFromHand, draw, passAll } from './piles';
import { ask, type Due } from './prompt';
import { refuse } from './reason';
import type { Table, Turn } from './state';

// Turns and the end of the game: sections 4, 6 and 11.

const PHASE_CHANGE_POINTS = 1;

const begin =
  (step: Step) =>
  (draft: Draft): void =>
    draft.emit({ kind: 'step-began', step });

/** The most points win. A tie is a draw, unless it includes the player whose phase change ends the game. */
export function endGame(draft: Draft, changer: Seat | null): void {
  const points = draft.table.seats.map((player) => player.points);
  const best = points.flatMap((each, seat) => (each === Math.max(...points) ? [seat] : []));
  draft.emit({
    kind: 'game-ended',
    winner: best.length === 1 ? best[0] : (best.find((seat) => seat === changer) ?? null),
  });
}

function dueAtStart(table: Table, seat: Seat): Due {
  const goOn = begin(table.round === 1 ? 'draw' : 'reactivation');
  if (table.seats[seat].changedPhase || !meetsVictory(table, seat)) return goOn;
  return ask(
    { kind: 'phase-change', seat },
    {
      pass: goOn,
      'change-phase': (draft) => {
        draft.emit({ kind: 'phase-changed', seat });
        draft.emit({ kind: 'scored', seat, points: PHASE_CHANGE_POINTS });
        if (table.house.phaseChangeEnds) endGame(draft, seat);
      },
    },
  );
}

function dueInReactivation(table: Table, seat: Seat): Due {
  const passive = inPlay(table, seat).flatMap((piece) => (piece.passive ? [piece.id] : []));
  if (passive.length === 0) return begin('mission');
  return ask(
    { kind: 'reactivation', seat, pieces: passive },
    {
      reactivate: (draft, { pieces }) => {
        if (!pieces.every((piece) => passive.includes(piece))) refuse({ code: 'noSuchCard' });
        for (const piece of new Set(pieces)) draft.emit({ kind: 'turned', piece, passive: false });
        begin('mission')(draft);
      },
    },
  );
}

function dueInDiscard({ seats, house, starter, round }: Table, seat: Seat): Due {
  const count = seats[seat].piles.hand - HAND_SIZE;
  if (count > 0)
    return ask(
      { kind: 'discard', seat, count },
      { discard: (draft, { cards }) => discardFromHand(draft, seat, count, cards) },
    );
  const next = (seat + (house.clockwise ? 1 : seats.length - 1)) % seats.length;
  return (draft) => draft.emit({ kind: 'turn-began', seat: next, round: round + Number(next === starter) });
}

export function dueInTurn(table: Table, turn: Turn): Due {
  const { seat } = turn;
  switch (turn.step) {
    case 'start':
      return dueAtStart(table, seat);
    case 'reactivation':
      return dueInReactivation(table, seat);
    case 'mission':
      return askMission(table, turn);
    case 'draw':
      return (draft) => {
        draw(draft, seat, 1);
        begin('build')(draft);
        passAll(draft, seat, 'aside', 'hand');
      };
    case 'build':
      return ask(
        { kind: 'build', seat },
        { play: (draft, play) => playCard(draft, seat, play), pass: begin('discard') },
      );
    case 'discard':
      return dueInDiscard(table, seat);
  }
}
