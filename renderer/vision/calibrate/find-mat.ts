import { tiltAt } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { MAT_MM, matCentre, USUAL_MATS, type Mat } from '../../../shared/geometry/play-area';
import { cross, distance, scale, subtract, unit, type Point } from '../../../shared/geometry/point';
import { area, edges } from '../../../shared/geometry/polygon';
import { minBy } from '../../../shared/numbers';
import type { OpenCv } from '../opencv';
import { calibrate, restsOnEdges, type Calibration } from './calibration';
import { bendOf, fitCamera, likeliestShape, usualFocal } from './camera-fit';
import { cornerProblem, inViewingOrder, type Corners, type PictureSize } from './corners';
import { asDeepAsSeen, USUAL_VIEW } from './missing-edge';
import { REACH, straightEdges, type Line } from './straight-edges';

const SKEW = { usual: 0.06, flawless: 0.005 };
/** What a shape counts for at most if it is not the expected mat's. */
const LIKENESS = { usual: 0.8, any: 0.55 };
/** As a logarithm. A shape that only a far longer or shorter lens would see so is another. */
const MOST_ZOOM = 0.8;
/** Any strip of a mat is a square to some camera that is low enough. */
const MOST_TILT_DEG = 70;
/** How far off a corner may be in the working picture: straight lines cut the corners that a lens has bent. */
const ROUGHNESS_PX = 6;
const BEYOND_PX = { from: 4, to: 20 };
const MOST_SHAPES = 60;
const MOST_TRIES = 5;
/** Shares of the best shape's support and score, below which another is not looked at. */
const HOPELESS = 0.1;
const RIVAL_SHARE = 0.35;
/** Shares of a table's support and area that a mat on it has at least, and what the table counts for then. */
const TABLE = { leastSupport: 0.7, leastArea: 0.3, weight: 0.55 };
/** A flawless shape is taken at once if it has this share of the best one's score. */
const FLAWLESS_SHARE = 0.55;
const SAME_CORNER_PX = 3;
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

/** The share of a line between two places that is an edge, among what is in view of it. */
function supportBetween({ support, inView }: Line, first: number, last: number): number {
  if (!(first >= 0 && last <= 2 * REACH)) return 0;
  return (support[last] - support[first]) / Math.max(inView[last] - inView[first], 0.6 * (last - first), 1);
}

/** The share of a line that is still an edge just beyond a place, one way or the other. A mat's own edges end there. */
const overshoot = ({ support }: Line, place: number, way: number): number =>
  (way * (support[place + way * BEYOND_PX.to] - support[place + way * BEYOND_PX.from])) /
    (BEYOND_PX.to - BEYOND_PX.from) || 0;

/** For each two of the places where others cross a line: what it is worth as a side between them, and whether it runs on. */
function stretchesOf(
  line: Line,
  crossings: readonly Point[],
  isBorder: boolean,
): { worth: Float32Array; runsOn: Uint8Array } {
  const count = crossings.length;
  const places = crossings.map((point) => Math.round(cross(line.normal, point)) + REACH);
  const [before, after] = [-1, 1].map((way) => places.map((place) => (isBorder ? 0 : overshoot(line, place, way))));
  const [worth, runsOn] = [new Float32Array(count * count), new Uint8Array(count * count)];
  for (let from = 0; from < count; from++) {
    for (let to = 0; to < count; to++) {
      const support = places[from] < places[to] ? supportBetween(line, places[from], places[to]) : 0;
      if (support <= LEAST_SUPPORT) continue;
      const beyond = Math.max(before[from], after[to]);
      worth[from * count + to] = worth[to * count + from] = support / (1 + beyond ** 2);
      runsOn[from * count + to] = runsOn[to * count + from] = Number(beyond > FAINT.mostOvershoot);
    }
  }
  return { worth, runsOn };
}

/** Four lines round an area. One of them may be the picture's border. */
interface Shape {
  readonly corners: Corners;
  /** From 0 to 1: how well its sides are outlined. */
  readonly support: number;
  readonly score: number;
  readonly isCut: boolean;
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
function shapesIn(cv: OpenCv, picture: Picture): { shapes: Shape[]; roughnessPx: number } {
  const { thumbnail, lines: seen } = straightEdges(cv, picture);
  const enlarge = picture.width / thumbnail.width;
  const lines = [...seen, ...bordersOf(thumbnail)];
  // Each line's stretch between any two others, worked out once for all the shapes that it is a side of.
  const meetings = lines.map((a) => lines.map((b) => meet(a, b)));
  const count = lines.length;
  const stretches = lines.map((line, at) => stretchesOf(line, meetings[at], at >= seen.length));
  const worths = stretches.map(({ worth }) => worth);
  const all: Shape[] = [];
  let least = 0;
  // The borders come last, and only the fourth side may be one.
  for (let d = 0; d < count; d++) {
    const before = Math.min(d, seen.length);
    for (let a = 0; a < before; a++) {
      for (let c = 0; c < a; c++) {
        const across = a * count + c;
        for (let b = 0; b < before && worths[d][across] > least; b++) {
          const along = d * count + b;
          const support = worths[d][across] * worths[b][across] * worths[a][along] * worths[c][along];
          if (support <= least || b === a || b === c) continue;
          const isFaint =
            Math.min(worths[d][across], worths[b][across], worths[a][along], worths[c][along]) < FAINT.support;
          if (
            isFaint &&
            stretches[d].runsOn[across] +
              stretches[b].runsOn[across] +
              stretches[a].runsOn[along] +
              stretches[c].runsOn[along] >
              0
          )
            continue;
          const corners = [meetings[a][b], meetings[b][c], meetings[c][d], meetings[d][a]];
          if (cornerProblem(corners, thumbnail)) continue;
          least = Math.max(least, HOPELESS * support);
          all.push({ corners, support, score: support * area(corners) ** 0.25, isCut: d >= seen.length });
        }
      }
    }
  }
  const inPicture = (shape: Shape): Shape => ({
    ...shape,
    corners: inViewingOrder(shape.corners.map(({ x, y }) => scale({ x: x + 0.5, y: y + 0.5 }, enlarge))),
  });
  return {
    shapes: all
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_SHAPES)
      .map(inPicture),
    roughnessPx: ROUGHNESS_PX * enlarge,
  };
}

/** From 0 to 1. The table's own edge often makes a shape that is nearly right. */
function likenessOf(size: PictureSize, corners: Corners, expected: Mat, bend = 0): number {
  const to = (mat: Mat): number => {
    const { camera, skew } = fitCamera(size, corners, mat, bend);
    const isSeenSo =
      tiltAt(camera, matCentre(mat)) <= MOST_TILT_DEG &&
      Math.abs(Math.log(camera.focalPx / usualFocal(size))) < MOST_ZOOM;
    return isSeenSo ? 1 / (1 + (skew / SKEW.usual) ** 2) : 0;
  };
  const asExpected = to(expected);
  if (asExpected >= LIKENESS.usual) return asExpected;
  return Math.max(
    asExpected,
    LIKENESS.usual * Math.max(...USUAL_MATS.map(to)),
    LIKENESS.any * to(likeliestShape(size, corners)),
  );
}

/** Whether one shape is to the other as a mat is to its table: as well outlined, and clear of at least two sides. */
function liesOn(inner: Shape, outer: Shape, roughnessPx: number): boolean {
  if (inner.support < TABLE.leastSupport * outer.support || area(inner.corners) < TABLE.leastArea * area(outer.corners))
    return false;
  const gaps = edges(outer.corners).map(([from, to]) =>
    Math.min(...inner.corners.map((corner) => cross(subtract(corner, from), unit(subtract(to, from))))),
  );
  return Math.min(...gaps) > -roughnessPx && gaps.filter((gap) => gap > roughnessPx).length >= 2;
}

/**
 * What could be the mat, or the part of it that is in the picture; or the table. The likeliest first, each fitted to
 * three edges or four.
 */
export function* outlinesIn(cv: OpenCv, picture: Picture, expected: Mat = MAT_MM): Generator<Calibration> {
  const { shapes, roughnessPx } = shapesIn(cv, picture);
  const likeliest: Shape[] = [];
  for (const shape of shapes) {
    if (shape.score < (likeliest.at(MOST_TRIES - 1)?.score ?? 0)) break;
    likeliest.push({
      ...shape,
      score:
        shape.score *
        (shape.isCut ? LIKENESS.usual : likenessOf(picture, shape.corners, expected)) *
        (shapes.some((other) => liesOn(other, shape, roughnessPx)) ? TABLE.weight : 1),
    });
    likeliest.sort((a, b) => b.score - a.score);
  }
  // A line may be the table's grain, which shows when it is traced at full size.
  const seen: Calibration[] = [];
  const flawed: { fit: Calibration; score: number }[] = [];
  for (const { corners, score, isCut } of likeliest.slice(0, MOST_TRIES)) {
    if (!(score > RIVAL_SHARE * likeliest[0].score)) break;
    const missing = isCut ? sideOnBorder(picture, corners) : undefined;
    const whole =
      missing === undefined ? { corners, mat: expected } : asDeepAsSeen(picture, corners, missing, MAT_MM, USUAL_VIEW);
    const fit = calibrate(cv, picture, whole.corners, whole.mat, { reachPx: roughnessPx, missing });
    if (!fit.ok || !restsOnEdges(fit.value) || seen.some((other) => areAlike(other.corners, fit.value.corners)))
      continue;
    seen.push(fit.value);
    const likeness =
      fit.value.edgesFitted === 4 ? likenessOf(picture, fit.value.corners, expected, bendOf(fit.value.camera)) : 0;
    const isFlawless = likeness > 1 / (1 + (SKEW.flawless / SKEW.usual) ** 2);
    if (isFlawless && score > FLAWLESS_SHARE * likeliest[0].score) yield fit.value;
    else flawed.push({ fit: fit.value, score: score * (isCut ? 1 : 1 + likeness) });
  }
  yield* flawed.sort((a, b) => b.score - a.score).map(({ fit }) => fit);
}

const areAlike = (a: Corners, b: Corners): boolean => a.every((corner, at) => distance(corner, b[at]) < SAME_CORNER_PX);

function sideOnBorder({ width, height }: PictureSize, corners: Corners): number | undefined {
  const offBorder = (side: number): number => {
    const ends = [corners[side], corners[(side + 1) % 4]];
    const gaps = [({ x }: Point) => x, ({ y }: Point) => y, ({ x }: Point) => width - x, ({ y }: Point) => height - y];
    return Math.min(...gaps.map((gap) => Math.abs(gap(ends[0])) + Math.abs(gap(ends[1]))));
  };
  return minBy(corners.keys(), offBorder);
}

/** The four corners of the best-outlined shape that could be that mat, or null. */
export function findMat(cv: OpenCv, picture: Picture, mat: Mat = MAT_MM): Corners | null {
  for (const { corners, edgesFitted, camera } of outlinesIn(cv, picture, mat)) {
    const fit = fitCamera(picture, corners, mat, bendOf(camera));
    if (edgesFitted === 4 && fit.skew < SKEW.usual && tiltAt(fit.camera, matCentre(mat)) <= MOST_TILT_DEG)
      return corners;
  }
  return null;
}
