import * as z from 'zod';
import { halfEdge } from '../../geometry/base';
import { longerSide, matCentre, type Mat } from '../../geometry/play-area';
import type { Polygon } from '../../geometry/polygon';
import { place } from '../../geometry/pose';
import type { Chronicle } from '../../journal/journal';
import { formatTally } from '../../language';
import type { GameEvent } from '../engine/core/events';
import { isOnTable, looseMarkers, type GameState, type ShipState } from '../engine/core/state';
import { SCENARIO_IDS, SEATS, seatSchema, type Seat } from '../engine/core/vocabulary';
import { RULE_SET_IDS, setupSchema, type Setup } from '../engine/setup/setup';

/** What the library shows of a game. Thousands are read at once, so it is a few strings rather than many values. */
export const summarySchema = z.object({
  startedAt: z.string().nullable(),
  branched: z.boolean(),
  rules: z.enum(RULE_SET_IDS),
  scenario: z.enum(SCENARIO_IDS).optional(),
  players: setupSchema.shape.players,
  /** By seat. */
  pilots: z.array(z.object({ en: z.string(), de: z.string() })),
  round: z.int(),
  score: z.array(z.number()).readonly(),
  result: z.object({ winner: seatSchema.nullable(), conceded: z.literal(true).optional() }).nullable(),
  /** The table as the game left it, as SVG paths in hundredths of the mat. The ships' are by seat. */
  thumbnail: z.object({ ships: z.array(z.string()), obstacles: z.string(), markers: z.string() }),
});

export type GameSummary = z.infer<typeof summarySchema>;

const THUMBNAIL_CORNERS = 6;

function svgPath(mat: Mat, outlines: readonly Polygon[]): string {
  const [centre, percent] = [matCentre(mat), 100 / longerSide(mat)];
  const corners = (outline: Polygon): string[] =>
    outline
      .filter((_, at) => at % Math.ceil(outline.length / THUMBNAIL_CORNERS) === 0)
      .map(({ x, y }) => `${Math.round(50 + percent * (x - centre.x))} ${Math.round(50 - percent * (y - centre.y))}`);
  return outlines.map((outline) => `M${corners(outline).join(' ')}Z`).join('');
}

/** Larger than life, or it would be a speck. */
function pointer(ship: ShipState): Polygon {
  const size = halfEdge(ship.size) + 18;
  return place(ship, [
    { x: 0, y: 1.5 * size },
    { x: size, y: -size },
    { x: -size, y: -size },
  ]);
}

export function summarizeGame({ header, timeline: { state } }: Chronicle<Setup, GameState, GameEvent>): GameSummary {
  const { rules, scenario, players, ships } = header.setup;
  const { mat } = state.setup;
  const squads = SEATS.map((seat) => ships.filter((ship) => ship.seat === seat && !ship.remote));
  return {
    startedAt: header.startedAt,
    branched: header.branched ?? false,
    rules,
    scenario,
    players,
    pilots: squads.map((squad) => ({
      en: formatTally(squad.map(({ pilot }) => pilot.name)),
      de: formatTally(squad.map(({ pilot }) => pilot.german?.name ?? pilot.name)),
    })),
    round: state.round,
    score: state.score,
    result: state.result,
    thumbnail: {
      ships: SEATS.map((seat) =>
        svgPath(mat, state.ships.filter((ship) => ship.seat === seat && isOnTable(ship)).map(pointer)),
      ),
      obstacles: svgPath(
        mat,
        state.obstacles.map(({ outline }) => outline),
      ),
      markers: svgPath(
        mat,
        looseMarkers(state).map(({ outline }) => outline),
      ),
    },
  };
}

/** A stored or ready-made squad stays the same squad when it is edited. Any other is known by its pilots. */
export const squadKey = ({ rules, players, pilots }: GameSummary, seat: Seat): string =>
  players[seat].squadId ?? [rules, ...pilots[seat].en.split(', ').sort()].join('|');

/** A person is known by their name, in any letter case, and the computer by its level. */
export const playerKey = ({ name, computer }: GameSummary['players'][number]): string | undefined =>
  computer
    ? `computer/${computer}`
    : name === ''
      ? undefined
      : `person/${name.normalize().toLowerCase().split(/\s+/).join(' ')}`;
