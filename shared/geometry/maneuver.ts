import { times } from '../numbers';
import {
  BASE_EDGE_MM,
  baseOf,
  baseRadius,
  halfEdge,
  overlapDepth,
  type Base,
  type BaseSize,
  type Edition,
} from './base';
import { isTallon, TEMPLATE_SHAPE, type Move } from './dial';
import { MEASURING } from './editions';
import { leavesMat } from './play-area';
import { distance } from './point';
import type { Polygon } from './polygon';
import { compose, normalizeHeading, place, poseOf, type Pose } from './pose';
import { obstaclesUnder, shipsUnder, type Ship, type Table } from './table';
import { baseOnTrack, template, templateOutline, type Side, type Template } from './template';

/** A template laid against a base. */
export interface Course {
  readonly template: Template;
  readonly start: Pose;
  /** The base's pose with its trailing edge `s` millimetres along the template. */
  readonly poseAt: (s: number) => Pose;
}

/** What a ship has flown, and what came of it. */
export interface Flight {
  readonly pose: Pose;
  /** Whether it had to back up; `touching` then names the ships that stopped it. */
  readonly bumped: boolean;
  readonly touching: readonly string[];
  readonly obstacles: readonly string[];
  readonly flees: boolean;
  /** The whole template on the table; null for a stationary maneuver. */
  readonly template: Polygon | null;
  /** The part of the template up to the final base, which is all that obstacles count. */
  readonly flown: Polygon | null;
}

const FINEST_SCAN_MM = 0.2;
const BACKING_PRECISION_MM = 1e-4;

/** A reverse maneuver leaves by the rear edge and a sideslip by a side: each is a plain one of the turned base. */
function departure({ kind, side }: Move): { edge: number; curve: Side } {
  if (kind === 'reverseStraight' || kind === 'reverseBank') return { edge: 180, curve: side === 1 ? -1 : 1 };
  return { edge: kind === 'bankSideslip' || kind === 'turnSideslip' ? -90 * side : 0, curve: side };
}

/** Null for a stationary maneuver. */
export function courseOf(base: Base, move: Move): Course | null {
  const shape = TEMPLATE_SHAPE[move.kind];
  if (!shape) return null;
  const { edge, curve } = departure(move);
  const track = template(shape, move.speed, curve);
  const start = compose(
    { x: base.x, y: base.y, heading: base.heading + edge },
    { x: 0, y: halfEdge(base.size), heading: 0 },
  );
  const poseAt = (s: number): Pose => {
    const { x, y, heading } = baseOnTrack(track, s, BASE_EDGE_MM[base.size]);
    return compose(start, { x, y, heading: heading - edge });
  };
  return { template: track, start, poseAt };
}

/** Where a move ends when nothing is in the way. A Tallon roll is shifted along the start's heading. */
export function endPose(base: Base, move: Move, tallonShift = 0): Pose {
  const course = courseOf(base, move);
  if (!course) return poseOf(base);
  const end = course.poseAt(course.template.length);
  if (isTallon(move)) return compose(end, { x: -move.side * tallonShift, y: 0, heading: 90 * move.side });
  const aboutFace = move.kind === 'koiogran' || move.kind === 'segnor' || move.kind === 'turnSegnor';
  return aboutFace ? { ...end, heading: normalizeHeading(end.heading + 180) } : end;
}

/** First Edition's free slide is given in steps of a quarter millimetre. */
export function tallonShifts(size: BaseSize, edition: Edition): number[] {
  const limit = halfEdge(size) - 10;
  return MEASURING[edition].slidesFreely ? times(8 * limit + 1, (step) => step / 4 - limit) : [-10, 0, 10];
}

/** The first so many millimetres of the template, on the table. */
export const flownPart = (course: Course | null, flown: number): Polygon | null =>
  course && flown > 0 ? place(course.start, templateOutline(course.template, flown)) : null;

/**
 * Flies a move, backing up from other ships. A Tallon roll takes the free position nearest to `tallonShift`. Bases may
 * overlap by `slackMm`.
 */
export function fly(table: Table, ship: Ship, move: Move, tallonShift = 0, slackMm = 0): Flight {
  const course = courseOf(ship, move);
  const { pose, flown, touching } = land(table, ship, move, tallonShift, BACKING_PRECISION_MM, slackMm);
  const covered = flownPart(course, flown);
  return {
    pose,
    bumped: touching.length > 0,
    touching,
    obstacles: obstaclesUnder(table, { ...pose, size: ship.size }, covered),
    flees: leavesMat({ ...pose, size: ship.size }, table.mat),
    template: course && place(course.start, templateOutline(course.template)),
    flown: covered,
  };
}

interface Landing extends Pick<Flight, 'pose' | 'touching'> {
  /** How far along its template the ship got. */
  readonly flown: number;
}

/** Only where a flight ends, which is much quicker. */
export function land(
  table: Table,
  ship: Ship,
  move: Move,
  tallonShift = 0,
  precisionMm = BACKING_PRECISION_MM,
  slackMm = 0,
): Landing {
  const course = courseOf(ship, move);
  const arrive = (pose: Pose, flown: number, touching: readonly string[]): Landing => ({ pose, flown, touching });
  if (!course) return arrive(poseOf(ship), 0, []);

  const reach = course.template.length + 4 * baseRadius(ship.size);
  const others = table.ships
    .filter((other) => other.id !== ship.id && distance(ship, other) < reach + baseRadius(other.size))
    .map(baseOf);
  const depthAt = ({ x, y, heading }: Pose): number => {
    const base = { x, y, heading, size: ship.size };
    return others.reduce((deepest, other) => Math.max(deepest, overlapDepth(base, other) - slackMm), 0);
  };
  const shifts = isTallon(move) ? tallonShifts(ship.size, table.edition) : [0];
  const middle = endPose(ship, move);
  const shifted = (shift: number): Pose => compose(middle, { x: 0, y: -shift, heading: 0 });
  const free = shifts
    .sort((a, b) => Math.abs(a - tallonShift) - Math.abs(b - tallonShift))
    .find((shift) => depthAt(shifted(shift)) === 0);
  if (free !== undefined) return arrive(shifted(free), course.template.length, []);

  const { stop, blockedAt } = backUp(course, ship.size, depthAt, precisionMm);
  const lastBlocked = blockedAt === null ? middle : course.poseAt(blockedAt);
  return arrive(course.poseAt(stop), stop, shipsUnder(table, { id: ship.id, size: ship.size, ...lastBlocked }));
}

/** The first free place on the way back, and the blocked one just ahead of it. Free places need not be one interval. */
function backUp(
  course: Course,
  size: BaseSize,
  depthAt: (pose: Pose) => number,
  precisionMm: number,
): { stop: number; blockedAt: number | null } {
  const home = -BASE_EDGE_MM[size];
  // No point of the base moves faster than this along the way, so a deep overlap allows a long step.
  const { curvature, length } = course.template;
  const fastest = curvature === 0 ? 1 : 1.5 + 1.5 * Math.abs(curvature) * baseRadius(size);
  let stop = length;
  let blockedAt: number | null = null;
  for (let depth = depthAt(course.poseAt(stop)); depth > 0; depth = depthAt(course.poseAt(stop))) {
    // Measured bases may overlap a little before either has moved.
    if (stop === home) return { stop, blockedAt: stop };
    blockedAt = stop;
    stop = Math.max(home, stop - Math.max(FINEST_SCAN_MM, precisionMm, depth / fastest));
  }
  while (blockedAt !== null && blockedAt - stop > precisionMm) {
    const between: number = (stop + blockedAt) / 2;
    if (depthAt(course.poseAt(between)) > 0) blockedAt = between;
    else stop = between;
  }
  return { stop, blockedAt };
}
