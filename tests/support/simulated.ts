import { createCanvas, ImageData } from '@napi-rs/canvas';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { render } from '../../renderer/simulator/render';
import { tableScene } from '../../renderer/simulator/table-scene';
import { project } from '../../shared/camera/camera-model';
import { matOutline } from '../../shared/geometry/play-area';
import { place } from '../../shared/geometry/pose';
import { Random } from '../../shared/random';

/** Training draws from seeds counted up from 0; tests stay far away from those. */
const TEST_SEEDS = 1_000_000;

export const simulate = (layout = DEMO_LAYOUT, seed = 0) =>
  tableScene(
    {
      random: new Random(TEST_SEEDS + seed),
      createPen: (width, height) => createCanvas(width, height).getContext('2d'),
    },
    layout,
  );

/** A picture of the scene, one of its empty mat, and the answers. */
export function photograph(scene, camera = DEMO_CAMERA) {
  return {
    ...render(scene, camera, { withEmpty: true }),
    camera,
    corners: matOutline(scene.matMm).map((corner) => project(camera, corner)),
    ships: scene.ships.map(({ x, y, heading, size }) => ({ x, y, heading, size })),
    obstacles: scene.obstacles.map((obstacle) => place(obstacle, obstacle.art.outline)),
  };
}

/** `filter` is a CSS filter, for bad light or bad focus. */
export function toCanvas({ data, width, height }, filter = 'none') {
  const [plain, filtered] = [createCanvas(width, height), createCanvas(width, height)];
  plain.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  const pen = filtered.getContext('2d');
  pen.drawImage(plain, 0, 0);
  pen.filter = filter;
  pen.drawImage(plain, 0, 0);
  return filtered;
}

export const toJpeg = (picture, filter) => toCanvas(picture, filter).encodeSync('jpeg', 88);

export const filtered = (picture, filter) =>
  toCanvas(picture, filter).getContext('2d').getImageData(0, 0, picture.width, picture.height);
