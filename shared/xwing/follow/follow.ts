import { baseOf } from '../../geometry/base';
import type { MeasuredBase } from '../../geometry/doubt';
import { distance } from '../../geometry/point';
import { shipIn } from '../engine/core/fold';
import { measuredPoseOf, type GameState, type MeasuredPose, type ShipState } from '../engine/core/state';
import { misfit } from '../engine/movement/moves';
import { openPrompt } from '../xwing-game';
import { explain, type Explanation } from './explain';
import { asItStands, match, mayBe, tryOut, type Proposal } from './matching';
import { moveCost, pairUp } from './sightings';

/** A ship that is seen, but not where the game has it. */
export interface Misplaced {
  readonly ship: string;
  readonly how: 'nudged' | 'outOfTurn' | 'noFit' | 'notThereYet';
  readonly seen: MeasuredPose;
}

export interface Followed {
  /** To be applied in order. */
  readonly steps: readonly Proposal[];
  /** What fits the next move, when the players must choose. They start from the state after `steps`. */
  readonly choices: readonly Explanation[];
  readonly misplaced: readonly Misplaced[];
}

const NUDGE_REACH_MM = 35;
/** A pose is measured again when its bound would shrink to this share. */
const CLEARLY_BETTER = 0.6;

export const measuring = (ship: ShipState, seen: MeasuredBase): Proposal => ({
  command: { kind: 'measure', ship: ship.id, pose: measuredPoseOf(seen) },
  origin: 'upkeep',
});

/** Poses that came from a template or a poor view, and ships that have been put where their template ends. */
function remeasure(state: GameState, seen: readonly MeasuredBase[]): Proposal[] {
  if (asItStands(state) !== state) return [];
  const { pairs, missing, strays } = match(state, seen);
  const better = [...pairs].filter(
    ([ship, now]) =>
      !ship.sighted ||
      now.errorMm < CLEARLY_BETTER * ship.errorMm ||
      (now.scaleError ?? 0) < CLEARLY_BETTER * (ship.scaleError ?? 0),
  );
  const putRight = new Map<ShipState, MeasuredBase>();
  pairUp(putRight, missing, strays, (ship, now) =>
    ship.belongs && mayBe(ship, now) && misfit(ship.belongs, now) <= 1 ? distance(ship.belongs, now) : Infinity,
  );
  return [...better, ...putRight].map(([ship, now]) => measuring(ship, now));
}

function explainNext(state: GameState, seen: readonly MeasuredBase[]): Explanation[] {
  const { missing, strays } = match(state, seen);
  if (missing.length === 0 || strays.length === 0) return [];
  return explain(
    state,
    strays,
    missing.map(({ id }) => id),
  );
}

function misplacedIn(state: GameState, seen: readonly MeasuredBase[], choices: readonly Explanation[]): Misplaced[] {
  const { missing, strays } = match(choices.at(0)?.after ?? state, seen);
  const pairs = new Map<ShipState, MeasuredBase>();
  pairUp(pairs, missing, strays, (ship, now) =>
    mayBe(ship, now) && distance(ship, now) < NUDGE_REACH_MM ? distance(ship, now) : Infinity,
  );
  pairUp(pairs, missing, strays, (ship, now) => (mayBe(ship, now) ? moveCost(ship, baseOf(now)) : Infinity));
  const prompt = openPrompt(state);
  const how = (ship: ShipState, now: MeasuredBase): Misplaced['how'] => {
    if (!ship.sighted) return 'notThereYet';
    if (distance(ship, now) < NUDGE_REACH_MM) return 'nudged';
    const itsTurn = prompt?.options.some(
      ({ move, target }) => (move ? prompt.ship : prompt.kind === 'order' && target) === ship.id,
    );
    return itsTurn ? 'noFit' : 'outOfTurn';
  };
  return [...pairs].map(([ship, now]) => ({ ship: ship.id, how: how(ship, now), seen: measuredPoseOf(now) }));
}

/** While a table is being put back: the ships that have been set down near their place, but not on it. */
export const nearlyThere = (state: GameState, seen: readonly MeasuredBase[]): Misplaced[] =>
  misplacedIn(state, seen, []).flatMap((flag) => {
    const near = distance(shipIn(state, flag.ship), flag.seen) < NUDGE_REACH_MM;
    return near ? [{ ...flag, how: 'notThereYet' as const }] : [];
  });

/** Of several that fit, the likeliest is assumed once the next ship has moved. */
function settle(options: readonly Explanation[], seen: readonly MeasuredBase[]): Explanation | undefined {
  if (options.length <= 1) return options.at(0);
  const likeliest = options.find(({ after }) => explainNext(after, seen).length > 0);
  return likeliest && { ...likeliest, steps: likeliest.steps.map(({ command }) => ({ command, origin: 'assumed' })) };
}

/**
 * Brings a game up to date with the bases that the camera sees. With `onlyAsk`, as after an undo, nothing is done
 * without the players.
 */
export function followShips(start: GameState, seen: readonly MeasuredBase[], onlyAsk = false): Followed {
  if (onlyAsk) {
    const choices = explainNext(start, seen).filter(({ steps }) => steps.every(({ origin }) => origin !== 'assumed'));
    return { steps: [], choices, misplaced: choices.length > 0 ? [] : misplacedIn(start, seen, []) };
  }
  const upkeep = remeasure(start, seen);
  let kept = { state: tryOut(start, upkeep) ?? start, steps: upkeep };
  let now = kept;
  // A move is kept only once it leaves fewer bases unexplained, be it together with the moves after it.
  for (let moved = 0; moved <= seen.length; moved++) {
    const next = settle(explainNext(now.state, seen), seen);
    if (!next) break;
    now = { state: next.after, steps: [...now.steps, ...next.steps] };
    if (match(now.state, seen).strays.length < match(kept.state, seen).strays.length) kept = now;
  }
  const { missing } = match(kept.state, seen);
  const choices = explainNext(kept.state, seen).filter(({ ship }) => missing.some(({ id }) => id === ship));
  return { steps: kept.steps, choices, misplaced: misplacedIn(kept.state, seen, choices) };
}
