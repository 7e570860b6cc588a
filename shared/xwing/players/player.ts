import type { Command } from '../engine/core/commands';
import type { Prompt } from '../engine/core/prompt';
import { stateSeenBy } from '../engine/core/secrets';
import type { GameState } from '../engine/core/state';
import { SEATS, type Seat } from '../engine/core/vocabulary';
import { isComputer } from '../engine/core/ways';
import { lacksDial } from '../engine/movement/planning';
import { openPrompt, refereeOf } from '../xwing-game';

export interface Player {
  /** While planning, the prompt's seat is the one whose dials are wanted. */
  command(state: GameState, prompt: Prompt): Command;
}

/** All that the player of a seat is given. */
export interface Question {
  readonly seat: Seat;
  readonly state: GameState;
  readonly prompt: Prompt;
}

/** Which of these seats the game is waiting for. */
function seatAsked(state: GameState, seats: readonly Seat[]): Seat | undefined {
  const [game, prompt] = [refereeOf(state), openPrompt(state)];
  return seats.find((seat) =>
    prompt?.kind === 'plan'
      ? game.flying.some((ship) => ship.seat === seat && lacksDial(game, ship))
      : prompt?.seat === seat,
  );
}

export const computerAsked = (state: GameState): Seat | undefined =>
  seatAsked(
    state,
    SEATS.filter((seat) => isComputer(state.setup, seat)),
  );

export function questionFor(state: GameState, seats: readonly Seat[]): Question | undefined {
  const [seat, prompt] = [seatAsked(state, seats), openPrompt(state)];
  return prompt && seat !== undefined
    ? { seat, state: stateSeenBy(state, seat), prompt: { ...prompt, seat } }
    : undefined;
}
