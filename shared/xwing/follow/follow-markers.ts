import { markerOutline } from '../../geometry/pieces';
import { distance, type Point } from '../../geometry/point';
import { centroid } from '../../geometry/polygon';
import { idFor } from '../engine/core/prompt';
import { looseMarkers, type GameState, type Marker, type MeasuredPose } from '../engine/core/state';
import { markerFault } from '../engine/setup/zones';
import { openPrompt } from '../xwing-game';
import { tryOut, type Proposal, type Rejected } from './matching';

/** Two markers cannot lie closer than their own width. */
const SAME_MARKER_MM = 25;
const SHIFT_MM = 4;

/** The marker on the table that lies about there. */
export const markerAt = (state: GameState, point: Point): Marker | undefined =>
  looseMarkers(state).find(({ outline }) => distance(centroid(outline), point) < SAME_MARKER_MM);

/** The central marker is put down by eye, and the others may be pushed about until the game begins. */
function remeasure(state: GameState, seen: readonly MeasuredPose[]): Proposal[] {
  return (state.phase === 'setup' ? seen : []).flatMap((now): Proposal[] => {
    const marker = markerAt(state, now);
    if (!marker || distance(centroid(marker.outline), now) <= SHIFT_MM + now.errorMm) return [];
    const moved = { ...marker, outline: markerOutline(now), errorMm: now.errorMm };
    return [{ command: { kind: 'correct', correction: { tool: 'marker', marker: moved } }, origin: 'upkeep' }];
  });
}

function placings(state: GameState, seen: readonly MeasuredPose[]): (Omit<Rejected, 'reason'> & Partial<Rejected>)[] {
  const prompt = openPrompt(state);
  const zone = prompt?.zone;
  if (!zone) return [];
  return seen
    .filter((pose) => !markerAt(state, pose))
    .map((pose) => {
      const piece = { outline: markerOutline(pose), errorMm: pose.errorMm };
      return {
        piece,
        reason: markerFault(zone, piece, state.setup.mat),
        anyway: { kind: 'choose', option: idFor(prompt, { kind: 'place', piece: 'marker' }), pose },
      };
    });
}

/** Takes markers that have been put down for the ones that the game is waiting for. */
export function followMarkers(
  start: GameState,
  seen: readonly MeasuredPose[],
): { steps: Proposal[]; rejected: Rejected[] } {
  const steps = remeasure(start, seen);
  let state = tryOut(start, steps) ?? start;
  for (let placed = 0; placed < seen.length; placed++) {
    const legal = placings(state, seen).find(({ reason }) => !reason);
    const after = legal && tryOut(state, [{ command: legal.anyway }]);
    if (!legal || !after) break;
    steps.push({ command: legal.anyway, origin: 'camera' });
    state = after;
  }
  // In the middle of a game, something square far from the ship is more likely a dial than a misplaced cache.
  const rejected = (state.phase === 'setup' ? placings(state, seen) : []).flatMap(({ reason, piece, anyway }) =>
    reason ? [{ reason, piece, anyway: { ...anyway, anyway: true } }] : [],
  );
  return { steps, rejected };
}
