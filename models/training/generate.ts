// Writes shards of training patches: generate.ts OUT FIRST_SHARD STEP SHARDS [ART_FOLDER]. Finished shards are kept.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import type { Pen, Studio } from '../../renderer/simulator/art/studio';
import { render, renderObstacleMask } from '../../renderer/simulator/render';
import { changeHeight } from '../../shared/camera/camera-model';
import { TOKEN_HEIGHT_MM } from '../../shared/geometry/base';
import { Random } from '../../shared/random';
import { loadExtraArt } from './extra-art';
import { drawBackdrops, randomPatch, type Patch } from './patch-scene';
import { hasShard, packPatch, viewportOf, writeShard, type PackedPatch } from './shard';

const PATCHES_PER_SHARD = 100;
/** Asking for obstacles that are mostly hidden would teach the net to imagine them under every hand and card. */
const ENOUGH_OF_AN_OBSTACLE = 0.3;

function photograph({ scene, camera, centre }: Patch): PackedPatch {
  const viewport = viewportOf(camera, centre);
  const { picture, empty, visible, visibleObstacles } = render(scene, camera, { viewport, withEmpty: true });
  const obstacles = scene.obstacles.filter((_, index) => visibleObstacles[index] >= ENOUGH_OF_AN_OBSTACLE);
  // The nets report where a token appears at the usual height; correcting for its true height is not their job.
  const ships = scene.ships.map((ship, index) => ({
    ...ship,
    ...changeHeight(camera, ship, ship.tokenHeight, TOKEN_HEIGHT_MM),
    visible: visible[index],
  }));
  const mask = renderObstacleMask(obstacles, camera, viewport);
  return packPatch({ camera, centre, picture, empty, mask, ships, obstacles, exact: true });
}

const [out, first, step, count] = process.argv.slice(2);
const extra = await loadExtraArt(process.argv.at(6));
mkdirSync(out, { recursive: true });
for (let shard = Number(first); shard < Number(count); shard += Number(step)) {
  const name = join(out, String(shard).padStart(5, '0'));
  if (hasShard(name)) continue;
  const studio: Studio = {
    random: new Random(shard),
    createPen: (width, height) => createCanvas(width, height).getContext('2d') as unknown as Pen,
  };
  const backdrops = drawBackdrops(studio, extra);
  const patches: PackedPatch[] = [];
  while (patches.length < PATCHES_PER_SHARD) {
    patches.push(photograph(randomPatch(studio, backdrops, extra)));
    // Canvases are freed only between turns of the event loop.
    await setImmediate();
  }
  writeShard(name, patches);
}
