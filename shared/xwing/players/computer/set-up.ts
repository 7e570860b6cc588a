import { baseRadius, halfEdge } from '../../../geometry/base';
import { fromEdge, matCentre, seenFrom } from '../../../geometry/play-area';
import { distance } from '../../../geometry/point';
import { compose, toLocal } from '../../../geometry/pose';
import { RANGE_BAND_MM } from '../../../geometry/range';
import { minBy, sum, times } from '../../../numbers';
import type { Random } from '../../../random';
import type { Choice } from '../../engine/core/commands';
import { idFor, meaning, type Prompt } from '../../engine/core/prompt';
import { isFlying, type GameState, type MeasuredPose, type ShipState } from '../../engine/core/state';
import { opponentOf, type Seat } from '../../engine/core/vocabulary';
import { deploymentFault, INWARDS, suggestedObstacle } from '../../engine/setup/placement';
import { suggestedMarker } from '../../engine/setup/zones';
import { discOf } from '../advice/courses';

const STEP_MM = 15;
/** Room between two bases for the fingers, and for banks side by side. */
const ELBOW_MM = 22;
/** A hand sets a ship down less exactly than the zone is drawn. */
const MARGIN_MM = 5;
const MARKER_PLACES = 8;

/** At the front of its zone, beside its friends, and with a clear lane ahead. */
function deployment(state: GameState, ship: ShipState, random: Random): MeasuredPose | undefined {
  const [{ mat }, edge] = [state.setup, state.edges[ship.seat]];
  const { length, depth } = seenFrom(edge, mat);
  const centre = { ...matCentre(mat), heading: INWARDS[edge] };
  const friends = state.ships.filter((other) => isFlying(other) && other.seat === ship.seat);
  const wish = random.spread(length / 4);
  const y = RANGE_BAND_MM - halfEdge(ship.size) - MARGIN_MM - depth / 2;
  const places = times((length - 200) / STEP_MM, (step) => 100 + step * STEP_MM - length / 2)
    .map((x) => ({ ...compose(centre, { x, y, heading: 0 }), errorMm: 0, errorDeg: 0 }))
    .filter((pose) => !deploymentFault(state, ship, pose));
  return minBy(places, (pose) => {
    const gaps = friends.map((other) => distance(other, pose) - halfEdge(other.size) - halfEdge(ship.size));
    const inLane = state.obstacles.map(discOf).map(({ centre: rock, radius }) => {
      const { x, y: ahead } = toLocal(pose, rock);
      return Math.abs(x) < radius + baseRadius(ship.size) ? Math.max(0, 420 - ahead) : 0;
    });
    const apart = friends.length > 0 ? Math.min(...gaps) : Math.abs(toLocal(centre, pose).x - wish) / 2;
    return apart + sum(inLane) / 2 + (gaps.some((gap) => gap < ELBOW_MM) ? 1000 : 0);
  });
}

/** Undefined for a prompt that is no part of laying out the table. */
export function setUp(state: GameState, prompt: Prompt, seat: Seat, random: Random): Choice | undefined {
  const choose = (option: string, more?: Partial<Choice>): Choice => ({ kind: 'choose', option, ...more });
  const { kind, zone, ship } = prompt;
  // Moving last is worth more than firing first.
  if (kind === 'initiative') return choose(idFor(prompt, { kind: 'goFirst', seat: opponentOf(seat) }));
  // The near edge is its opponent's.
  if (kind === 'edge') return choose('north');
  if (kind === 'obstacle') {
    const outline = suggestedObstacle(state, random);
    return outline
      ? choose(idFor(prompt, { kind: 'place', piece: 'asteroid' }), { obstacle: { outline, errorMm: 0 } })
      : choose(idFor(prompt, { kind: 'pass' }));
  }
  if (kind === 'deploy' && ship !== null) {
    const own = state.ships.find(({ id }) => id === ship);
    const isBound = prompt.options.some(({ id, placing }) => id === ship && placing?.only);
    return choose(ship, { pose: own && !isBound ? deployment(state, own, random) : undefined });
  }
  if (kind !== 'marker' || state.phase !== 'setup' || !zone || prompt.shape) return undefined;
  const places = times(MARKER_PLACES, () => suggestedMarker(zone, state.setup.mat, random)).filter(
    (pose) => pose !== undefined,
  );
  const nearest = minBy(places, (pose) => fromEdge(pose, state.edges[seat], state.setup.mat));
  const option = meaning(prompt.options, { kind: 'place', piece: 'marker' });
  return nearest && option && choose(option.id, { pose: { ...nearest, errorMm: 0, errorDeg: 0 } });
}
