import { baseRadius, footprint, halfEdge, square, type Base } from '../../../geometry/base';
import { errorOver, type MeasuredOutline } from '../../../geometry/doubt';
import { callBasesOverlap, callLeavesMat, callOverlap } from '../../../geometry/overlap-doubt';
import { clearance, fromEdge, matCentre, seenFrom, sidesOf, type MatEdge } from '../../../geometry/play-area';
import { add, distance, type Point } from '../../../geometry/point';
import { centredRectangle, EPSILON_MM, gap, rounded, type Polygon } from '../../../geometry/polygon';
import { bearing, compose, normalizeHeading, place, polar, type Pose } from '../../../geometry/pose';
import { RANGE_BAND_MM } from '../../../geometry/range';
import { times } from '../../../numbers';
import type { Random } from '../../../random';
import type { Reason } from '../core/prompt';
import type { GameState, MeasuredPose, ShipState } from '../core/state';
import { markerFault, type Zone } from './zones';

// Where pieces may go at set-up. A piece that the camera has measured gets the benefit of the doubt.

type Field = Pick<GameState, 'obstacles' | 'markers'> & { readonly setup: Pick<GameState['setup'], 'mat'> };

export function obstacleFault(
  { obstacles, markers, setup }: Field,
  { outline, errorMm }: MeasuredOutline,
  self?: string,
): Reason | undefined {
  if (outline.some((corner) => clearance(corner, setup.mat) <= 2 * RANGE_BAND_MM - errorMm))
    return { code: 'tooNearEdge' };
  if (markers.some((marker) => callOverlap([marker.outline], outline, errorMm + marker.errorMm)))
    return { code: 'onMarker' };
  const crowded = obstacles.some(
    (other) => other.id !== self && gap(outline, other.outline) <= RANGE_BAND_MM - errorMm - other.errorMm,
  );
  return crowded ? { code: 'tooNearObstacle' } : undefined;
}

const NUDGE = { stepMm: 4, steps: 12, directions: 16 };

/** A click in the legal area stands for the nearest place where the whole shape fits. One outside it is taken as it is. */
export function obstacleNear(field: Field, click: Point, shape: Polygon): Polygon {
  const at = (point: Point, outline = shape): Polygon => place({ ...point, heading: 0 }, outline);
  const fits = (outline: Polygon): boolean => !obstacleFault(field, { outline, errorMm: 0 });
  if (fits(at(click)) || !fits(at(click, centredRectangle(1, 1)))) return at(click);
  const around = times(NUDGE.steps, (ring) =>
    times(NUDGE.directions, (way) => at(add(click, polar((360 * way) / NUDGE.directions, (ring + 1) * NUDGE.stepMm)))),
  );
  return around.flat().find(fits) ?? at(click);
}

/** How near its edge a large base must stand to count as filling the zone's depth. */
const FLUSH_MM = 2;

/** Where cards let a ship be set down: beside its own zone, or `only` there. */
export interface Placing {
  readonly zones: readonly Zone[];
  readonly only?: true;
}

export function deploymentFault(
  state: GameState,
  ship: ShipState,
  pose: MeasuredPose,
  placing?: Placing,
): Reason | undefined {
  const { mat } = state.setup;
  const base: Base = { ...pose, size: ship.size };
  const depths = (outline: Polygon): number[] => outline.map((corner) => fromEdge(corner, state.edges[ship.seat], mat));
  const inZone =
    Math.max(...depths(square(base))) <= RANGE_BAND_MM + pose.errorMm + errorOver(pose, RANGE_BAND_MM) + EPSILON_MM;
  const fillsZone = ship.size === 'large' && Math.min(...footprint(base).flatMap(depths)) <= FLUSH_MM + pose.errorMm;
  const fits = (zone: Zone): boolean => !markerFault(zone, { outline: square(base), errorMm: pose.errorMm }, mat);
  const allowed = (!placing?.only && (inZone || fillsZone)) || placing?.zones.some(fits);
  if (callLeavesMat(base, mat, pose.errorMm) || !allowed)
    return { code: placing ? 'notWhereCardAllows' : 'outsideZone' };
  const overlaps = state.ships.some(
    (other) =>
      other.status === 'flying' && other !== ship && callBasesOverlap(base, other, pose.errorMm + other.errorMm),
  );
  return overlaps ? { code: 'shipInTheWay' } : undefined;
}

/** The heading that points into the mat. */
export const INWARDS: Record<MatEdge, number> = { south: 0, west: 90, north: 180, east: 270 };

export const oppositeEdge = (edge: MatEdge): MatEdge =>
  ({ south: 'north', north: 'south', east: 'west', west: 'east' } as const)[edge];

/** At the front of the ship's zone and facing in, as near to the middle as there is room. */
export function suggestedPose(state: GameState, ship: ShipState): MeasuredPose {
  const { mat } = state.setup;
  const centre: Pose = { ...matCentre(mat), heading: INWARDS[state.edges[ship.seat]] };
  const { length, depth } = seenFrom(state.edges[ship.seat], mat);
  const at = (x: number): MeasuredPose => ({
    ...compose(centre, { x, y: RANGE_BAND_MM - halfEdge(ship.size) - 1 - depth / 2, heading: 0 }),
    errorMm: 0,
    errorDeg: 0,
  });
  const places = times(Math.floor(length / 5), (step) => at(Math.ceil(step / 2) * (step % 2 ? 5 : -5)));
  const roomy = (pose: Pose): boolean =>
    state.ships.every(
      (other) =>
        other.status !== 'flying' ||
        Math.hypot(other.x - pose.x, other.y - pose.y) > baseRadius(other.size) + baseRadius(ship.size) + 10,
    );
  const legal = (pose: MeasuredPose): boolean => !deploymentFault(state, ship, pose);
  return places.find((pose) => roomy(pose) && legal(pose)) ?? places.find(legal) ?? places[0];
}

const GRID_MM = 12;

/** Facing the middle, and as near to it as the zones allow. Undefined when they leave no room. */
export function poseIn(state: GameState, ship: ShipState, placing: Placing): MeasuredPose | undefined {
  const [{ mat }, centre] = [state.setup, matCentre(state.setup.mat)];
  const [columns, rows] = sidesOf(mat).map((side) => Math.floor(side / GRID_MM));
  return times(columns * rows, (cell) => ({ x: (cell % columns) * GRID_MM, y: Math.floor(cell / columns) * GRID_MM }))
    .sort((a, b) => distance(a, centre) - distance(b, centre))
    .map((at) => ({
      ...at,
      heading: normalizeHeading(90 * Math.round(bearing(at, centre) / 90)),
      errorMm: 0,
      errorDeg: 0,
    }))
    .find((pose) => clearance(pose, mat) > 0 && !deploymentFault(state, ship, pose, placing));
}

/** A made-up rock, of the size of the cardboard ones. */
export function rockOutline(random: Random, at: Pose): Polygon {
  const [width, length] = [random.between(14, 26), random.between(20, 36)];
  const corners = times(14, (step) => {
    const { x, y } = polar((-360 * step) / 14, random.between(0.8, 1));
    return { x: x * width, y: y * length };
  });
  return rounded(place(at, corners));
}

const TRIES = 400;

/** Undefined when no room is found. */
export function suggestedObstacle(state: GameState, random: Random): Polygon | undefined {
  const [width, height] = sidesOf(state.setup.mat);
  const along = (side: number): number => random.between(2 * RANGE_BAND_MM, side - 2 * RANGE_BAND_MM);
  for (let tried = 0; tried < TRIES; tried++) {
    const outline = rockOutline(random, { x: along(width), y: along(height), heading: random.between(0, 360) });
    if (!obstacleFault(state, { outline, errorMm: 0 })) return outline;
  }
  return undefined;
}
