import { createCanvas, ImageData } from '@napi-rs/canvas';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { tableScene } from '../../renderer/simulator/table-scene';
import { project } from '../../shared/camera/camera-model';
import { blankPicture } from '../../shared/camera/picture';
import { matOutline } from '../../shared/geometry/play-area';
import { place } from '../../shared/geometry/pose';
import { Random } from '../../shared/random';
import { picturesOf } from './pictures';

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

export const answersFor = (scene, camera) => ({
  camera,
  corners: matOutline(scene.matMm).map((corner) => project(camera, corner)),
  ships: scene.ships.map(({ x, y, heading, size }) => ({ x, y, heading, size })),
  obstacles: scene.obstacles.map((obstacle) => place(obstacle, obstacle.art.outline)),
});

/** A picture of the scene, one of its empty mat, and the answers. */
export const photograph = (scene, camera = DEMO_CAMERA) => ({
  ...picturesOf(scene, camera),
  ...answersFor(scene, camera),
});

/** `filter` is a CSS filter, for bad light or bad focus. */
function toCanvas({ data, width, height }, filter = 'none') {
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

/** A sensor's noise, of about two levels. */
export function withNoise({ data, width, height }, seed, amount = 4) {
  const random = new Random(seed);
  return { width, height, data: data.map((level, at) => (at % 4 === 3 ? level : level + random.spread(amount))) };
}

/** The scene's obstacles side by side on a sheet of A3, as players show them to the camera. */
export function onPaper(scene) {
  const picture = blankPicture(2, 2);
  picture.data.fill(255);
  const sheet = { x: 457, y: 330, heading: 0, seed: 1, top: 0.1, art: { picture, widthMm: 420, lengthMm: 297 } };
  const obstacles = scene.obstacles.map((obstacle, index) => ({
    ...obstacle,
    x: 327 + 130 * (index % 3),
    y: 260 + 140 * Math.floor(index / 3),
    heading: obstacle.heading + 70,
  }));
  return { ...scene, ships: [], clutter: [sheet], obstacles };
}
