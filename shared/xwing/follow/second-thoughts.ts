import { dequal } from 'dequal';
import { shipIn } from '../engine/core/fold';
import { isFlying, type GameState } from '../engine/core/state';
import { misfit } from '../engine/movement/moves';
import { explain, type Reading } from './explain';
import { answerIn, endOf, moverOf, upTo, type Line, type Played } from './line';
import { mayBe } from './matching';
import { retell } from './retell';
import { SURPRISE } from './surprise';
import type { Scene } from './ways';

// Readings that change what is already in the game: a move taken back or flown otherwise, and an action that came late.

/** Where the ship has moved, or could have. */
function isChoiceOf(played: Played, ship: string): boolean {
  if (moverOf(played) === ship) return true;
  const prompt = answerIn(played)?.prompt;
  // A card that was used before the maneuver stays used.
  if (prompt?.kind === 'maneuver' && !played.origin) return false;
  return (
    prompt?.ship === ship && prompt.options.some(({ move, leadsToMove, blocked }) => (move ?? leadsToMove) && !blocked)
  );
}

const isAbout = (played: Played, ship: string): boolean =>
  moverOf(played) === ship || (played.command.kind === 'measure' && played.command.ship === ship);

/** Without what was assumed only to let the next move happen. */
function withoutRunUp(line: Line): Line {
  const isOwn = (played: Played): boolean =>
    !played.origin ||
    played.origin === 'upkeep' ||
    played.command.kind === 'correct' ||
    moverOf(played) !== undefined ||
    ['modify', 'ruling', 'deploy'].includes(answerIn(played)?.prompt.kind ?? '');
  return upTo(line, line.played.findLastIndex(isOwn) + 1);
}

/** Whether they are the same move, wherever it was set down. */
const isSameMove = (...both: (Played | undefined)[]): boolean => {
  const [one, other] = both.map((played) => played && { ...played.command, pose: undefined, shift: undefined });
  return dequal(one, other);
};

function rethink(line: Line, at: number, ship: string, scene: Scene, limit: number): Reading[] {
  const [head, choice] = [upTo(line, at), line.played[at]];
  const rest = line.played.slice(at + 1);
  const tail = rest.filter((played) => !isAbout(played, ship));
  const others = tail.filter((played) => answerIn(played)?.prompt.ship !== ship);
  const movers = new Set(tail.flatMap((played) => moverOf(played) ?? []));
  const fought = tail.some(({ command }) => command.kind === 'correct' && command.correction.tool === 'suffer');
  const moves = [choice, ...rest].filter((played) => moverOf(played) === ship).length;
  const age = SURPRISE.since * movers.size + (fought || scene.lull ? SURPRISE.afterLull : 0) + Math.max(0, moves - 1);
  const was = shipIn(choice.before, ship);
  const readings: Reading[] = [];

  if (
    moverOf(choice) === ship &&
    scene.strays.some((seen) => mayBe(was, { ...seen, not: [] }) && misfit(was, seen) <= 1)
  ) {
    const isLast = others.every(({ origin }) => origin) && movers.size === 0;
    const without = isLast ? withoutRunUp(head) : retell(head, others, ship);
    const told = [{ ship, round: choice.before.round, moves: [] }];
    if (without) readings.push({ line: without, surprise: SURPRISE.putBack + age / (scene.lull ? 1 : 3), told });
  }
  const least = age + Math.min(SURPRISE.late, SURPRISE.straightened);
  if (!scene.missing.includes(ship) || least > limit) return readings;
  const isStay = choice.origin === 'assumed' || misfit(was, shipIn(endOf(line), ship)) <= 1;
  const change =
    (isStay && choice.origin ? SURPRISE.late : SURPRISE.secondThought) + age + (choice.origin ? 0 : SURPRISE.rare);
  const explainFrom = (start: Line): Reading[] =>
    explain(start, { ...scene, missing: [ship], lull: false }, limit - least, ship);
  // It was taken to have been blocked, and may only have waited for the others to make room.
  const waited =
    choice.origin === 'assumed' && moverOf(choice) === ship && movers.size > 0 && retell(head, others, ship);
  for (const reading of waited ? explainFrom(waited) : [])
    readings.push({ ...reading, surprise: reading.surprise + change });
  for (const { line: changed, surprise, told } of explainFrom(head)) {
    const mended =
      changed.played.length === at + 1 && isSameMove(changed.played[at], choice) && surprise < SURPRISE.offTemplate;
    // What the rules prescribe for a maneuver that was too hard is seldom flown otherwise.
    const isPutRight =
      'anyway' in choice.command && changed.played.slice(at).some((played) => answerIn(played)?.option.rare);
    const total = isPutRight ? least : surprise + (mended ? SURPRISE.straightened + age : change);
    const whole = total <= limit && retell(changed, tail, ship);
    if (whole) readings.push({ line: whole, surprise: total, told });
  }
  return readings;
}

/** Of each ship, only its latest turn is open to second thoughts. One whose move was tapped has yet to make it. */
export function secondThoughts(line: Line, scene: Scene, limit: number): Reading[] {
  const state: GameState = endOf(line);
  return state.ships
    .filter((ship) => isFlying(ship) && (ship.sighted || misfit(ship, ship.path?.from ?? ship) <= 1))
    .flatMap(({ id }) => {
      const round = line.played.findLast((played) => moverOf(played) === id)?.before.round;
      const turn = line.played.flatMap((played, at) =>
        played.before.round >= (round ?? state.round) && isChoiceOf(played, id) ? [at] : [],
      );
      return turn.flatMap((at) => rethink(line, at, id, scene, limit));
    });
}
