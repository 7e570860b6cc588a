// Cuts training patches from scene folders, such as players' reports: read-scenes.ts FOLDER_OF_SCENES OUT
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, ImageData } from '@napi-rs/canvas';
import * as z from 'zod';
import { readPicture } from '../../electron/cli/picture-files';
import type { Viewport } from '../../renderer/simulator/rasteriser';
import { fitCamera } from '../../renderer/vision/calibrate/camera-fit';
import { project, type CameraModel } from '../../shared/camera/camera-model';
import { blankPicture, type Picture } from '../../shared/camera/picture';
import { sceneSchema, type SceneFile } from '../../shared/camera/scene-file';
import { CARDBOARD_MM } from '../../shared/geometry/pieces';
import { sidesOf } from '../../shared/geometry/play-area';
import type { Point } from '../../shared/geometry/point';
import { centroid, type Polygon } from '../../shared/geometry/polygon';
import { clamp } from '../../shared/numbers';
import { messageOf } from '../../shared/result';
import { PATCH_MM } from './patch-scene';
import { packPatch, viewportOf, writeShard, type PackedPatch } from './shard';

/** Beside those about each piece: what was wrongly taken for one has no label, and may be anywhere. */
const GRID = [0.14, 0.38, 0.62, 0.86];

const pointsOf = (pairs: readonly (readonly number[])[]): Point[] => pairs.map(([x, y]) => ({ x, y }));

/** The scene gives the lens's bend at the true focal length, which is only known after a fit. */
function cameraOf(scene: SceneFile, picture: Picture): CameraModel {
  const fit = (bend: number): CameraModel => fitCamera(picture, pointsOf(scene.corners), scene.mat, bend).camera;
  const k1 = scene.lensK1 ?? 0;
  const rough = fit(k1);
  return k1 === 0 ? rough : fit(k1 ** 2 / rough.k1);
}

function cutOut({ data, width, height }: Picture, viewport: Viewport): Picture {
  const pen = createCanvas(viewport.width, viewport.height).getContext('2d');
  pen.putImageData(new ImageData(data, width, height), -viewport.x, -viewport.y);
  const part = blankPicture(viewport.width, viewport.height);
  part.data.set(pen.getImageData(0, 0, part.width, part.height).data);
  return part;
}

function maskOf(outlines: readonly Polygon[], camera: CameraModel): Picture {
  const pen = createCanvas(camera.width, camera.height).getContext('2d');
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.fillStyle = '#ffffff';
  for (const outline of outlines) {
    pen.beginPath();
    for (const { x, y } of outline.map((point) => project(camera, point, CARDBOARD_MM))) pen.lineTo(x, y);
    pen.fill();
  }
  const mask = blankPicture(camera.width, camera.height);
  mask.data.set(pen.getImageData(0, 0, mask.width, mask.height).data);
  return mask;
}

async function patchesOf(folder: string): Promise<PackedPatch[]> {
  const scene = sceneSchema.parse(JSON.parse(readFileSync(join(folder, 'scene.json'), 'utf8')));
  const empty = scene.empty === null ? undefined : await readPicture(join(folder, scene.empty));
  const outlines = scene.obstacles.map(({ outline }) => pointsOf(outline));
  const [width, height] = sidesOf(scene.mat);
  const inward = (mm: number, side: number): number => clamp(mm, PATCH_MM / 3, side - PATCH_MM / 3);
  const patches: PackedPatch[] = [];
  for (const { image, ships } of scene.frames.filter(({ arm }) => !arm)) {
    const picture = await readPicture(join(folder, image));
    const camera = cameraOf(scene, picture);
    const [mask, obstacles] = [maskOf(outlines, camera), outlines.map(centroid)];
    const grid = GRID.flatMap((x) => GRID.map((y) => ({ x: x * width, y: y * height })));
    for (const { x, y } of [...ships, ...obstacles, ...grid]) {
      const centre = { x: inward(x, width), y: inward(y, height) };
      const viewport = viewportOf(camera, centre);
      const isNear = (piece: Point): boolean =>
        Math.max(Math.abs(piece.x - centre.x), Math.abs(piece.y - centre.y)) < PATCH_MM / 2;
      patches.push(
        packPatch({
          camera,
          centre,
          picture: cutOut(picture, viewport),
          empty: empty && cutOut(empty, viewport),
          mask: cutOut(mask, viewport),
          ships: ships.filter(isNear),
          obstacles: obstacles.filter(isNear),
          exact: false,
        }),
      );
    }
  }
  return patches;
}

const [from, out] = process.argv.slice(2);
const names = readdirSync(from).filter((name) => existsSync(join(from, name, 'scene.json')));
if (names.length === 0) throw new Error(`No folder in ${from} has a scene.json`);
mkdirSync(out, { recursive: true });
for (const name of names) {
  try {
    const patches = await patchesOf(join(from, name));
    if (patches.length > 0) writeShard(join(out, `scene-${name}`), patches);
    console.log(`${name}: ${patches.length} patches`);
  } catch (error) {
    console.error(`${join(from, name)}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`);
    process.exitCode = 1;
  }
}
