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
/** The rules keep obstacles further than this from the edges, and that is where mats have their logos. */
const EDGE_MM = 150;

/** The tracings that are obstacles, each with its bound, and with its exact shape if that is in the library. */
export function obstaclesOf(
  tracings: readonly Tracing[],
  calibration: Calibration,
  ships: readonly Base[],
  { library, hasEmptyMat }: { library: readonly Polygon[]; hasEmptyMat: boolean },
): MeasuredOutline[] {
  const obstacles: MeasuredOutline[] = [];
  for (const { outline, evidence, blurMm } of tracings.toSorted((a, b) => b.evidence - a.evidence || 0)) {
    const [size, centre] = [area(outline), centroid(outline)];
    if (size < OBSTACLE_AREA_MM2.least || size > OBSTACLE_AREA_MM2.most || clearance(centre, calibration.mat) < 0)
      continue;
    const behind = mean(
      outline.map((at) => Number(ships.some((ship) => isBehindMiniature(calibration.camera, ship, at)))),
    );
    const traced = { outline, errorMm: Math.hypot(TUNED.leastBoundMm, TUNED.boundPerBlur * blurMm) };
    const atEdge = Number(clearance(centre, calibration.mat) < EDGE_MM);
    const forArtwork = hasEmptyMat ? 0 : TUNED.moreEvidenceUnaided + atEdge * TUNED.moreEvidenceAtEdge;
    if (evidence < TUNED.leastEvidence + forArtwork + behind * TUNED.moreEvidenceAtMiniature) continue;
    if (obstacles.some((other) => sameObstacle(other, traced))) continue;
    const best = fitLibrary(library, traced) ?? traced;
    obstacles.push({ ...best, errorMm: Math.hypot(best.errorMm, calibrationErrorMm(calibration, centre)) });
  }
  return obstacles;
}
