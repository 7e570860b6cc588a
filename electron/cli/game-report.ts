import type { Timeline } from '../../shared/journal/timeline';
import { PRSKS } from '../../shared/prsks/card-game';
import type { GameEvent as CardEvent } from '../../shared/prsks/engine/events';
import type { GameState as CardState } from '../../shared/prsks/engine/state';
import type { GameEvent } from '../../shared/xwing/engine/core/events';
import type { GameState } from '../../shared/xwing/engine/core/state';
import { XWING } from '../../shared/xwing/xwing-game';
import { text } from './text';

/** One line of `simulate --json` and `replay --json`. Programs rely on these fields. */
export interface GameReport {
  readonly rounds: number;
  readonly winner: number | null;
  readonly score: readonly number[];
  readonly commands: number;
  readonly over: boolean;
  /** In the card game, offensive missions. */
  readonly attacks: number;
  /** Only in the card game. */
  readonly phaseChange?: boolean;
}

export function gameReport({ state, moments }: Timeline<GameState, GameEvent>): GameReport {
  const { rounds, winner, score, over } = XWING.standing(state);
  const attacks = moments.flatMap(({ entry }) => entry.events.filter(({ kind }) => kind === 'attack-ended')).length;
  return { rounds, winner, score, commands: moments.length - 1, over, attacks };
}

export function cardGameReport({ state, moments }: Timeline<CardState, CardEvent>): GameReport {
  const events = moments.flatMap(({ entry }) => entry.events);
  return {
    ...PRSKS.standing(state),
    commands: moments.length - 1,
    attacks: events.filter((event) => event.kind === 'mission-began' && event.offensive).length,
    phaseChange: state.table.seats.some(({ changedPhase }) => changedPhase),
  };
}

export const describeGame = ({ rounds, winner, score, commands, over, attacks }: GameReport): string =>
  `${over ? (winner === null ? text.draw : text.wins(winner + 1)) : text.unfinished}, ${score.join(':')}; ${text.gameCounts(rounds, attacks, commands)}`;
