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

const USUAL_COUNT = 6;

/** What is known of the table that obstacles are looked for on. */
export interface Setting {
  readonly calibration: Calibration;
  readonly ships: readonly Base[];
  /** How many obstacles lie elsewhere. */
  readonly others: number;
  readonly hasEmptyMat: boolean;
  readonly library: readonly Polygon[];
}

/** By how much its evidence exceeds what is asked where it lies. */
function marginOf({ outline, evidence }: Tracing, { calibration, ships, hasEmptyMat }: Setting): number {
  const [size, fromEdge] = [area(outline), clearance(centroid(outline), calibration.mat)];
  if (size < OBSTACLE_AREA_MM2.least || size > OBSTACLE_AREA_MM2.most || fromEdge < 0) return -Infinity;
  const behind = mean(
    outline.map((at) => Number(ships.some((ship) => isBehindMiniature(calibration.camera, ship, at)))),
  );
  const forArtwork = hasEmptyMat ? 0 : (1 - behind) * TUNED.moreEvidenceUnaided;
  const forEdge = fromEdge < EDGE_MM ? TUNED.moreEvidenceAtEdge : 0;
  return evidence - TUNED.leastEvidence - forArtwork - forEdge - behind * TUNED.moreEvidenceAtMiniature;
}

/** Most tables have no obstacles yet, or the usual number. */
function leastMarginBeside(count: number): number {
  if (count === 0) return TUNED.moreEvidenceForFirst;
  if (count >= USUAL_COUNT) return TUNED.moreEvidenceForExtra;
  return count === USUAL_COUNT - 1 ? -TUNED.lessEvidenceForLast : 0;
}

/** The tracings that are obstacles, each with its bound, and with its exact shape if that is in the library. */
export function obstaclesOf(tracings: readonly Tracing[], setting: Setting): MeasuredOutline[] {
  const { calibration, others, library } = setting;
  const judged = tracings.map((tracing) => ({ ...tracing, margin: marginOf(tracing, setting) }));
  const obstacles: MeasuredOutline[] = [];
  for (const { outline, margin, blurMm } of judged.sort((a, b) => b.margin - a.margin || 0)) {
    if (margin < leastMarginBeside(others + obstacles.length)) break;
    const traced = { outline, errorMm: Math.hypot(TUNED.leastBoundMm, TUNED.boundPerBlur * blurMm) };
    if (obstacles.some((other) => sameObstacle(other, traced))) continue;
    const fitted = fitLibrary(library, traced);
    // A shape that fits in several ways says less than the tracing does.
    const best = fitted && fitted.errorMm < traced.errorMm ? fitted : traced;
    obstacles.push({ ...best, errorMm: Math.hypot(best.errorMm, calibrationErrorMm(calibration, centroid(outline))) });
  }
  return obstacles;
}
