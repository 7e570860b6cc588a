import type { Polygon } from '../../geometry/polygon';
import { poseOf, type Pose } from '../../geometry/pose';
import type { Choice, Command } from '../engine/core/commands';
import type { GameEvent } from '../engine/core/events';
import { shipIn } from '../engine/core/fold';
import { isOnTable, type GameState } from '../engine/core/state';
import type { Word } from '../engine/core/vocabulary';
import { misfit, STAYS_FIT } from '../engine/movement/moves';
import { openPrompt, XWING } from '../xwing-game';
import { explain } from './explain';
import { endOf, type Line } from './line';
import { match, type NamedBase } from './matching';
import { SURPRISE } from './surprise';

/** The computer has no hands. On a real table it asks its opponent to move a ship, or to put a piece down. */
export type Errand = { readonly command: Choice } & (
  | {
      readonly ship: string;
      readonly how: readonly Word[];
      readonly pose: Pose;
      readonly template: Polygon | null;
    }
  | { readonly outline: Polygon }
);

/** What is too close to call is taken the likelier way. */
function eventsOf(state: GameState, command: Command): readonly GameEvent[] {
  const outcome = XWING.apply(state, command);
  if (!outcome.ok) return [];
  const { state: after, events } = outcome.value;
  const { kind, likeliest: option } = openPrompt(after) ?? {};
  return kind === 'ruling' && option ? [...events, ...eventsOf(after, { kind: 'choose', option })] : events;
}

/** Undefined for a command that leaves nothing on the table for the camera to see. */
export function errandOf(state: GameState, command: Command): Errand | undefined {
  if (command.kind !== 'choose') return undefined;
  const prompt = openPrompt(state);
  const { move, intent } = prompt?.options.find(({ id }) => id === command.option) ?? {};
  if (!prompt || (!move && intent?.kind !== 'place')) return undefined;
  if (command.obstacle) return { command, outline: command.obstacle.outline };
  const events = eventsOf(state, command);
  const marker = prompt.kind === 'marker' ? events.find((event) => event.kind === 'marker-set') : undefined;
  if (marker) return { command, outline: marker.marker.outline };
  const moved = events.find((event) => event.kind === 'moved');
  if (moved?.ship !== prompt.ship) return undefined;
  const ship = shipIn(state, moved.ship);
  const stays = isOnTable(ship) && misfit(ship, moved.pose) <= STAYS_FIT;
  const leaves = events.some((event) => event.kind === 'status-changed' && event.status === 'fled');
  if (stays || leaves) return undefined;
  return { command, ship: ship.id, how: moved.how, pose: poseOf(moved.pose), template: moved.path?.template ?? null };
}

/** A barrel roll that is further than this from its place has been slid to another. */
const SAME_SLIDE_FIT = 2;

/** With the computer's move, once its ship is seen at the end of it. Pieces are put down as anybody's are. */
export function withErrand(line: Line, errand: Errand, seen: readonly NamedBase[]): Line {
  const { missing, strays } = match(endOf(line), seen);
  if (!('ship' in errand) || !missing.some(({ id }) => id === errand.ship)) return line;
  const { ship, command, pose } = errand;
  const slides = openPrompt(endOf(line))?.options.find(({ id }) => id === command.option)?.move?.kind === 'sideways';
  const there = strays.filter((base) => !slides || misfit(base, pose) <= SAME_SLIDE_FIT);
  const scene = { strays: there, missing: [ship], lull: false, errand: command.option };
  const readings = explain(line, scene, SURPRISE.unexplained, ship);
  return readings.find(({ line: { played } }) => played.length === line.played.length + 1)?.line ?? line;
}
