import * as z from 'zod';
import type { Chronicle } from '../../game/journal';
import { sum } from '../../numbers';
import { progressOf } from '../game/board';
import type { GameEvent } from '../game/events';
import { agreementSchema, type Setup } from '../game/setup';
import type { GameState } from '../game/state';
import { seatSchema } from '../vocabulary';

/** What the library shows of a card game. */
export const cardSummarySchema = z.object({
  game: z.literal('prsks'),
  startedAt: z.string().nullable(),
  branched: z.boolean(),
  players: agreementSchema.shape.players,
  round: z.int(),
  score: z.array(z.number()).readonly(),
  result: z.object({ winner: seatSchema.nullable() }).nullable(),
  /** By seat: the share of the victory condition that was met. */
  progress: z.array(z.number()).readonly(),
});

export type CardGameSummary = z.infer<typeof cardSummarySchema>;

export function summarizeCardGame({ header, timeline }: Chronicle<Setup, GameState, GameEvent>): CardGameSummary {
  const { table } = timeline.state;
  const needed = sum(table.house.victory.map(({ count }) => count));
  return {
    game: 'prsks',
    startedAt: header.startedAt,
    branched: header.branched ?? false,
    players: table.players,
    round: table.round,
    score: table.seats.map(({ points }) => points),
    result: table.result,
    progress: table.seats.map(
      (_, seat) => sum(progressOf(table, seat).map(({ held, count }) => Math.min(held, count))) / needed,
    ),
  };
}
