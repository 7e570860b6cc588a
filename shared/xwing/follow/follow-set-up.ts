import type { MeasuredBase } from '../../geometry/doubt';
import { fromEdge, MAT_EDGES } from '../../geometry/play-area';
import { distance } from '../../geometry/point';
import { RANGE_BAND_MM } from '../../geometry/range';
import { idFor, type Prompt, type Reason } from '../engine/core/prompt';
import { measuredPoseOf, type GameState, type ShipState } from '../engine/core/state';
import { deploymentFault, obstacleFault, oppositeEdge } from '../engine/setup/placement';
import { openPrompt, refereeOf } from '../xwing-game';
import { measuring } from './follow';
import { movedObstacle, newObstacles } from './follow-obstacles';
import { match, tryOut, type Proposal, type Rejected } from './matching';
import { pairUp, type Sightings } from './sightings';

/** Less than the shortest maneuver. */
const ADJUSTMENT_MM = 50;

/** Players shuffle their ships about until the first one flies. */
export function adjustments(state: GameState, seen: readonly MeasuredBase[]): Proposal[] {
  const { missing, strays } = match(state, seen);
  const pairs = new Map<ShipState, MeasuredBase>();
  pairUp(pairs, missing, strays, (ship, now) =>
    ship.size === now.size && distance(ship, now) < ADJUSTMENT_MM && !deploymentFault(state, ship, now)
      ? distance(ship, now)
      : Infinity,
  );
  return [...pairs].map(([ship, now]) => measuring(ship, now));
}

type Placing = Omit<Rejected, 'reason'> & { readonly reason: Reason | undefined };

function placings(state: GameState, prompt: Prompt, seen: Sightings): Placing[] {
  if (prompt.kind === 'obstacle')
    return newObstacles(state, seen.obstacles).map((obstacle) => ({
      piece: obstacle,
      reason: obstacleFault(state, obstacle),
      anyway: { kind: 'choose', option: idFor(prompt, { kind: 'place', piece: 'asteroid' }), obstacle },
    }));
  if (prompt.kind !== 'deploy') return [];
  const due = prompt.options.flatMap(({ target }) => (target === undefined ? [] : [refereeOf(state).ship(target)]));
  const { strays } = match(state, seen.ships);
  return due.flatMap((ship) =>
    strays
      .filter(
        (now) => now.size === ship.size && fromEdge(now, state.edges[ship.seat], state.setup.mat) < 2 * RANGE_BAND_MM,
      )
      .toSorted((a, b) => a.x - b.x || a.y - b.y)
      .map((now): Placing => {
        const pose = measuredPoseOf(now);
        return {
          piece: now,
          reason: deploymentFault(state, ship, pose),
          anyway: { kind: 'choose', option: ship.id, pose },
        };
      }),
  );
}

/** The first ship that is set down tells which edge was chosen. */
function edgeChosen(state: GameState, seen: readonly MeasuredBase[]): Proposal | undefined {
  const taken = MAT_EDGES.filter((edge) => seen.some((now) => fromEdge(now, edge, state.setup.mat) < RANGE_BAND_MM));
  if (taken.length !== 1) return undefined;
  return [taken[0], oppositeEdge(taken[0])]
    .map((option): Proposal => ({ command: { kind: 'choose', option }, origin: 'camera' }))
    .find((step) => {
      const after = tryOut(state, [step]);
      return after && nextPlacement(after, { ships: seen, obstacles: [] });
    });
}

function nextPlacement(state: GameState, seen: Sightings): Proposal | undefined {
  const prompt = openPrompt(state);
  if (!prompt) return undefined;
  if (prompt.kind === 'edge') return edgeChosen(state, seen.ships);
  const legal = placings(state, prompt, seen).filter(({ reason }) => !reason);
  // Several ships that are set down at once get their identities from left to right.
  const guessed = prompt.kind === 'deploy' && legal.length > 1;
  return legal.length > 0 ? { command: legal[0].anyway, origin: guessed ? 'assumed' : 'camera' } : undefined;
}

/** Reads obstacles and deployment from the table. */
export function followSetUp(start: GameState, seen: Sightings): { steps: Proposal[]; rejected: Rejected[] } {
  const steps = adjustments(start, seen.ships);
  let state = tryOut(start, steps) ?? start;
  for (let pieces = 0; pieces <= seen.ships.length + seen.obstacles.length && state.phase === 'setup'; pieces++) {
    const step = movedObstacle(state, seen.obstacles) ?? nextPlacement(state, seen);
    const after = step && tryOut(state, [step]);
    if (!step || !after) break;
    steps.push(step);
    state = after;
  }
  const prompt = openPrompt(state);
  const rejected = (prompt ? placings(state, prompt, seen) : []).flatMap(({ reason, piece, anyway }) =>
    reason ? [{ reason, piece, anyway: { ...anyway, anyway: true } }] : [],
  );
  return {
    steps,
    rejected: rejected.filter(({ piece }, index) => rejected.findIndex((each) => each.piece === piece) === index),
  };
}
