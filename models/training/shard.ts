import { existsSync, writeFileSync } from 'node:fs';
import { createCanvas, ImageData } from '@napi-rs/canvas';
import type { Viewport } from '../../renderer/simulator/rasteriser';
import { project, resolutionAt, type CameraModel } from '../../shared/camera/camera-model';
import type { Picture } from '../../shared/camera/picture';
import { BASE_SIZES, TOKEN_HEIGHT_MM, type Base } from '../../shared/geometry/base';
import { add, subtract, type Point } from '../../shared/geometry/point';
import { boxOf, centredRectangle } from '../../shared/geometry/polygon';
import { PATCH_MM } from './patch-scene';

/** The pictures show `viewportOf(camera, centre)`. */
export interface LabelledPatch {
  readonly camera: CameraModel;
  readonly centre: Point;
  readonly picture: Picture;
  readonly empty: Picture | undefined;
  readonly mask: Picture;
  readonly ships: readonly (Base & { readonly visible: number; readonly insert?: number | null })[];
  readonly obstacles: readonly Point[];
  /** Whether the ships' poses are good enough to learn poses from. */
  readonly exact: boolean;
}

export interface PackedPatch {
  readonly jpeg: Buffer;
  readonly label: object;
}

const cornersOf = (camera: CameraModel, centre: Point): Point[] =>
  centredRectangle(PATCH_MM, PATCH_MM).map((corner) => project(camera, add(centre, corner), TOKEN_HEIGHT_MM));

export function viewportOf(camera: CameraModel, centre: Point): Viewport {
  const { minX, minY, maxX, maxY } = boxOf(cornersOf(camera, centre));
  const wholeBlocks = (pixels: number): number => 16 * Math.ceil(pixels / 16);
  return {
    x: Math.floor(minX),
    y: Math.floor(minY),
    width: wholeBlocks(maxX - minX + 1),
    height: wholeBlocks(maxY - minY + 1),
  };
}

/** One JPEG with the picture, the empty mat and the obstacle mask below each other, and what patches.py reads of it. */
export function packPatch({
  camera,
  centre,
  picture,
  empty,
  mask,
  ships,
  obstacles,
  exact,
}: LabelledPatch): PackedPatch {
  const viewport = viewportOf(camera, centre);
  const canvas = createCanvas(viewport.width, 3 * viewport.height);
  [picture, empty ?? picture, mask].forEach(({ data, width, height }, index) => {
    canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, index * height);
  });
  const label = {
    corners: cornersOf(camera, centre).map(({ x, y }) => [x - viewport.x, y - viewport.y]),
    pxPerMm: resolutionAt(camera, centre),
    hasEmpty: empty !== undefined,
    ships: ships.map((ship) => {
      const { x, y } = subtract(ship, centre);
      return [x, y, ship.heading, BASE_SIZES.indexOf(ship.size), ship.visible, ship.insert ?? 0, Number(exact)];
    }),
    obstacles: obstacles.map(({ x, y }) => [x - centre.x, y - centre.y]),
  };
  return { jpeg: canvas.encodeSync('jpeg', 96), label };
}

export const hasShard = (name: string): boolean => existsSync(`${name}.json`);

/** The labels come last, because they say that the shard is finished. */
export function writeShard(name: string, patches: readonly PackedPatch[]): void {
  writeFileSync(`${name}.bin`, Buffer.concat(patches.map(({ jpeg }) => jpeg)));
  writeFileSync(`${name}.json`, JSON.stringify(patches.map(({ jpeg, label }) => ({ ...label, bytes: jpeg.length }))));
}
