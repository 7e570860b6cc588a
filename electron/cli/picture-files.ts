import { writeFileSync } from 'node:fs';
import { createCanvas, ImageData, loadImage } from '@napi-rs/canvas';
import { project, type CameraModel } from '../../shared/camera/camera-model';
import { blankPicture, type Picture } from '../../shared/camera/picture';
import { hasTooManyPixels, MOST_MEGAPIXELS } from '../../shared/camera/picture-limit';
import { halfEdge, square, TOKEN_HEIGHT_MM, type Base } from '../../shared/geometry/base';
import { CARDBOARD_MM } from '../../shared/geometry/pieces';
import type { Polygon } from '../../shared/geometry/polygon';
import { place } from '../../shared/geometry/pose';
import { readInput } from './command';
import { text } from './text';

/** The decoder fills in what a half-copied JPEG lacks, and the ships there would silently be missing. */
function isCutOffJpeg(bytes: Buffer): boolean {
  if (bytes.toString('hex', 0, 2) !== 'ffd8') return false;
  // The headers are skipped by their lengths, because a thumbnail in them has an end marker of its own.
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === 0xff && bytes[at + 1] !== 0xda) at += 2 + bytes.readUInt16BE(at + 2);
  return !bytes.includes('ffd9', at, 'hex');
}

export async function readPicture(file: string): Promise<Picture> {
  const bytes = readInput(file);
  if (hasTooManyPixels(bytes)) throw new Error(text.tooManyPixels(MOST_MEGAPIXELS));
  if (isCutOffJpeg(bytes)) throw new Error(text.cutOff);
  const image = bytes.length > 0 ? await loadImage(bytes).catch(() => null) : null;
  if (!image || Math.min(image.width, image.height) < 2) throw new Error(text.notPicture);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const picture = blankPicture(image.width, image.height);
  picture.data.set(pen.getImageData(0, 0, image.width, image.height).data);
  return picture;
}

export interface Findings {
  readonly camera: CameraModel;
  readonly mat: Polygon;
  readonly ships: readonly (Base & { readonly id: number })[];
  readonly obstacles: readonly Polygon[];
}

export async function writeOverlay(
  file: string,
  { width, height, data }: Picture,
  { camera, mat, ships, obstacles }: Findings,
): Promise<void> {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.putImageData(new ImageData(data, width, height), 0, 0);
  pen.lineWidth = Math.max(1, width / 1500);
  pen.font = `bold ${Math.max(12, width / 100)}px sans-serif`;
  const outline = (points: Polygon, z: number, colour: string): void => {
    pen.beginPath();
    for (const { x, y } of points.map((point) => project(camera, point, z))) pen.lineTo(x, y);
    pen.closePath();
    pen.strokeStyle = pen.fillStyle = colour;
    pen.stroke();
  };
  outline(mat, 0, '#ffffff');
  for (const obstacle of obstacles) outline(obstacle, CARDBOARD_MM, '#ffb020');
  for (const ship of ships) {
    const h = halfEdge(ship.size);
    outline(square(ship), TOKEN_HEIGHT_MM, '#4fd2ff');
    outline(
      place(ship, [
        { x: -7, y: h },
        { x: 0, y: h + 9 },
        { x: 7, y: h },
      ]),
      TOKEN_HEIGHT_MM,
      '#4fd2ff',
    );
    const label = project(camera, ship, TOKEN_HEIGHT_MM);
    pen.fillText(String(ship.id), label.x, label.y);
  }
  writeFileSync(file, await canvas.encode('png'));
}
