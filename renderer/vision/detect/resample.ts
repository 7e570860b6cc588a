import { project, resolutionAt, type CameraModel } from '../../../shared/camera/camera-model';
import { addColourAt, type Picture } from '../../../shared/camera/picture';
import { TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { toTable, type Pose } from '../../../shared/geometry/pose';
import { clamp } from '../../../shared/numbers';

/** A square of the table at the tokens' height, centred on a pose and with its heading up. */
export interface Square {
  readonly pose: Pose;
  /** A multiple of 16. */
  readonly sizePx: number;
  readonly pxPerMm: number;
}

/** The camera model is consulted only at the corners of tiles this large; within one, it is as good as linear. */
const TILE_PX = 8;

/** A square as seen from straight above: RGB from 0 to 255, row by row. Training resamples in the same way. */
export function resample(picture: Picture, camera: CameraModel, { pose, sizePx, pxPerMm }: Square): Float32Array {
  const tiles = sizePx / TILE_PX;
  const nodes = new Float32Array(2 * (tiles + 1) ** 2);
  for (let row = 0, at = 0; row <= tiles; row++) {
    for (let column = 0; column <= tiles; column++) {
      const local = { x: (column * TILE_PX - sizePx / 2) / pxPerMm, y: (sizePx / 2 - row * TILE_PX) / pxPerMm };
      const { x, y } = project(camera, toTable(pose, local), TOKEN_HEIGHT_MM);
      nodes[at++] = x;
      nodes[at++] = y;
    }
  }
  // Where the camera's pixels are finer than the square's, several are averaged, or stars would alias.
  const samples = clamp(Math.round(resolutionAt(camera, pose) / pxPerMm / 1.3), 1, 3) | 0;
  const rgb = new Float32Array(3 * sizePx ** 2);
  for (let row = 0; row < sizePx * samples; row++) resampleRow(picture, nodes, rgb, sizePx | 0, samples, row);
  return rgb;
}

function resampleRow(
  picture: Picture,
  nodes: Float32Array,
  rgb: Float32Array,
  sizePx: number,
  samples: number,
  row: number,
): void {
  const perTile = TILE_PX * samples;
  const tiles = (sizePx / TILE_PX) | 0;
  const down = ((row % perTile) + 0.5) / perTile;
  const below = 2 * (tiles + 1);
  const weight = 1 / (samples * samples);
  let node = ((row / perTile) | 0) * below;
  let at = 3 * ((row / samples) | 0) * sizePx;
  for (let tile = 0; tile < tiles; tile++, node += 2) {
    const leftX = nodes[node] + (nodes[node + below] - nodes[node]) * down;
    const leftY = nodes[node + 1] + (nodes[node + below + 1] - nodes[node + 1]) * down;
    const stepX = (nodes[node + 2] + (nodes[node + below + 2] - nodes[node + 2]) * down - leftX) / perTile;
    const stepY = (nodes[node + 3] + (nodes[node + below + 3] - nodes[node + 3]) * down - leftY) / perTile;
    for (let column = 0, step = 0.5; column < TILE_PX; column++, at += 3) {
      for (let sample = 0; sample < samples; sample++, step++) {
        addColourAt(picture, leftX + stepX * step, leftY + stepY * step, weight, rgb, at);
      }
    }
  }
}
