import type { GameType } from '../journal/game-type';
import type { Command } from './engine/commands';
import { eventSchema, isPublic, type GameEvent } from './engine/events';
import { fold } from './engine/fold';
import { deal } from './engine/opening';
import type { Reason } from './engine/reason';
import { apply, playOn } from './engine/referee';
import { agreementOf, setupSchema, type Setup } from './engine/setup';
import { initialState, type GameState } from './engine/state';

/** The Perry Rhodan Sammelkartenspiel. */
export const PRSKS: GameType<Setup, GameState, Command, GameEvent, Reason> = {
  id: 'prsks',
  setupSchema,
  eventSchema,
  initial: initialState,
  fold,
  standing: ({ table: { round, seats, result } }) => ({
    rounds: round,
    winner: result?.winner ?? null,
    score: seats.map(({ points }) => points),
    over: result !== null,
  }),
  publicSetup: (setup) => ({ ...agreementOf(setup), seed: 0, decks: setup.players.map(() => []) }),
  publicEvents: (events) => events.filter(isPublic),
  playsWithoutSecrets: ({ hands }) => hands === 'real',
  begin: (state) => playOn(state, deal),
  apply,
};
