import { tiltAt } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { MAT_MM, matCentre } from '../../../shared/geometry/play-area';
import { cross, dot, scale, type Point } from '../../../shared/geometry/point';
import { area } from '../../../shared/geometry/polygon';
import { minBy, times } from '../../../shared/numbers';
import { withMats, type OpenCv } from '../opencv';
import { calibrate } from './calibration';
import { fitCamera } from './camera-fit';
import { cornerProblem, inViewingOrder, type Corners, type PictureSize } from './corners';

const WORKING_PX = 480;
const MOST_LINES = 22;
/** Lines that differ by less are the same one. */
const TWINS = { sine: 0.06, px: 7 };
/** Perspective turns a mat's opposite edges against each other, but never this far. */
const MOST_SINE_OF_OPPOSITES = 0.9;
const MOST_SKEW = 0.06;
/** Any strip of a mat is a square to some camera that is low enough. */
const MOST_TILT_DEG = 65;
/** How far off a corner may be in the working picture: straight lines cut the corners that a lens has bent. */
const ROUGHNESS_PX = 6;
/** A step in colour this large counts as a full edge. */
const FULL_STEP = 24;
const LEAST_SUPPORT = 0.3;
/** Half the length of line that is surveyed: enough to cross the working picture. */
const REACH = 700;

interface Thumbnail extends PictureSize {
  readonly rgb: Uint8Array;
}

/** The points p with normal · p = offset, and running totals of how much of it is an edge and how much is in view. */
interface Line {
  readonly normal: Point;
  readonly offset: number;
  readonly support: Float32Array;
  readonly inView: Float32Array;
}

/** Stars and wood grain go in the median filter; the mat's outline stays. */
function straightEdges(cv: OpenCv, picture: Picture): { thumbnail: Thumbnail; found: Float32Array } {
  const shrink = Math.min(1, WORKING_PX / Math.max(picture.width, picture.height));
  const size = { width: Math.round(picture.width * shrink), height: Math.round(picture.height * shrink) };
  return withMats((keep) => {
    const [small, rgb, smooth, outline, lines] = times(5, () => keep(new cv.Mat()));
    cv.resize(keep(cv.matFromImageData(picture)), small, size, 0, 0, cv.INTER_AREA);
    cv.cvtColor(small, rgb, cv.COLOR_RGBA2RGB);
    cv.medianBlur(rgb, smooth, 5);
    cv.Canny(smooth, outline, 12, 36);
    cv.HoughLines(outline, lines, 1, Math.PI / 360, 30);
    return { thumbnail: { ...size, rgb: smooth.data.slice() }, found: lines.data32F.slice(0, 2 * 1500) };
  });
}

function surveyLine({ width, height, rgb }: Thumbnail, offset: number, angle: number): Line {
  const normal = { x: Math.cos(angle), y: Math.sin(angle) };
  const [support, inView] = [new Float32Array(2 * REACH + 1), new Float32Array(2 * REACH + 1)];
  const pixelAt = (along: number, aside: number): number => {
    const x = Math.round(normal.x * (offset + aside) - normal.y * along);
    const y = Math.round(normal.y * (offset + aside) + normal.x * along);
    return x >= 0 && y >= 0 && x < width && y < height ? 3 * (y * width + x) : -1;
  };
  for (let index = 1; index <= 2 * REACH; index++) {
    const a = pixelAt(index - REACH, -2);
    const b = pixelAt(index - REACH, 2);
    const seen = a >= 0 && b >= 0;
    const step = seen
      ? Math.max(Math.abs(rgb[a] - rgb[b]), Math.abs(rgb[a + 1] - rgb[b + 1]), Math.abs(rgb[a + 2] - rgb[b + 2]))
      : 0;
    support[index] = support[index - 1] + Math.min(1 + step / 500, step / FULL_STEP);
    inView[index] = inView[index - 1] + Number(seen);
  }
  return { normal, offset, support, inView };
}

/** The best-supported lines, without their near twins. */
function distinctLines(thumbnail: Thumbnail, found: Float32Array): Line[] {
  const centre = { x: thumbnail.width / 2, y: thumbnail.height / 2 };
  const fromCentre = (line: Line): number => line.offset - dot(line.normal, centre);
  const twins = (a: Line, b: Line): boolean =>
    Math.abs(cross(a.normal, b.normal)) < TWINS.sine &&
    Math.abs(fromCentre(a) - fromCentre(b) * Math.sign(dot(a.normal, b.normal))) < TWINS.px;
  const lines = times(found.length / 2, (index) => surveyLine(thumbnail, found[2 * index], found[2 * index + 1]));
  const kept: Line[] = [];
  for (const line of lines.sort((a, b) => b.support[2 * REACH] - a.support[2 * REACH])) {
    if (kept.length < MOST_LINES && !kept.some((other) => twins(line, other))) kept.push(line);
  }
  return kept;
}

function meet(a: Line, b: Line): Point {
  const turn = cross(a.normal, b.normal);
  return {
    x: (a.offset * b.normal.y - b.offset * a.normal.y) / turn,
    y: (b.offset * a.normal.x - a.offset * b.normal.x) / turn,
  };
}

/** The share of a line between two points that is an edge, among what is in view of it. */
function supportBetween(line: Line, from: Point, to: Point): number {
  const [first, last] = [from, to].map((point) => Math.round(cross(line.normal, point)) + REACH).sort((a, b) => a - b);
  if (!(first >= 0 && last <= 2 * REACH)) return 0;
  return (
    (line.support[last] - line.support[first]) /
    Math.max(line.inView[last] - line.inView[first], 0.6 * (last - first), 1)
  );
}

/** The four corners of the largest well-outlined shape that could be a square, or null. */
export function findMat(cv: OpenCv, picture: Picture): Corners | null {
  const { thumbnail, found } = straightEdges(cv, picture);
  const enlarge = picture.width / thumbnail.width;
  const lines = distinctLines(thumbnail, found);
  const opposites = lines.flatMap((a, index) =>
    lines
      .slice(index + 1)
      .filter((b) => Math.abs(cross(a.normal, b.normal)) < MOST_SINE_OF_OPPOSITES)
      .map((b) => [a, b]),
  );
  const shapes = opposites.flatMap(([a, c], index) =>
    opposites.slice(index + 1).flatMap(([b, d]) => {
      const sides = [a, b, c, d];
      const corners = sides.map((side, at) => meet(side, sides[(at + 1) % 4]));
      const supports = sides.map((side, at) => supportBetween(side, corners[(at + 3) % 4], corners[at]));
      if (!(Math.min(...supports) > LEAST_SUPPORT)) return [];
      return [{ corners, score: supports.reduce((product, support) => product * support) * area(corners) ** 0.25 }];
    }),
  );
  const squares = shapes
    .sort((a, b) => b.score - a.score)
    .slice(0, 100)
    .flatMap(({ corners, score }) => {
      const inPicture = inViewingOrder(corners.map(({ x, y }) => scale({ x: x + 0.5, y: y + 0.5 }, enlarge)));
      if (cornerProblem(inPicture, picture)) return [];
      const { camera, skew } = fitCamera(cv, picture, inPicture, MAT_MM);
      if (tiltAt(camera, matCentre(MAT_MM)) > MOST_TILT_DEG) return [];
      // The table's own edge often runs just outside the mat's, and makes a larger shape that is not quite square.
      return skew < MOST_SKEW ? [{ corners: inPicture, score: score / (1 + (skew / MOST_SKEW) ** 2) }] : [];
    });
  const best = minBy(squares, ({ score }) => -score);
  const snapped = best && calibrate(cv, picture, best.corners, MAT_MM, ROUGHNESS_PX * enlarge);
  return snapped?.ok ? snapped.value.corners : null;
}
