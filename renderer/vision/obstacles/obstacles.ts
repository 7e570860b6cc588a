import type { Base } from '../../../shared/geometry/base';
import type { MeasuredOutline } from '../../../shared/geometry/doubt';
import { clearance } from '../../../shared/geometry/play-area';
import { area, centroid, type Polygon } from '../../../shared/geometry/polygon';
import { mean } from '../../../shared/numbers';
import { OBSTACLE_AREA_MM2 } from '../../../shared/obstacle-library';
import { sameObstacle } from '../../../shared/xwing/follow/sightings';
import { isBehindMiniature } from '../bases/miniatures';
import { calibrationErrorMm } from '../calibrate/bounds';
import type { Calibration } from '../calibrate/calibration';
import { OUTLINER } from '../nets/manifests';
import type { Tracing } from '../nets/outliner';
import { fitLibrary } from './library-fit';

const TUNED = OUTLINER.thresholds;

/** The tracings that are obstacles, each with its bound, and with its exact shape if that is in the library. */
export function obstaclesOf(
  tracings: readonly Tracing[],
  calibration: Calibration,
  ships: readonly Base[],
  library: readonly Polygon[],
): MeasuredOutline[] {
  const obstacles: MeasuredOutline[] = [];
  for (const { outline, presence, blurMm } of tracings.toSorted((a, b) => b.presence - a.presence)) {
    const [size, centre] = [area(outline), centroid(outline)];
    if (size < OBSTACLE_AREA_MM2.least || size > OBSTACLE_AREA_MM2.most || clearance(centre, calibration.mat) < 0)
      continue;
    const behind = mean(
      outline.map((at) => Number(ships.some((ship) => isBehindMiniature(calibration.camera, ship, at)))),
    );
    const traced = { outline, errorMm: Math.hypot(TUNED.leastBoundMm, TUNED.boundPerBlur * blurMm) };
    if (presence < TUNED.leastPresence + behind * TUNED.morePresenceAtMiniature) continue;
    if (obstacles.some((other) => sameObstacle(other, traced))) continue;
    const best = fitLibrary(library, traced) ?? traced;
    obstacles.push({ ...best, errorMm: Math.hypot(best.errorMm, calibrationErrorMm(calibration, centre)) });
  }
  return obstacles;
}
