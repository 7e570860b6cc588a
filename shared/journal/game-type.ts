import type * as z from 'zod';
import type { Result } from '../result';

/** What one command did. The events alone lead from the state before to `state`. */
export interface Applied<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

interface Standing {
  readonly rounds: number;
  /** A seat, counted from 0. Null for a draw, and while the game goes on. */
  readonly winner: number | null;
  readonly score: readonly number[];
  readonly over: boolean;
}

/** All that the journal needs to know of a game. */
export interface GameType<Setup, State, Command, Event, Refusal> {
  /** Names the game in its files. */
  readonly id: string;
  readonly setupSchema: z.ZodType<Setup>;
  readonly eventSchema: z.ZodType<Event>;
  /** `initial` and `fold` consult no rule, so that a game still opens after a rule has been corrected. */
  readonly initial: (setup: Setup) => State;
  readonly fold: (state: State, event: Event) => State;
  readonly standing: (state: State) => Standing;
  /** For a file of an unfinished game: the set-up and the events with nothing that any player may not know. */
  readonly publicSetup: (setup: Setup) => Setup;
  readonly publicEvents: (events: readonly Event[]) => Event[];
  /** Whether it can be played on without what those leave out. */
  readonly playsWithoutSecrets: (setup: Setup) => boolean;
  /** Plays from the set-up to the first question. */
  readonly begin: (state: State) => Applied<State, Event>;
  readonly apply: (state: State, command: Command) => Result<Applied<State, Event>, Refusal>;
}
