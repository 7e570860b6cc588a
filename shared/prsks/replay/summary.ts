import * as z from 'zod';
import type { Chronicle } from '../../journal/journal';
import { sum } from '../../numbers';
import { progressOf } from '../engine/board';
import type { GameEvent } from '../engine/events';
import { agreementSchema, type Setup } from '../engine/setup';
import type { GameState } from '../engine/state';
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
