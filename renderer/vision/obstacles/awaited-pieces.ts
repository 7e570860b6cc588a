import { changeHeight } from '../../../shared/camera/camera-model';
import { BASE_EDGE_MM, halfEdge, TOKEN_HEIGHT_MM, type Base } from '../../../shared/geometry/base';
import { CARDBOARD_MM, MARKER_MM } from '../../../shared/geometry/pieces';
import { clearance } from '../../../shared/geometry/play-area';
import { distance, type Point } from '../../../shared/geometry/point';
import { boxOf, contains, middleOf } from '../../../shared/geometry/polygon';
import type { MeasuredPose } from '../../../shared/xwing/engine/core/state';
import type { Sightings } from '../../../shared/xwing/follow/sightings';
import { isBehindMiniature } from '../bases/miniatures';
import { calibrationErrorMm } from '../calibrate/bounds';
import type { Calibration } from '../calibrate/calibration';
import type { Spot } from '../nets/outliner';
import type { Novelty } from './novelties';

// Satellites, caches and obstacles come in many prints, and in acrylic. So while a game waits for one, it is whatever
// has newly appeared, is of its size and shape, and is no ship.

/** A dark edge on a dark mat goes missing, and a shadow adds. Dice and round tokens are smaller, dials rounder. */
const SIDE_MM = { least: 25, most: 44 };
const LEAST_FILL = { alone: 0.6, rounderThanSquare: 0.83 };
const LEAST_ERROR_MM = 2;
/** Of an obstacle's longer side. */
const OBSTACLE_MM = { least: 30, most: 105 };

const isAtShip = ({ camera }: Calibration, ships: readonly Base[], at: Point, reachMm: number): boolean =>
  ships.some((ship) => distance(ship, at) < halfEdge(ship.size) + reachMm || isBehindMiniature(camera, ship, at));

export function markersAmong(
  novelties: readonly Novelty[],
  calibration: Calibration,
  { ships, obstacles }: Sightings,
): MeasuredPose[] {
  const markers: MeasuredPose[] = [];
  for (const { sidesMm, fill, isAgainstFirst, heading, ...seen } of novelties) {
    if (sidesMm.some((mm) => mm < SIDE_MM.least || mm > SIDE_MM.most)) continue;
    const at = changeHeight(calibration.camera, seen, TOKEN_HEIGHT_MM, CARDBOARD_MM);
    // A full-sized patch shows its corners. One that has lost its edges cannot, but it is then smaller than a dial.
    const mayBeRound = Math.min(...sidesMm) > MARKER_MM || obstacles.some(({ outline }) => contains(outline, at));
    // The nets sometimes take a marker for a base. A real one, with its miniature, changes more of the picture.
    const tooSmallForShip = isAgainstFirst && Math.max(...sidesMm) < BASE_EDGE_MM.small;
    if (
      fill < LEAST_FILL[mayBeRound ? 'rounderThanSquare' : 'alone'] ||
      (!tooSmallForShip && isAtShip(calibration, ships, at, 10)) ||
      markers.some((other) => distance(other, at) <= MARKER_MM / 2) ||
      clearance(at, calibration.mat) < 0
    )
      continue;
    const unseenMm = Math.max(...sidesMm.map((mm) => Math.abs(mm - MARKER_MM))) / 2;
    markers.push({
      ...at,
      heading,
      errorMm: Math.hypot(LEAST_ERROR_MM, unseenMm, calibrationErrorMm(calibration, at)),
      errorDeg: 0,
    });
  }
  return markers;
}

/** Where there is something of an obstacle's size that has not been outlined yet. */
export function obstaclesAmong(
  novelties: readonly Novelty[],
  calibration: Calibration,
  { ships, obstacles }: Sightings,
): Spot[] {
  const spots: Spot[] = [];
  for (const { x, y, sidesMm } of novelties) {
    const [at, longer] = [{ x, y }, Math.max(...sidesMm)];
    const isKnown = [...spots, ...obstacles.map(({ outline }) => middleOf(boxOf(outline)))].some(
      (other) => distance(other, at) < longer / 2,
    );
    if (
      longer > OBSTACLE_MM.least &&
      longer < OBSTACLE_MM.most &&
      !isKnown &&
      !isAtShip(calibration, ships, at, longer)
    )
      spots.push({ ...at, evidence: Infinity });
  }
  return spots;
}
