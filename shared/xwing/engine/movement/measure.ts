import { partInArc, type Arc } from '../../../geometry/arcs';
import { measureAttack } from '../../../geometry/attack';
import { baseRadius, square, type Base, type Edition } from '../../../geometry/base';
import {
  errorOver,
  callAttack,
  callInArc,
  callRange,
  type AttackCall,
  type MeasuredOutline,
  type RangeCall,
} from '../../../geometry/doubt';
import { MEASURING } from '../../../geometry/editions';
import { arcMargin, obstructionMargin, rangeMargin } from '../../../geometry/margins';
import { distance, type Segment } from '../../../geometry/point';
import { gap } from '../../../geometry/polygon';
import { MAX_RANGE, RANGE_BAND_MM, rangeBand } from '../../../geometry/range';
import { ask, excuseFor } from '../abilities/ask';
import { obstaclesFor } from '../abilities/stats';
import type { Referee } from '../core/referee';
import { decide, either, narrow, withMargin, type Possible } from '../core/rulings';
import {
  measuredPoseOf,
  type DeclaredAttack,
  type Device,
  type GameObstacle,
  type GameState,
  type Question,
  type ShipState,
} from '../core/state';

// Ranges, arcs and shots between ships, with the bounds of their poses and the players' rulings.

/** The measured band, and the one across the nearer boundary. */
function bothBands(mm: number, band = rangeBand(mm), closest = 1): Possible<number> {
  if (closest === 0 && (band === 0 || mm < RANGE_BAND_MM / 2)) return [band, 1 - band];
  return [band, band > 1 && mm - (band - 1) * RANGE_BAND_MM < RANGE_BAND_MM / 2 ? band - 1 : band + 1];
}

/** Contact is a state: measured poses cannot tell it from a gap of a millimetre. */
function rangesOf(game: Referee, from: ShipState, to: ShipState, { measured, range }: RangeCall): Possible<number> {
  const { closestRange } = game.rules;
  if (from.touching.includes(to.id) && closestRange === 0) return [0];
  return range === null ? bothBands(measured.distance, measured.range, closestRange) : [range];
}

export interface Reach {
  readonly question: Question;
  readonly ranges: Possible<number>;
}

function reachOf(game: Referee, question: Question, possible: Possible<number>, mm: number): Reach {
  const ranges = narrow(game, question, possible);
  return { question: withMargin(question, ranges, () => rangeMargin(mm, ranges.includes(0))), ranges };
}

export function rangeBetween(game: Referee, from: ShipState, to: ShipState): Reach {
  const [first, second] = [from.id, to.id].sort();
  const question: Question = { topic: 'range', ship: first, other: second, detail: '' };
  const call = callRange(from, to, game.rules.edition);
  return reachOf(game, question, rangesOf(game, from, to, call), call.measured.distance);
}

export function rangeToPiece(game: Referee, ship: ShipState, piece: MeasuredOutline & { id: string }): Reach {
  const question: Question = { topic: 'range', ship: ship.id, other: piece.id, detail: '' };
  const mm = gap(square(ship), piece.outline);
  const slack = Math.hypot(ship.errorMm, piece.errorMm, errorOver(ship, mm));
  const sure = rangeBand(mm - slack) === rangeBand(mm + slack);
  return reachOf(game, question, sure ? [rangeBand(mm)] : bothBands(mm), mm);
}

export const mayBeAt = ({ ranges }: Reach, lowest: number, highest: number): Possible<boolean> => [
  ...new Set(ranges.map((range) => range >= lowest && range <= highest)),
];

/** Asks the players only when the doubt matters to these bands. */
export function isAt(game: Referee, reach: Reach, lowest: number, highest = lowest): boolean {
  const answers = mayBeAt(reach, lowest, highest);
  if (answers.length === 1) return answers[0];
  const range = decide(game, reach.question, reach.ranges);
  return range >= lowest && range <= highest;
}

const arcQuestion = (topic: Question['topic'], from: ShipState, to: ShipState, arc: Arc): Question => ({
  topic,
  ship: from.id,
  other: to.id,
  detail: arc,
});

export function mayBeInArc(game: Referee, from: ShipState, to: ShipState, arc: Arc): Possible<boolean> {
  const { edition } = game.rules;
  const likeliest = partInArc(from, arc, edition, square(to)).length > 0;
  const isSure = isExact(from, to) || callInArc(from, to, arc, edition) !== null;
  return narrow(game, arcQuestion('arc', from, to, arc), either(likeliest, isSure));
}

function decideArc(game: Referee, from: ShipState, to: ShipState, arc: Arc, answers: Possible<boolean>): boolean {
  const margin = (): number => arcMargin(from, to, arc, game.rules.edition);
  return decide(game, withMargin(arcQuestion('arc', from, to, arc), answers, margin), answers);
}

/** That arc, and those that a card lets stand in for it against this ship. */
export const arcsFor = (game: Referee, from: ShipState, to: ShipState, arc: Arc): readonly Arc[] =>
  ask(game, from, 'arcs.also', [arc], { arc, target: to.id }).value;

export const isInArc = (game: Referee, from: ShipState, to: ShipState, arc: Arc): boolean =>
  decideArc(game, from, to, arc, mayBeInArc(game, from, to, arc));

const isExact = (...pieces: readonly { errorMm: number }[]): boolean => pieces.every(({ errorMm }) => errorMm === 0);

export interface Shot extends Reach {
  readonly arc: Arc;
  readonly line: Segment;
  readonly inArc: Possible<boolean>;
  readonly obstructed: Possible<boolean>;
}

/** Nothing this far apart can be shot at, however the doubt falls. */
export const isFarOff = (from: Base, to: Base): boolean =>
  distance(from, to) - baseRadius(from.size) - baseRadius(to.size) > (MAX_RANGE + 0.2) * RANGE_BAND_MM;

type Obstacles = GameState['obstacles'];

const NO_OBSTACLES: Obstacles = [];
const REMEMBERED_CALLS = 200;

/** Measuring with bounds is the slowest thing that the rules do, and one turn asks for the same shot several times. */
const recentCalls = new WeakMap<Obstacles, Map<string, AttackCall | null>>();

function callShot(edition: Edition, obstacles: Obstacles, from: ShipState, to: ShipState, arc: Arc): AttackCall | null {
  if (isExact(from, to, ...obstacles)) {
    const measured = measureAttack({ edition, obstacles }, from, to, arc);
    return measured && { measured, inArc: true, range: measured.range, obstructed: measured.obstructed };
  }
  const calls = recentCalls.get(obstacles) ?? new Map<string, AttackCall | null>();
  recentCalls.set(obstacles, calls);
  if (calls.size > REMEMBERED_CALLS) calls.clear();
  const key = [
    edition,
    arc,
    ...[from, to].flatMap((ship) => [ship.size, ...Object.values(measuredPoseOf(ship))]),
  ].join();
  // Doubt about where an arc ends is a question of range.
  if (!calls.has(key)) calls.set(key, callAttack({ edition, obstacles, endless: true }, from, to, arc));
  return calls.get(key) ?? null;
}

const asObstacle = (ship: ShipState): GameObstacle => ({
  id: ship.id,
  kind: 'debris',
  outline: square(ship),
  errorMm: ship.errorMm,
});

function obstructionsOf(game: Referee, from: ShipState, to: ShipState): Obstacles {
  const ships = ask(game, from, 'ships.obstructing', []).value.filter(
    (ship) => ship.id !== to.id && !excuseFor(game, from, 'obstacle', { moment: 'shot', obstacle: asObstacle(ship) }),
  );
  const obstacles = game.rules.ignoredObstaclesObstruct ? game.state.obstacles : obstaclesFor(game, from, 'shot');
  return ships.length === 0 ? obstacles : [...obstacles, ...ships.map(asObstacle)];
}

/** Whether the attacker ignores all that its attack goes through. */
export function ignoresObstruction(game: Referee, attack: DeclaredAttack): boolean {
  const heeded = obstaclesFor(game, game.ship(attack.attacker), 'shot');
  const crosses = (obstacle: GameObstacle): boolean => liesBetween(game, attack, obstacle);
  return game.state.obstacles.some((each) => !heeded.includes(each) && crosses(each)) && !heeded.some(crosses);
}

/** Whether the line of an attack goes through a ship or a token. */
export function liesBetween(game: Referee, attack: DeclaredAttack, piece: ShipState | Device | GameObstacle): boolean {
  const [from, to] = [game.ship(attack.attacker), game.ship(attack.defender)];
  const obstacle: GameObstacle = 'facts' in piece ? asObstacle(piece) : { ...piece, kind: 'debris' };
  const call = callShot(game.rules.edition, [obstacle], from, to, attack.arc ?? 'all');
  const question: Question = { topic: 'between', ship: from.id, other: piece.id, detail: to.id };
  return call !== null && decide(game, question, either(call.measured.obstructed, call.obstructed !== null));
}

/** Where that is too close to call, it is left to the player who would gain by it. */
export function mayCross(game: Referee, attack: DeclaredAttack, kind: GameObstacle['kind']): boolean {
  const [from, to] = [game.ship(attack.attacker), game.ship(attack.defender)];
  const obstacles = obstaclesFor(game, from, 'shot').filter((obstacle) => obstacle.kind === kind);
  const call = callShot(game.rules.edition, obstacles, from, to, attack.arc ?? 'all');
  return call !== null && call.obstructed !== false;
}

/** Null when the defender is surely not in the arc. With `reachOnly` it is quicker, and never obstructed. */
export function shotInArc(game: Referee, from: ShipState, to: ShipState, arc: Arc, reachOnly = false): Shot | null {
  const obstacles = reachOnly ? NO_OBSTACLES : obstructionsOf(game, from, to);
  const call = callShot(game.rules.edition, obstacles, from, to, arc);
  if (!call) return null;
  const { measured } = call;
  const inArc = narrow(game, arcQuestion('arc', from, to, arc), call.inArc ? [true] : mayBeInArc(game, from, to, arc));
  const reach = reachOf(game, arcQuestion('range', from, to, arc), rangesOf(game, from, to, call), measured.distance);
  const isPastItsEnd = MEASURING[game.rules.edition].arcsEndAtRangeThree && Math.min(...reach.ranges) > MAX_RANGE;
  if (!inArc.includes(true) || isPastItsEnd) return null;
  return {
    arc,
    line: measured.line,
    inArc,
    ...reach,
    obstructed: narrow(
      game,
      arcQuestion('obstructed', from, to, arc),
      either(measured.obstructed, call.obstructed !== null),
    ),
  };
}

/** Settles what is in doubt, one question at a time. Null when the shot turns out not to be there. */
export function settleShot(
  game: Referee,
  from: ShipState,
  to: ShipState,
  shot: Shot,
): { range: number; obstructed: () => boolean } | null {
  if (!decideArc(game, from, to, shot.arc, shot.inArc)) return null;
  const margin = (): number => obstructionMargin(shot, game.state.obstacles);
  return {
    range: decide(game, shot.question, shot.ranges),
    obstructed: () =>
      decide(game, withMargin(arcQuestion('obstructed', from, to, shot.arc), shot.obstructed, margin), shot.obstructed),
  };
}
