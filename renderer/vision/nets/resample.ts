import { project, resolutionAt, type CameraModel } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { subtract, type Point } from '../../../shared/geometry/point';
import { toLocal, toTable, type Pose } from '../../../shared/geometry/pose';
import { clamp } from '../../../shared/numbers';

/** A picture, and the camera that took it. */
export interface Shot {
  readonly picture: Picture;
  readonly camera: CameraModel;
}

/** A square of the table, centred on a pose and with its heading up. */
export interface Square {
  readonly pose: Pose;
  /** A multiple of 16. */
  readonly sizePx: number;
  readonly pxPerMm: number;
  /** Its height above the mat, if not the tokens' usual one. */
  readonly z?: number;
  /** Limits the samples along a pixel's side, where speed matters more than looks. */
  readonly mostSamples?: number;
  /** Where several samples make a pixel, each is the camera's nearest pixel rather than a blend of four. */
  readonly isRough?: boolean;
}

export const tablePoint = ({ pose, sizePx, pxPerMm }: Square, { x, y }: Point): Point =>
  toTable(pose, { x: (x - sizePx / 2) / pxPerMm, y: (sizePx / 2 - y) / pxPerMm });

export function squarePixel({ pose, sizePx, pxPerMm }: Square, point: Point): Point {
  const { x, y } = toLocal(pose, point);
  return { x: sizePx / 2 + x * pxPerMm, y: sizePx / 2 - y * pxPerMm };
}

/** What takes brightness and contrast out of a crop. */
export function levelsOf(crop: Float32Array, leastSpread: number): { middle: number; spread: number } {
  let total = 0;
  let squares = 0;
  for (let i = 0; i < crop.length; i++) {
    total += crop[i];
    squares += crop[i] * crop[i];
  }
  const middle = total / crop.length;
  return { middle, spread: Math.sqrt(Math.max(0, squares / crop.length - middle * middle)) + leastSpread };
}

/** A smaller square out of a resampled one. */
export function cut(rgb: Float32Array, sizePx: number, left: number, top: number, side: number): Float32Array {
  const part = new Float32Array(3 * side ** 2);
  for (let row = 0; row < side; row++) {
    const start = 3 * ((top + row) * sizePx + left);
    part.set(rgb.subarray(start, start + 3 * side), 3 * row * side);
  }
  return part;
}

/** The camera model is consulted only at the corners of tiles this large; within one, it is as good as linear. */
const TILE_PX = 8;

/** A square as seen from straight above: RGB from 0 to 255, row by row. Training resamples in the same way. */
export function resample(picture: Picture, camera: CameraModel, square: Square): Float32Array {
  const { pose, sizePx, pxPerMm, z = TOKEN_HEIGHT_MM, mostSamples = 3 } = square;
  const tiles = sizePx / TILE_PX;
  const nodes = new Float32Array(2 * (tiles + 1) ** 2);
  const origin = tablePoint(square, { x: 0, y: 0 });
  const across = subtract(tablePoint(square, { x: TILE_PX, y: 0 }), origin);
  for (let row = 0, at = 0; row <= tiles; row++) {
    for (let column = 0; column <= tiles; column++) {
      const place = {
        x: origin.x + column * across.x + row * across.y,
        y: origin.y + column * across.y - row * across.x,
      };
      const { x, y } = project(camera, place, z);
      nodes[at++] = x;
      nodes[at++] = y;
    }
  }
  // Where the camera's pixels are finer than the square's, several are averaged, or stars would alias.
  const samples = clamp(Math.round(resolutionAt(camera, pose) / pxPerMm / 1.3), 1, mostSamples) | 0;
  const rgb = new Float32Array(3 * sizePx ** 2);
  const { data, width, height } = picture;
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  for (let row = 0; row < sizePx * samples; row++)
    resampleRow(
      pixels,
      width | 0,
      height | 0,
      nodes,
      rgb,
      sizePx | 0,
      samples,
      row,
      square.isRough === true && samples > 1,
    );
  return rgb;
}

/** Places between pixels count in these parts, so that red and blue can be mixed in one multiplication. */
const PARTS = 128;

/** Most of the time that is not spent in the nets is spent here. */
function resampleRow(
  pixels: Uint32Array,
  width: number,
  height: number,
  nodes: Float32Array,
  rgb: Float32Array,
  sizePx: number,
  samples: number,
  row: number,
  isRough: boolean,
): void {
  const perTile = TILE_PX * samples;
  const tiles = (sizePx / TILE_PX) | 0;
  const down = ((row % perTile) + 0.5) / perTile;
  const below = 2 * (tiles + 1);
  const weight = 1 / (samples * samples * PARTS * PARTS);
  const [lastX, lastY] = [(width - 1) * PARTS - 1, (height - 1) * PARTS - 1];
  let node = ((row / perTile) | 0) * below;
  let at = 3 * ((row / samples) | 0) * sizePx;
  for (let tile = 0; tile < tiles; tile++, node += 2) {
    const leftX = nodes[node] + (nodes[node + below] - nodes[node]) * down;
    const leftY = nodes[node + 1] + (nodes[node + below + 1] - nodes[node + 1]) * down;
    const stepX = ((nodes[node + 2] + (nodes[node + below + 2] - nodes[node + 2]) * down - leftX) / perTile) * PARTS;
    const stepY = ((nodes[node + 3] + (nodes[node + below + 3] - nodes[node + 3]) * down - leftY) / perTile) * PARTS;
    let x = (leftX - 0.5) * PARTS + stepX / 2 + 0.5;
    let y = (leftY - 0.5) * PARTS + stepY / 2 + 0.5;
    for (let column = 0; column < TILE_PX; column++, at += 3) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let sample = 0; sample < samples; sample++, x += stepX, y += stepY) {
        // Outside the picture, its border continues.
        const fineX = (x < 0 ? 0 : x > lastX ? lastX : x) | 0;
        const fineY = (y < 0 ? 0 : y > lastY ? lastY : y) | 0;
        if (isRough) {
          const nearest = pixels[((fineY + 64) >> 7) * width + ((fineX + 64) >> 7)];
          red += (nearest & 255) << 14;
          green += (nearest & 0xff00) << 6;
          blue += (nearest & 0xff0000) >> 2;
          continue;
        }
        const right = fineX & 127;
        const lower = fineY & 127;
        const first = (fineY >> 7) * width + (fineX >> 7);
        const a = pixels[first];
        const b = pixels[first + 1];
        const c = pixels[first + width];
        const d = pixels[first + width + 1];
        const top = Math.imul(a & 0xff00ff, PARTS - right) + Math.imul(b & 0xff00ff, right);
        const bottom = Math.imul(c & 0xff00ff, PARTS - right) + Math.imul(d & 0xff00ff, right);
        const topGreen = ((a >> 8) & 255) * (PARTS - right) + ((b >> 8) & 255) * right;
        const bottomGreen = ((c >> 8) & 255) * (PARTS - right) + ((d >> 8) & 255) * right;
        red += (top & 0xffff) * (PARTS - lower) + (bottom & 0xffff) * lower;
        green += topGreen * (PARTS - lower) + bottomGreen * lower;
        blue += (top >> 16) * (PARTS - lower) + (bottom >> 16) * lower;
      }
      rgb[at] += red * weight;
      rgb[at + 1] += green * weight;
      rgb[at + 2] += blue * weight;
    }
  }
}
