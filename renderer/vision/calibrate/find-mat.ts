import { tiltAt } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { MAT_MM, matCentre, USUAL_MATS, type Mat } from '../../../shared/geometry/play-area';
import { cross, distance, scale, type Point } from '../../../shared/geometry/point';
import { area } from '../../../shared/geometry/polygon';
import { minBy } from '../../../shared/numbers';
import type { OpenCv } from '../opencv';
import { calibrate } from './calibration';
import { fitCamera, usualFocal } from './camera-fit';
import { cornerProblem, inViewingOrder, type Corners, type PictureSize } from './corners';
import { REACH, straightEdges, type Line } from './straight-edges';

export const MOST_SKEW = 0.06;
/** Any strip of a mat is a square to some camera that is low enough. */
const MOST_TILT_DEG = 70;
/** How far off a corner may be in the working picture: straight lines cut the corners that a lens has bent. */
const ROUGHNESS_PX = 6;
const BEYOND_PX = { from: 4, to: 20 };
const FLAWLESS_SKEW = 0.005;
const MOST_TRIES = 4;
const LEAST_SUPPORT = 0.12;
/** A faint side is believed only where the others end at it. */
const FAINT = { support: 0.3, mostOvershoot: 0.6 };
/** What the picture's border counts for, where it stands in for an edge beyond it. */
const BORDER_SUPPORT = 0.45;

function meet(a: Line, b: Line): Point {
  const turn = cross(a.normal, b.normal);
  return {
    x: (a.offset * b.normal.y - b.offset * a.normal.y) / turn,
    y: (b.offset * a.normal.x - a.offset * b.normal.x) / turn,
  };
}

function placesOn({ normal }: Line, from: Point, to: Point): [first: number, last: number] {
  const one = Math.round(cross(normal, from)) + REACH;
  const other = Math.round(cross(normal, to)) + REACH;
  return one < other ? [one, other] : [other, one];
}

/** The share of a line between two points that is an edge, among what is in view of it. */
function supportBetween(line: Line, from: Point, to: Point): number {
  const [first, last] = placesOn(line, from, to);
  if (!(first >= 0 && last <= 2 * REACH)) return 0;
  return (
    (line.support[last] - line.support[first]) /
    Math.max(line.inView[last] - line.inView[first], 0.6 * (last - first), 1)
  );
}

/** The share of a line that is still an edge just beyond its two corners. A mat's own edges end there. */
function overshoot(line: Line, from: Point, to: Point): number {
  const [first, last] = placesOn(line, from, to);
  const between = (start: number, end: number): number => line.support[end] - line.support[start] || 0;
  const { from: near, to: far } = BEYOND_PX;
  return Math.max(between(first - far, first - near), between(last + near, last + far)) / (far - near);
}

/** Four lines round an area. One of them may be the picture's border. */
interface Shape {
  readonly corners: Corners;
  readonly score: number;
}

function bordersOf({ width, height }: PictureSize): Line[] {
  const inView = Float32Array.from({ length: 2 * REACH + 1 }, (_, at) => at);
  const support = inView.map((length) => BORDER_SUPPORT * length);
  const [across, down] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ];
  return (
    [
      [across, -1],
      [across, width],
      [down, -1],
      [down, height],
    ] as const
  ).map(([normal, offset]) => ({ normal, offset, support, inView }));
}

/** The best outlined first, in the picture's pixels. */
function shapesIn(cv: OpenCv, picture: Picture, withBorders: boolean): { shapes: Shape[]; roughnessPx: number } {
  const { thumbnail, lines: edges } = straightEdges(cv, picture);
  const enlarge = picture.width / thumbnail.width;
  const borders = withBorders ? bordersOf(thumbnail) : [];
  const lines = [...edges, ...borders];
  // Each line's stretch between any two others, worked out once for all the shapes that it is a side of.
  const meetings = lines.map((a) => lines.map((b) => meet(a, b)));
  const worth = lines.map((line, at) =>
    meetings[at].map((from) =>
      meetings[at].map((to) => {
        const support = supportBetween(line, from, to);
        if (!(support > LEAST_SUPPORT)) return 0;
        return borders.includes(line) ? support : support / (1 + overshoot(line, from, to) ** 2);
      }),
    ),
  );
  const all: Shape[] = [];
  // The borders come last, and only the fourth side may be one.
  for (let d = 0; d < lines.length; d++) {
    const before = Math.min(d, edges.length);
    for (let a = 0; a < before; a++) {
      for (let c = 0; c < a; c++) {
        for (let b = 0; b < before && worth[d][a][c] > 0; b++) {
          const support = worth[d][a][c] * worth[a][d][b] * worth[b][a][c] * worth[c][b][d];
          if (support === 0 || b === a || b === c) continue;
          const corners = [meetings[a][b], meetings[b][c], meetings[c][d], meetings[d][a]];
          const isFaint = Math.min(worth[d][a][c], worth[a][d][b], worth[b][a][c], worth[c][b][d]) < FAINT.support;
          const runsOn = (side: number, at: number): boolean =>
            side < edges.length && overshoot(lines[side], corners[(at + 3) % 4], corners[at]) > FAINT.mostOvershoot;
          if (isFaint && [a, b, c, d].some(runsOn)) continue;
          all.push({ corners, score: support * area(corners) ** 0.25 });
        }
      }
    }
  }
  const shapes = all
    .sort((a, b) => b.score - a.score)
    .slice(0, 100)
    .map((shape) => ({
      ...shape,
      corners: inViewingOrder(shape.corners.map(({ x, y }) => scale({ x: x + 0.5, y: y + 0.5 }, enlarge))),
    }))
    .filter(({ corners }) => !cornerProblem(corners, picture));
  return { shapes, roughnessPx: ROUGHNESS_PX * enlarge };
}

/** 0 for a shape that no camera would see that mat as. The table's own edge often makes one that is nearly right. */
function worthAs(cv: OpenCv, picture: Picture, { corners, score }: Shape, mat: Mat): number {
  const { camera, skew } = fitCamera(cv, picture, corners, mat);
  return skew < MOST_SKEW && tiltAt(camera, matCentre(mat)) <= MOST_TILT_DEG
    ? score / (1 + (skew / MOST_SKEW) ** 2)
    : 0;
}

/** The four corners of the largest well-outlined shape that could be that mat, or null. */
export function findMat(cv: OpenCv, picture: Picture, mat: Mat = MAT_MM): Corners | null {
  const { shapes, roughnessPx } = shapesIn(cv, picture, false);
  const likeliest: Shape[] = [];
  for (const shape of shapes) {
    if (shape.score < (likeliest.at(MOST_TRIES - 1)?.score ?? 0)) break;
    const score = worthAs(cv, picture, shape, mat);
    if (score > 0) likeliest.push({ ...shape, score });
    likeliest.sort((a, b) => b.score - a.score);
  }
  // A line may be the table's grain, which shows when it is traced at full size.
  const fits: { corners: Corners; flaw: number }[] = [];
  for (const shape of likeliest.slice(0, MOST_TRIES)) {
    const fit = calibrate(cv, picture, shape.corners, mat, roughnessPx);
    if (!fit.ok) continue;
    const { corners, edgesFitted, camera } = fit.value;
    const { skew } = fitCamera(cv, picture, corners, mat, camera.k1 * (usualFocal(picture) / camera.focalPx) ** 2);
    fits.push({ corners, flaw: 4 - edgesFitted + skew / MOST_SKEW });
    if (edgesFitted === 4 && skew < FLAWLESS_SKEW) break;
  }
  return minBy(fits, ({ flaw }) => flaw)?.corners ?? null;
}

interface Outline {
  readonly corners: Corners;
  /** The side that is not to be seen, by its first corner. */
  readonly missing: number | null;
}

/** What could be a mat of another shape, or one that is cut off; or the table. Only bases on it can tell. */
export function* outlinesIn(cv: OpenCv, picture: Picture): Generator<Outline> {
  const { shapes, roughnessPx } = shapesIn(cv, picture, true);
  const given: Corners[] = [];
  const isNew = (corners: Corners): boolean =>
    given.every((other) => other.some((corner, at) => distance(corner, corners[at]) > 2 * roughnessPx));
  for (const shape of shapes.slice(0, MOST_TRIES)) {
    const mat = minBy(USUAL_MATS, (each) => fitCamera(cv, picture, shape.corners, each).skew) ?? MAT_MM;
    const fit = isNew(shape.corners) ? calibrate(cv, picture, shape.corners, mat, roughnessPx) : undefined;
    if (!fit?.ok || fit.value.edgesFitted < 3) continue;
    given.push(fit.value.corners);
    yield { corners: fit.value.corners, missing: fit.value.unseen?.at(0) ?? null };
  }
}
