import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { longerSide, matCentre, type Mat } from '../../../shared/geometry/play-area';
import { distance } from '../../../shared/geometry/point';
import { area, boxOf, centroid, contains, middleOf, type Polygon } from '../../../shared/geometry/polygon';
import { minBy, quantile } from '../../../shared/numbers';
import { OBSTACLE_AREA_MM2 } from '../../../shared/obstacle-library';
import { failure, success, type Result } from '../../../shared/result';
import { resample, tablePoint, type Shot, type Square } from '../nets/resample';
import type { OpenCv } from '../opencv';
import { contoursOf, type Field } from './contours';

export type ScanProblem = 'noPaper' | 'nothingOnPaper';

const OVERVIEW_PX = 448;
/** Half a sheet of A5. */
const LEAST_PAPER_MM2 = 15_000;
const DARKEST_PAPER = 90;
/** Of the paper's level: its shaded parts are above this, and so is an obstacle's thin shadow. */
const PAPER_SHARE = 0.6;
const CLOSE_UP = { pxPerMm: 2, marginMm: 8, enlarge: 2 };

/** The weakest of the three colours, which is high only where it is white. */
function whiteness({ picture, camera }: Shot, square: Square): Field {
  const rgb = resample(picture, camera, square);
  const values = new Float32Array(square.sizePx ** 2);
  for (let at = 0; at < values.length; at++) values[at] = Math.min(rgb[3 * at], rgb[3 * at + 1], rgb[3 * at + 2]);
  return { width: square.sizePx, values };
}

function traceClosely(cv: OpenCv, shot: Shot, rough: Polygon): Polygon | undefined {
  const box = boxOf(rough);
  const { pxPerMm, marginMm, enlarge } = CLOSE_UP;
  const sizePx = 16 * Math.ceil(((Math.max(box.maxX - box.minX, box.maxY - box.minY) + 2 * marginMm) * pxPerMm) / 16);
  const square = { pose: { ...middleOf(box), heading: 0 }, sizePx, pxPerMm };
  // A tilted camera sees the cut edge as well. What is dark both at the top's height and at the foot's is the shape.
  const [top, foot] = [CARDBOARD_MM, 0].map((z) => whiteness(shot, { ...square, z }).values);
  const values = top.map((level, at) => -Math.max(level, foot[at]));
  const level = PAPER_SHARE * quantile(top, 0.8);
  const outlines = contoursOf(cv, { width: sizePx, values }, -level, enlarge).map((contour) =>
    contour.map((pixel) => tablePoint(square, pixel)),
  );
  const unlike = (outline: Polygon): number =>
    distance(centroid(outline), centroid(rough)) / 10 + Math.abs(Math.log(area(outline) / area(rough)));
  const best = minBy(outlines, unlike);
  return best && unlike(best) < 1 ? best : undefined;
}

/** The outlines of the obstacles that lie on white paper on the mat, in table coordinates. */
export function scanPaper(cv: OpenCv, shot: Shot, mat: Mat): Result<Polygon[], ScanProblem> {
  const square = {
    pose: { ...matCentre(mat), heading: 0 },
    sizePx: OVERVIEW_PX,
    pxPerMm: OVERVIEW_PX / longerSide(mat),
    z: 0,
  };
  const overview = whiteness(shot, square);
  const paper = quantile(overview.values, 1 - LEAST_PAPER_MM2 / longerSide(mat) ** 2);
  const shapes = contoursOf(cv, overview, PAPER_SHARE * paper, 1, true).map((contour) =>
    contour.map((pixel) => tablePoint(square, pixel)),
  );
  const sheets = shapes.filter((shape) => area(shape) > LEAST_PAPER_MM2);
  if (paper < DARKEST_PAPER || sheets.length === 0) return failure('noPaper');
  const holes = shapes.filter(
    (shape) =>
      area(shape) > OBSTACLE_AREA_MM2.least &&
      area(shape) < OBSTACLE_AREA_MM2.most &&
      sheets.some((sheet) => contains(sheet, shape[0])),
  );
  // A pale rock is a white shape inside its own dark edge.
  const outlines = holes
    .filter((hole) => !holes.some((other) => area(other) > area(hole) && contains(other, hole[0])))
    .map((hole) => traceClosely(cv, shot, hole))
    .filter((outline) => outline !== undefined);
  return outlines.length > 0 ? success(outlines) : failure('nothingOnPaper');
}
