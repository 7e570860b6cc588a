import { changeHeight } from '../../../shared/camera/camera-model';
import { TOKEN_HEIGHT_MM, type Base } from '../../../shared/geometry/base';
import type { MeasuredOutline } from '../../../shared/geometry/doubt';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { clearance } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { area, boxOf, centroid, contains, edges, segmentLength, type Polygon } from '../../../shared/geometry/polygon';
import { sum, times } from '../../../shared/numbers';
import { calibrationErrorMm, type Calibration } from '../calibrate/calibration';
import { withMats, type OpenCv } from '../opencv';
import { tablePoint, type ObstacleMap } from './finder';
import { isBehindMiniature } from './miniatures';
import { sigmoid } from './nets';

/** The map is enlarged before it is cut, so that outlines fall between its cells. */
const ENLARGE = 4;
/** Printed obstacles cover 480 to 3300 mm². */
const AREA_MM2 = { least: 260, most: 7000 };
/** A weathered miniature passes for a rock, so more is asked of an outline where one is expected. */
const LEAST_CONFIDENCE = { inTheOpen: 0.7, atMiniature: 0.9 };
/** A black edge on a black mat is guessed rather than seen. */
const LEAST_ERROR_MM = 2.5;

/** In the map's cells. */
function contoursOf(cv: OpenCv, { square: { sizePx }, logits }: ObstacleMap): Polygon[] {
  const side = sizePx * ENLARGE;
  return withMats((keep) => {
    const [fine, hierarchy, simple] = times(3, () => keep(new cv.Mat()));
    const chances = keep(cv.matFromArray(sizePx, sizePx, cv.CV_32FC1, logits.map(sigmoid)));
    cv.resize(chances, fine, { width: side, height: side }, 0, 0, cv.INTER_CUBIC);
    const [values, inside] = [fine.data32F, new Uint8Array(side * side)];
    for (let at = 0; at < inside.length; at++) inside[at] = values[at] > 0.45 ? 1 : 0;
    const contours = keep(new cv.MatVector());
    cv.findContours(
      keep(cv.matFromArray(side, side, cv.CV_8UC1, inside)),
      contours,
      hierarchy,
      cv.RETR_EXTERNAL,
      cv.CHAIN_APPROX_NONE,
    );
    return times(contours.size(), (index) => {
      cv.approxPolyDP(keep(contours.get(index)), simple, 0.8, true);
      const points = simple.data32S;
      return times(points.length / 2, (at) => ({
        x: (points[2 * at] + 0.5) / ENLARGE,
        y: (points[2 * at + 1] + 0.5) / ENLARGE,
      }));
    });
  });
}

/** How sure the net is of the cells inside a contour, and how many cells' worth in and around it are undecided. */
function certainty(
  { square: { sizePx }, logits }: ObstacleMap,
  contour: Polygon,
): { confidence: number; undecided: number } {
  const { minX, minY, maxX, maxY } = boxOf(contour);
  let [inside, confidence, undecided] = [0, 0, 0];
  for (let y = Math.max(0, Math.floor(minY) - 2); y < Math.min(sizePx, maxY + 2); y++) {
    for (let x = Math.max(0, Math.floor(minX) - 2); x < Math.min(sizePx, maxX + 2); x++) {
      const chance = sigmoid(logits[y * sizePx + x]);
      undecided += Math.min(chance, 1 - chance);
      if (!contains(contour, { x: x + 0.5, y: y + 0.5 })) continue;
      inside++;
      confidence += chance;
    }
  }
  return { confidence: confidence / inside, undecided };
}

export function obstacleOutlines(
  cv: OpenCv,
  map: ObstacleMap,
  calibration: Calibration,
  ships: readonly Base[],
): MeasuredOutline[] {
  const onTable = (cell: Point): Point =>
    changeHeight(calibration.camera, tablePoint(map.square, cell), TOKEN_HEIGHT_MM, CARDBOARD_MM);
  return contoursOf(cv, map).flatMap((contour) => {
    const outline = contour.map(onTable);
    const size = area(outline);
    if (size < AREA_MM2.least || size > AREA_MM2.most || clearance(centroid(outline), calibration.mat) < 0) return [];
    const { confidence, undecided } = certainty(map, contour);
    const atMiniature = ships.some((ship) => isBehindMiniature(calibration.camera, ship, centroid(outline)));
    if (confidence < LEAST_CONFIDENCE[atMiniature ? 'atMiniature' : 'inTheOpen']) return [];
    const blurMm = undecided / sum(edges(contour).map(segmentLength)) / map.square.pxPerMm;
    return [{ outline, errorMm: Math.hypot(LEAST_ERROR_MM, 3 * blurMm, calibrationErrorMm(calibration, outline[0])) }];
  });
}
