import type { GameType } from '../game/game-type';
import type { Command } from './game/commands';
import { eventSchema, isPublic, type GameEvent } from './game/events';
import { fold } from './game/fold';
import { deal } from './game/opening';
import type { Reason } from './game/reason';
import { apply, playOn } from './game/referee';
import { agreementOf, setupSchema, type Setup } from './game/setup';
import { initialState, type GameState } from './game/state';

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
