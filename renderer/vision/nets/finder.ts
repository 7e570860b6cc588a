import { BASE_SIZES, type BaseSize } from '../../../shared/geometry/base';
import { longerSide, matCentre, type Mat } from '../../../shared/geometry/play-area';
import { scale, subtract } from '../../../shared/geometry/point';
import { middleOf, type Box } from '../../../shared/geometry/polygon';
import { bearing, ORIGIN, type Pose } from '../../../shared/geometry/pose';
import { clamp } from '../../../shared/numbers';
import { spotsIn } from '../obstacles/spots';
import { matchLight } from '../obstacles/empty-mat';
import { channelsIn, fillAgainstEmptyMat, FINDER, inputBuffer } from './manifests';
import { sigmoid, softmax } from './nets';
import type { Net } from './graph';
import { unfoldMask, type Spot } from './outliner';
import { tablePoint, type Square } from './resample';

const { pxPerMm: PX_PER_MM, sideStep, pictureUnit, differenceUnit } = FINDER.scales;
const { stride: STRIDE, depth: DEPTH, channels: SHIPS } = FINDER.outputs.ships;
const MARGIN_MM = 16;
const MOST_CANDIDATES = 48;

/** Something that may be a base. */
export interface Candidate extends Pose {
  readonly heat: number;
  /** The likeliest first. */
  readonly sizes: readonly BaseSize[];
  /** The chance of the first. */
  readonly sizeChance: number;
}

export interface Finds {
  readonly candidates: readonly Candidate[];
  readonly spots: readonly Spot[];
}

const pixelsFor = (mm: number): number => sideStep * Math.ceil(((mm + 2 * MARGIN_MM) * PX_PER_MM) / sideStep);

/** The mat with a margin, as the finder wants to see it. */
export const finderSquare = (mat: Mat): Square => ({
  pose: { ...matCentre(mat), heading: 0 },
  sizePx: pixelsFor(longerSide(mat)),
  pxPerMm: PX_PER_MM,
  isRough: true,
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

function candidatesOf(cells: Float32Array, square: Square): Candidate[] {
  const side = square.sizePx / STRIDE;
  const logitAt = (row: number, column: number): number =>
    Math.min(row, column) < 0 || Math.max(row, column) >= side
      ? -Infinity
      : cells[DEPTH * (row * side + column) + SHIPS.heat[0]];
  const candidates: Candidate[] = [];
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const logit = logitAt(row, column);
      if (sigmoid(logit) < FINDER.thresholds.leastHeat) continue;
      if ([-1, 0, 1].some((down) => [-1, 0, 1].some((right) => logitAt(row + down, column + right) > logit))) continue;
      const cell = cells.subarray(DEPTH * (row * side + column));
      const chances = softmax(channelsIn(cell, SHIPS.size));
      const [[across, below], [sine, cosine]] = [channelsIn(cell, SHIPS.offset), channelsIn(cell, SHIPS.heading)];
      candidates.push({
        ...tablePoint(square, { x: (column + 0.5 + across) * STRIDE, y: (row + 0.5 + below) * STRIDE }),
        heading: bearing(ORIGIN, { x: sine, y: cosine }),
        heat: sigmoid(logit),
        sizes: [0, 1, 2].sort((a, b) => chances[b] - chances[a]).map((index) => BASE_SIZES[index]),
        sizeChance: Math.max(...chances),
      });
    }
  }
  return candidates.sort((a, b) => b.heat - a.heat).slice(0, MOST_CANDIDATES);
}

function spotsOf(cells: Float32Array, square: Square): Spot[] {
  const shrink = FINDER.outputs.obstacles.stride / 2;
  const mask = { ...square, sizePx: square.sizePx / shrink, pxPerMm: square.pxPerMm / shrink };
  return spotsIn(unfoldMask(cells, mask.sizePx), mask);
}

/** The first look at a table or a part of one. `picture` and `empty` are resampled to `square`. */
export function find(net: Net, square: Square, picture: Float32Array, empty: Float32Array | null): Finds {
  const { sizePx } = square;
  const levels = { middle: pictureUnit, unit: pictureUnit, differenceUnit };
  const inputs = inputBuffer(FINDER.input.depth * sizePx ** 2);
  fillAgainstEmptyMat(inputs, picture, empty && matchLight(empty, picture, sizePx), levels);
  const [ships, obstacles] = net(inputs, [1, sizePx, sizePx, FINDER.input.depth], ['ships', 'obstacles']);
  return { candidates: candidatesOf(ships, square), spots: spotsOf(obstacles, square) };
}
