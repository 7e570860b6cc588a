import type { GameType } from '../game/game-type';
import { FIRST_EDITION, INTRODUCTORY_GAME } from './first-edition/rules';
import { apply, begin, promptOf } from './game/apply';
import type { Command } from './game/commands';
import { eventSchema, type GameEvent } from './game/events';
import { fold } from './game/fold';
import type { Prompt, Reason } from './game/prompt';
import { Referee } from './game/referee';
import type { Rules } from './game/rules';
import { withoutSecret } from './game/secrets';
import { setupSchema, type Setup } from './game/setup';
import { initialState, type GameState } from './game/state';
import { SCENARIO_IDS } from './game/vocabulary';
import { SCENARIOS } from './scenarios';
import { secondEdition } from './second-edition/rules';

const BY_SCENARIO = Object.fromEntries(SCENARIO_IDS.map((id) => [id, secondEdition(SCENARIOS[id])]));

const rulesOf = ({ setup: { rules, scenario = 'dogfight' } }: GameState): Rules =>
  ({ first: FIRST_EDITION, 'first-intro': INTRODUCTORY_GAME, second: BY_SCENARIO[scenario] })[rules];

/** For reading a state through its rules. */
export const refereeOf = (state: GameState): Referee => new Referee(rulesOf(state), state);

/** Null once the game is over. */
export const openPrompt = (state: GameState): Prompt | null => promptOf(rulesOf(state), state);

export const XWING: GameType<Setup, GameState, Command, GameEvent, Reason> = {
  id: 'xwing',
  setupSchema,
  eventSchema,
  initial: initialState,
  fold,
  standing: ({ round, result, score }) => ({
    rounds: round,
    winner: result?.winner ?? null,
    score,
    over: result !== null,
  }),
  publicSetup: (setup) => ({ ...setup, seed: 0 }),
  publicEvents: (events) => events.map(withoutSecret),
  playsWithoutSecrets: () => true,
  begin: (state) => begin(rulesOf(state), state),
  apply: (state, command) => apply(rulesOf(state), state, command),
};
