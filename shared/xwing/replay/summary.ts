import * as z from 'zod';
import type { Chronicle } from '../../game/journal';
import { BASE_SIZES } from '../../geometry/base';
import { centroid } from '../../geometry/polygon';
import { groupBy } from '../../numbers';
import type { GameEvent } from '../game/events';
import { RULE_SET_IDS, setupSchema, type Setup } from '../game/setup';
import { isOnTable, looseMarkers, type GameState } from '../game/state';
import { SCENARIO_IDS, SEATS, seatSchema, type Seat } from '../game/vocabulary';

/** Coordinates in turn, in whole millimetres. */
const numbers = z.array(z.number());

/** What the library shows of a game. */
export const summarySchema = z.object({
  startedAt: z.string().nullable(),
  branched: z.boolean(),
  rules: z.enum(RULE_SET_IDS),
  scenario: z.enum(SCENARIO_IDS).optional(),
  players: setupSchema.shape.players,
  /** By seat. */
  pilots: z.array(z.array(z.object({ en: z.string(), de: z.string().optional() }))),
  round: z.int(),
  score: numbers.readonly(),
  result: z.object({ winner: seatSchema.nullable() }).nullable(),
  thumbnail: z.object({
    mat: z.number(),
    ships: z.array(z.object({ seat: seatSchema, size: z.enum(BASE_SIZES), pose: numbers })),
    obstacles: z.array(numbers),
    markers: z.array(numbers),
  }),
});

export type GameSummary = z.infer<typeof summarySchema>;

const THUMBNAIL_CORNERS = 7;

export function summarizeGame({ header, timeline: { state } }: Chronicle<Setup, GameState, GameEvent>): GameSummary {
  const { rules, scenario, players, mat, ships } = header.setup;
  const whole = (...values: number[]): number[] => values.map(Math.round);
  return {
    startedAt: header.startedAt,
    branched: header.branched ?? false,
    rules,
    scenario,
    players,
    pilots: SEATS.map((seat) =>
      ships.flatMap(({ pilot, ...ship }) =>
        ship.seat === seat && !ship.remote ? [{ en: pilot.name, de: pilot.german?.name }] : [],
      ),
    ),
    round: state.round,
    score: state.score,
    result: state.result,
    thumbnail: {
      mat,
      ships: state.ships
        .filter(isOnTable)
        .map(({ seat, size, x, y, heading }) => ({ seat, size, pose: whole(x, y, heading) })),
      obstacles: state.obstacles.map(({ outline }) =>
        outline.flatMap(({ x, y }, at) => (at % Math.ceil(outline.length / THUMBNAIL_CORNERS) ? [] : whole(x, y))),
      ),
      markers: looseMarkers(state)
        .map(({ outline }) => centroid(outline))
        .map(({ x, y }) => whole(x, y)),
    },
  };
}

/** A stored or ready-made squad stays the same squad when it is edited. Any other is known by its pilots. */
export const squadKey = ({ rules, players, pilots }: GameSummary, seat: Seat): string =>
  players[seat].squadId ?? [rules, ...pilots[seat].map(({ en }) => en).sort()].join('|');

export interface SquadRecord {
  readonly key: string;
  /** Where its name and pilots are to be found. */
  readonly game: GameSummary;
  readonly seat: Seat;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

/** Over the finished games, the most played squad first. Each goes by its name in the first game given. */
export function squadRecords(games: readonly GameSummary[]): SquadRecord[] {
  const sides = games.flatMap((game) => (game.result ? SEATS.map((seat) => ({ game, seat })) : []));
  return [...groupBy(sides, ({ game, seat }) => squadKey(game, seat))]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([key, played]) => {
      const wins = played.filter(({ game, seat }) => game.result?.winner === seat).length;
      const draws = played.filter(({ game }) => game.result?.winner === null).length;
      return { key, ...played[0], wins, draws, losses: played.length - wins - draws };
    });
}
