import { baseOf } from '../../geometry/base';
import { distance } from '../../geometry/point';
import { turnBetween } from '../../geometry/pose';
import { groupBy } from '../../numbers';
import { nextInOrder } from '../engine/abilities/stats';
import { shipIn } from '../engine/core/fold';
import { measuredPoseOf, type GameState, type MeasuredPose, type ShipState } from '../engine/core/state';
import { term } from '../engine/core/vocabulary';
import { misfit } from '../engine/movement/moves';
import { refereeOf } from '../xwing-game';
import { effectsOf } from './effects';
import { explain, type Reading } from './explain';
import { endOf, extend, type Line, type Step } from './line';
import { lostIn, withoutLoss } from './losses';
import { asItStands, match, mayBe, type NamedBase } from './matching';
import { isUnderWay, steer } from './retell';
import { secondThoughts } from './second-thoughts';
import { moveCost, pairUp } from './sightings';
import { SURPRISE, WORTH_OFFERING } from './surprise';

/** A ship that is seen, but not where the game has it. */
export interface Misplaced {
  readonly ship: string;
  readonly how: 'nudged' | 'noFit' | 'notThereYet';
  readonly seen: MeasuredPose;
}

const NUDGE_REACH_MM = 35;
/** What is turned further may be something else, such as a miniature that has fallen on the base. */
const NUDGE_REACH_DEG = 30;
/** A pose is measured again when its bound would shrink to this share. */
const CLEARLY_BETTER = 0.6;
/** Less than a nudge, but beyond the bounds, which would otherwise no longer hold. */
const LEAST_SHIFT = { mm: 0.2, degrees: 0.2 };
/** So many readings of several moves are carried on side by side. */
const BEAM = 6;

export const measuring = (ship: Pick<ShipState, 'id'>, seen: MeasuredPose, nudged?: true): Step => ({
  command: { kind: 'measure', ship: ship.id, pose: measuredPoseOf(seen), nudged },
  origin: 'upkeep',
});

/** Poses that came from a template or a poor view, or have shifted by a hair, and ships that have been put where they belong. */
export function remeasure(line: Line, seen: readonly NamedBase[]): Line {
  const state = endOf(line);
  if (asItStands(state) !== state) return line;
  const { pairs, missing, strays } = match(state, seen);
  const better = [...pairs].filter(
    ([ship, now]) =>
      !ship.sighted ||
      distance(ship, now) > Math.hypot(ship.errorMm, now.errorMm) + LEAST_SHIFT.mm ||
      Math.abs(turnBetween(ship.heading, now.heading)) >
        Math.hypot(ship.errorDeg, now.errorDeg) + LEAST_SHIFT.degrees ||
      now.errorMm < CLEARLY_BETTER * ship.errorMm ||
      (now.scaleError ?? 0) < CLEARLY_BETTER * (ship.scaleError ?? 0),
  );
  const putRight = new Map<ShipState, NamedBase>();
  pairUp(putRight, missing, strays, (ship, now) =>
    ship.belongs && mayBe(ship, now) && misfit(ship.belongs, now) <= 1 ? distance(ship.belongs, now) : Infinity,
  );
  return (
    extend(
      line,
      [...better, ...putRight].map(([ship, now]) => measuring(ship, now)),
    ) ?? line
  );
}

export function misplacedIn(state: GameState, seen: readonly NamedBase[]): Misplaced[] {
  const { missing, strays } = match(state, seen);
  const pairs = new Map<ShipState, NamedBase>();
  const isNear = (ship: ShipState, now: NamedBase): boolean => distance(ship, now) < NUDGE_REACH_MM;
  pairUp(pairs, missing, strays, (ship, now) =>
    mayBe(ship, now) && isNear(ship, now) ? distance(ship, now) : Infinity,
  );
  pairUp(pairs, missing, strays, (ship, now) => (mayBe(ship, now) ? moveCost(ship, baseOf(now)) : Infinity));
  const isNudged = (ship: ShipState, now: NamedBase): boolean =>
    isNear(ship, now) && Math.abs(turnBetween(ship.heading, now.heading)) < NUDGE_REACH_DEG;
  return [...pairs].map(([ship, now]) => ({
    ship: ship.id,
    how: !ship.sighted ? 'notThereYet' : isNudged(ship, now) ? 'nudged' : 'noFit',
    seen: measuredPoseOf(now),
  }));
}

/** While a table is being put back: the ships that have been set down near their place, but not on it. */
export const nearlyThere = (state: GameState, seen: readonly NamedBase[]): Misplaced[] =>
  misplacedIn(state, seen).flatMap((flag) => {
    const near = distance(shipIn(state, flag.ship), flag.seen) < NUDGE_REACH_MM;
    return near ? [{ ...flag, how: 'notThereYet' as const }] : [];
  });

/** How surprising it is that the bases which are left over stand where they do. */
function leftOver(line: Line, seen: readonly NamedBase[]): number {
  const { strays } = match(endOf(line), seen);
  const nudges = strays.length === 0 ? 0 : misplacedIn(endOf(line), seen).filter(({ how }) => how === 'nudged').length;
  return nudges * SURPRISE.nudge + (strays.length - nudges) * SURPRISE.unexplained;
}

/** The readings that explain one more base, or bring back a ship that could. */
function nextReadings(line: Line, seen: readonly NamedBase[], lull: boolean, mayRethink: boolean): Reading[] {
  const { missing, strays } = match(endOf(line), seen);
  if (strays.length === 0) return [];
  const scene = { strays, missing: missing.map(({ id }) => id), lull };
  const limit = Math.min(SURPRISE.unexplained, leftOver(line, seen) + WORTH_OFFERING / 2);
  const onwards = missing.length === 0 ? [] : explain(line, scene, limit);
  if (!mayRethink) return onwards;
  const best = Math.min(
    ...onwards
      .filter(({ told }) => told.some(({ ship }) => scene.missing.includes(ship)))
      .map(({ surprise }) => surprise),
  );
  const back = line.played.flatMap((played): Reading[] => {
    const ship = lostIn(played);
    const was = ship === undefined ? undefined : shipIn(played.before, ship);
    const fitting = strays.filter(({ size }) => size === was?.size);
    const without = was && fitting.length > 0 && withoutLoss(line, was.id);
    const surprise = was && fitting.some((now) => misfit(was, now) <= 1) ? 0 : SURPRISE.backFromLoss;
    return without ? [{ line: without, surprise, told: [] }] : [];
  });
  return [...onwards, ...secondThoughts(line, scene, Math.min(limit, best + WORTH_OFFERING)), ...back];
}

/** The reading with all that it leaves over taken for nudges, if they can be. */
function asNudges({ line, surprise, told }: Reading, seen: readonly NamedBase[]): Reading[] {
  const flags = misplacedIn(endOf(line), seen);
  const nudged =
    flags.length > 0 &&
    flags.every(({ how }) => how === 'nudged') &&
    extend(
      line,
      flags.map((flag) => measuring({ id: flag.ship }, flag.seen, true)),
    );
  const nudges = flags.map(({ ship }) => ({ ship, round: endOf(line).round, moves: [[term('nudged')]] }));
  return nudged
    ? [{ line: nudged, surprise: surprise + SURPRISE.nudge * flags.length, told: [...told, ...nudges] }]
    : [];
}

/** What may have happened since the game was last as the table is, the likeliest first. That may be nothing at all. */
export function readingsOf(line: Line, seen: readonly NamedBase[], lull: boolean, mayRethink: boolean): Reading[] {
  const withRest = (reading: Reading): Reading & { rest: number } => ({
    ...reading,
    rest: leftOver(reading.line, seen),
  });
  const all = [withRest({ line, surprise: 0, told: [] })];
  const total = ({ surprise, rest }: (typeof all)[number]): number => surprise + rest;
  const stories = new Set<string>();
  let open = [...all];
  for (let depth = 0; depth <= seen.length && open.length > 0; depth++) {
    const next = open
      .flatMap(({ line: from, surprise, told }) =>
        nextReadings(from, seen, lull && depth === 0, mayRethink)
          // Nobody sees a ship move and have second thoughts in one picture.
          .filter(
            (reading) =>
              !reading.told.some(({ ship }) => told.some((each) => each.ship === ship && each.moves.length > 0)),
          )
          .map((reading) =>
            withRest({ line: reading.line, surprise: surprise + reading.surprise, told: [...told, ...reading.told] }),
          ),
      )
      .sort((a, b) => total(a) - total(b));
    const fresh = [...groupBy(next, effectsOf)].flatMap(([story, [first]]) =>
      stories.has(story) ? [] : (stories.add(story), [first]),
    );
    all.push(...fresh);
    const bound = Math.min(...all.map(total)) + WORTH_OFFERING;
    open = fresh
      .filter(({ rest, surprise }) => rest > 0 && surprise < bound)
      .sort((a, b) => a.surprise - b.surprise)
      .slice(0, BEAM);
  }
  const [best, ...others] = all.sort((a, b) => total(a) - total(b));
  const rivals = others.filter((other) => total(other) <= total(best) + WORTH_OFFERING);
  return [best, ...rivals.flatMap((other) => (other.rest <= best.rest ? other : asNudges(other, seen)))];
}

/** Assist takes a move that no template explains, since a card may allow it. It may have begun a new round. */
export function freeMoves({ line, surprise, told }: Reading, { ship: id, seen }: Misplaced, lull: boolean): Reading[] {
  const state = endOf(line);
  const [game, { round, phase }] = [refereeOf(state), state];
  const ship = game.ship(id);
  const opens = phase === 'combat' && lull && nextInOrder(game, game.flying, 'rising').includes(ship);
  const rounds = phase !== 'combat' ? [round] : opens ? [round + 1, round] : [round, round + 1];
  return rounds.flatMap((each, place) => {
    const there = steer(line, each, isUnderWay(each));
    const flown = there !== null && !shipIn(endOf(there), id).marks.includes('turn/activation');
    const moved =
      there &&
      extend(there, [{ command: { kind: 'move', ship: id, move: null, flown, pose: seen }, origin: 'camera' }]);
    const move = { ship: id, round: each, moves: [[term('noTemplate')]] };
    return moved ? [{ line: moved, surprise: surprise + place, told: [...told, move] }] : [];
  });
}
