import { BASE_SIZES, type BaseSize } from '../../../shared/geometry/base';
import { matCentre } from '../../../shared/geometry/play-area';
import { scale, subtract, type Point } from '../../../shared/geometry/point';
import { area, boxOf, middleOf, type Box } from '../../../shared/geometry/polygon';
import { bearing, ORIGIN, type Pose } from '../../../shared/geometry/pose';
import { clamp } from '../../../shared/numbers';
import { contoursOf } from '../obstacles/contours';
import { matchLight } from '../obstacles/empty-mat';
import type { OpenCv } from '../opencv';
import { sigmoid, softmax, type Net } from './nets';
import { unfoldMask } from './outliner';
import { tablePoint, type Square } from './resample';

const PX_PER_MM = 0.625;
const MARGIN_MM = 16;
const STRIDE = 8;
const CHANNELS = 8;
/** Low on purpose: the refiner and the outliner have the last word. */
const LEAST_HEAT = 0.2;
const LEAST_OBSTACLE = { chance: 0.2, mm2: 100 };
const MOST_CANDIDATES = 48;
const MOST_SPOTS = 20;

/** Something that may be a base. */
export interface Candidate extends Pose {
  readonly heat: number;
  /** The likeliest first. */
  readonly sizes: readonly BaseSize[];
}

export interface Finds {
  readonly candidates: readonly Candidate[];
  /** Where there may be an obstacle. */
  readonly spots: readonly Point[];
}

const pixelsFor = (mm: number): number => 16 * Math.ceil(((mm + 2 * MARGIN_MM) * PX_PER_MM) / 16);

/** The mat with a margin, as the finder wants to see it. */
export const finderSquare = (mat: number): Square => ({
  pose: { ...matCentre(mat), heading: 0 },
  sizePx: pixelsFor(mat),
  pxPerMm: PX_PER_MM,
});

/** The part of the finder's whole square that shows a region and a margin round it, and its first pixel there. */
export function windowOn(whole: Square, region: Box): { square: Square; left: number; top: number } {
  const extent = Math.max(region.maxX - region.minX, region.maxY - region.minY);
  const sizePx = Math.min(whole.sizePx, pixelsFor(extent));
  const { x, y } = scale(subtract(middleOf(region), whole.pose), PX_PER_MM);
  const [left, top] = [x, -y].map((offset) =>
    clamp(Math.round((whole.sizePx - sizePx) / 2 + offset), 0, whole.sizePx - sizePx),
  );
  const pose = { ...tablePoint(whole, { x: left + sizePx / 2, y: top + sizePx / 2 }), heading: 0 };
  return { square: { ...whole, pose, sizePx }, left, top };
}

function inputsOf(picture: Float32Array, empty: Float32Array | null, sizePx: number): Float32Array {
  const before = empty && matchLight(empty, picture, sizePx);
  const inputs = new Float32Array(7 * sizePx ** 2);
  for (let from = 0, at = 0; from < picture.length; from += 3, at += 7) {
    for (let channel = 0; channel < 3; channel++) {
      inputs[at + channel] = picture[from + channel] / 64 - 1;
      if (before) inputs[at + 3 + channel] = (picture[from + channel] - before[from + channel]) / 32;
    }
    if (before) inputs[at + 6] = 1;
  }
  return inputs;
}

function candidatesOf(cells: Float32Array, square: Square): Candidate[] {
  const side = square.sizePx / STRIDE;
  const logitAt = (row: number, column: number): number =>
    Math.min(row, column) < 0 || Math.max(row, column) >= side ? -Infinity : cells[CHANNELS * (row * side + column)];
  const candidates: Candidate[] = [];
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const logit = logitAt(row, column);
      if (sigmoid(logit) < LEAST_HEAT) continue;
      if ([-1, 0, 1].some((down) => [-1, 0, 1].some((right) => logitAt(row + down, column + right) > logit))) continue;
      const cell = cells.subarray(CHANNELS * (row * side + column));
      const chances = softmax(cell.subarray(1, 4));
      candidates.push({
        ...tablePoint(square, { x: (column + 0.5 + cell[4]) * STRIDE, y: (row + 0.5 + cell[5]) * STRIDE }),
        heading: bearing(ORIGIN, { x: cell[6], y: cell[7] }),
        heat: sigmoid(logit),
        sizes: [0, 1, 2].sort((a, b) => chances[b] - chances[a]).map((index) => BASE_SIZES[index]),
      });
    }
  }
  return candidates.sort((a, b) => b.heat - a.heat).slice(0, MOST_CANDIDATES);
}

function spotsOf(cv: OpenCv, cells: Float32Array, square: Square): Point[] {
  const half = { ...square, sizePx: square.sizePx / 2, pxPerMm: square.pxPerMm / 2 };
  return contoursOf(cv, { width: half.sizePx, values: unfoldMask(cells, half.sizePx) }, LEAST_OBSTACLE.chance)
    .map((contour) => contour.map((pixel) => tablePoint(half, pixel)))
    .filter((outline) => area(outline) >= LEAST_OBSTACLE.mm2)
    .sort((a, b) => area(b) - area(a))
    .slice(0, MOST_SPOTS)
    .map((outline) => middleOf(boxOf(outline)));
}

/** The first look at a table or a part of one. `picture` and `empty` are resampled to `square`. */
export function find(cv: OpenCv, net: Net, square: Square, picture: Float32Array, empty: Float32Array | null): Finds {
  const { sizePx } = square;
  const [ships, obstacles] = net(inputsOf(picture, empty, sizePx), [1, sizePx, sizePx, 7], ['ships', 'obstacles']);
  return { candidates: candidatesOf(ships, square), spots: spotsOf(cv, obstacles, square) };
}
