import type { Base } from '../../../shared/geometry/base';
import type { MeasuredOutline } from '../../../shared/geometry/doubt';
import { clearance } from '../../../shared/geometry/play-area';
import { area, centroid, type Polygon } from '../../../shared/geometry/polygon';
import { mean } from '../../../shared/numbers';
import { OBSTACLE_AREA_MM2 } from '../../../shared/obstacle-library';
import { sameObstacle } from '../../../shared/xwing/follow/sightings';
import { isBehindMiniature } from '../bases/miniatures';
import { calibrationErrorMm, type Calibration } from '../calibrate/calibration';
import type { Tracing } from '../nets/outliner';
import { fitLibrary } from './library-fit';

/** Without the empty mat its artwork passes for a rock. So does a weathered miniature, the more of it lies where one is. */
const LEAST_CONFIDENCE = { inTheOpen: 0.78, withoutEmptyMat: 0.86, moreAtMiniature: 0.22 };
/** From the band that the net is undecided about to the distance within which 95% of the true outline lies. */
const BOUND = { leastMm: 1, perBlur: 4.4 };

/** The tracings that are obstacles, each with its bound, and with its exact shape if that is in the library. */
export function obstaclesOf(
  tracings: readonly Tracing[],
  calibration: Calibration,
  ships: readonly Base[],
  library: readonly Polygon[],
  hasEmptyMat: boolean,
): MeasuredOutline[] {
  const obstacles: MeasuredOutline[] = [];
  for (const { outline, confidence, blurMm } of tracings.toSorted((a, b) => b.confidence - a.confidence)) {
    const [size, centre] = [area(outline), centroid(outline)];
    if (size < OBSTACLE_AREA_MM2.least || size > OBSTACLE_AREA_MM2.most || clearance(centre, calibration.mat) < 0)
      continue;
    const behind = mean(
      outline.map((at) => Number(ships.some((ship) => isBehindMiniature(calibration.camera, ship, at)))),
    );
    const traced = { outline, errorMm: Math.hypot(BOUND.leastMm, BOUND.perBlur * blurMm) };
    if (confidence < LEAST_CONFIDENCE.inTheOpen + behind * LEAST_CONFIDENCE.moreAtMiniature) continue;
    if (!hasEmptyMat && confidence < LEAST_CONFIDENCE.withoutEmptyMat) continue;
    if (obstacles.some((other) => sameObstacle(other, traced))) continue;
    const best = fitLibrary(library, traced) ?? traced;
    obstacles.push({ ...best, errorMm: Math.hypot(best.errorMm, calibrationErrorMm(calibration, centre)) });
  }
  return obstacles;
}
