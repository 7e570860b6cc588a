// Writes shards of training patches: generate.ts OUT FIRST_SHARD STEP SHARDS [ART_FOLDER]. Finished shards are kept.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, ImageData } from '@napi-rs/canvas';
import { changeHeight, project, resolutionAt } from '../../shared/camera/camera-model';
import { BASE_SIZES, TOKEN_HEIGHT_MM } from '../../shared/geometry/base';
import { add, subtract } from '../../shared/geometry/point';
import { boxOf, centredRectangle } from '../../shared/geometry/polygon';
import { Random } from '../../shared/random';
import type { Pen, Studio } from '../../renderer/simulator/art/studio';
import { render, renderObstacleMask } from '../../renderer/simulator/render';
import { loadExtraArt } from './extra-art';
import { drawBackdrops, PATCH_MM, randomPatch, type Patch } from './patch-scene';

const PATCHES_PER_SHARD = 100;
/** Asking for obstacles that are mostly hidden would teach the net to imagine them under every hand and card. */
const ENOUGH_OF_AN_OBSTACLE = 0.4;

/** One JPEG with the picture, the empty mat and the obstacle mask below each other, and what is known about it. */
async function photograph({ scene, camera, centre }: Patch): Promise<{ jpeg: Buffer; label: object }> {
  const corners = centredRectangle(PATCH_MM, PATCH_MM).map((corner) =>
    project(camera, add(centre, corner), TOKEN_HEIGHT_MM),
  );
  const { minX, minY, maxX, maxY } = boxOf(corners);
  const wholeBlocks = (pixels: number): number => 16 * Math.ceil(pixels / 16);
  const viewport = {
    x: Math.floor(minX),
    y: Math.floor(minY),
    width: wholeBlocks(maxX - minX + 1),
    height: wholeBlocks(maxY - minY + 1),
  };
  const { picture, empty = picture, visible, visibleObstacles } = render(scene, camera, { viewport, withEmpty: true });
  const obstacles = scene.obstacles.filter((_, index) => visibleObstacles[index] >= ENOUGH_OF_AN_OBSTACLE);
  const canvas = createCanvas(viewport.width, 3 * viewport.height);
  [picture, empty, renderObstacleMask(obstacles, camera, viewport)].forEach(({ data, width, height }, index) => {
    canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, index * height);
  });
  const label = {
    corners: corners.map(({ x, y }) => [x - viewport.x, y - viewport.y]),
    pxPerMm: resolutionAt(camera, centre),
    // The nets report where a token appears at the usual height; correcting for its true height is not their job.
    ships: scene.ships.map((ship, index) => {
      const { x, y } = subtract(changeHeight(camera, ship, ship.tokenHeight, TOKEN_HEIGHT_MM), centre);
      return [x, y, ship.heading, BASE_SIZES.indexOf(ship.size), visible[index]];
    }),
  };
  return { jpeg: await canvas.encode('jpeg', 96), label };
}

const [out, first, step, count] = process.argv.slice(2);
const extra = await loadExtraArt(process.argv.at(6));
mkdirSync(out, { recursive: true });
for (let shard = Number(first); shard < Number(count); shard += Number(step)) {
  const name = join(out, String(shard).padStart(5, '0'));
  if (existsSync(`${name}.json`)) continue;
  const studio: Studio = {
    random: new Random(shard),
    createPen: (width, height) => createCanvas(width, height).getContext('2d') as unknown as Pen,
  };
  const backdrops = drawBackdrops(studio);
  const patches = [];
  for (let index = 0; index < PATCHES_PER_SHARD; index++)
    patches.push(await photograph(randomPatch(studio, backdrops, extra)));
  writeFileSync(`${name}.bin`, Buffer.concat(patches.map(({ jpeg }) => jpeg)));
  writeFileSync(`${name}.json`, JSON.stringify(patches.map(({ jpeg, label }) => ({ ...label, bytes: jpeg.length }))));
}
