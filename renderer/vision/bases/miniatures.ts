import { changeHeight, type CameraModel } from '../../../shared/camera/camera-model';
import { halfEdge, TOKEN_HEIGHT_MM, type Base } from '../../../shared/geometry/base';
import { closestOnSegment, distance, type Point } from '../../../shared/geometry/point';

/** The heights between which most of a miniature on two pegs lies. */
const HULL_MM = { lowest: 40, highest: 75 };

/** Whether the camera probably sees a ship's miniature, rather than the table, at a point of the token plane. */
export function isBehindMiniature(camera: CameraModel, ship: Base, point: Point): boolean {
  const seenAt = (z: number): Point => changeHeight(camera, ship, z, TOKEN_HEIGHT_MM);
  return (
    distance(point, closestOnSegment(point, [seenAt(HULL_MM.lowest), seenAt(HULL_MM.highest)])) <
    1.1 * halfEdge(ship.size)
  );
}
