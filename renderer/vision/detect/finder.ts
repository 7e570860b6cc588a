import { BASE_SIZES, type BaseSize } from '../../../shared/geometry/base';
import { matCentre } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { bearing, ORIGIN, toTable, type Pose } from '../../../shared/geometry/pose';
import { matchLight } from './empty-mat';
import { sigmoid, softmax, type Net } from './nets';
import type { Square } from './resample';

const PX_PER_MM = 0.625;
const MARGIN_MM = 16;
const STRIDE = 8;
const CHANNELS = 8;
/** Low on purpose: the refiner has the last word. */
const LEAST_HEAT = 0.12;
const MOST_CANDIDATES = 48;

/** Something that may be a base. */
export interface Candidate extends Pose {
  readonly heat: number;
  /** The likeliest first. */
  readonly sizes: readonly BaseSize[];
}

/** For each cell of a square, row by row, the logit that it belongs to an obstacle. */
export interface ObstacleMap {
  readonly square: Square;
  readonly logits: Float32Array;
}

/** The mat with a margin, as the finder wants to see it. */
export const finderSquare = (mat: number): Square => ({
  pose: { ...matCentre(mat), heading: 0 },
  sizePx: 16 * Math.ceil(((mat + 2 * MARGIN_MM) * PX_PER_MM) / 16),
  pxPerMm: PX_PER_MM,
});

export const tablePoint = ({ pose, sizePx, pxPerMm }: Square, { x, y }: Point): Point =>
  toTable(pose, { x: (x - sizePx / 2) / pxPerMm, y: (sizePx / 2 - y) / pxPerMm });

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

/** Each of the net's cells holds 2 × 2 cells of the map. */
function obstacleMapOf(cells: Float32Array, { pose, sizePx, pxPerMm }: Square): ObstacleMap {
  const side = sizePx / 2;
  const logits = new Float32Array(side * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++)
      logits[y * side + x] = cells[4 * ((y >> 1) * (side / 2) + (x >> 1)) + 2 * (y & 1) + (x & 1)];
  }
  return { square: { pose, sizePx: side, pxPerMm: pxPerMm / 2 }, logits };
}

/** The first look at a whole table. `picture` and `empty` are resampled to `square`. */
export function find(
  net: Net,
  square: Square,
  picture: Float32Array,
  empty: Float32Array | null,
): { candidates: Candidate[]; obstacleMap: ObstacleMap } {
  const { sizePx } = square;
  const [ships, obstacles] = net(inputsOf(picture, empty, sizePx), [1, sizePx, sizePx, 7], ['ships', 'obstacles']);
  return { candidates: candidatesOf(ships, square), obstacleMap: obstacleMapOf(obstacles, square) };
}
