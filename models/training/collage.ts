import { createCanvas, ImageData, type Canvas } from '@napi-rs/canvas';
import type { Pen } from '../../renderer/simulator/art/studio';
import type { Picture } from '../../shared/camera/picture';
import type { Random } from '../../shared/random';

const canvases = new WeakMap<Picture, Canvas>();

function canvasOf(picture: Picture): Canvas {
  const known = canvases.get(picture);
  if (known) return known;
  const canvas = createCanvas(picture.width, picture.height);
  canvas.getContext('2d').putImageData(new ImageData(picture.data, picture.width, picture.height), 0, 0);
  canvases.set(picture, canvas);
  return canvas;
}

export interface Pasting {
  readonly x?: number;
  readonly y?: number;
  readonly width: number;
  readonly length: number;
  /** In radians. */
  readonly turn?: number;
  /** As in CSS. */
  readonly filter?: string;
}

export function paste(pen: Pen, picture: Picture, { x = 0, y = 0, width, length, turn = 0, filter }: Pasting): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  if (filter) pen.filter = filter;
  pen.drawImage(canvasOf(picture) as unknown as CanvasImageSource, -width / 2, -length / 2, width, length);
  pen.restore();
}

/** A filter that turns the hue by up to so many degrees, and changes the other levels a good deal. */
export const recolouring = (random: Random, degrees: number): string =>
  `hue-rotate(${Math.round(random.spread(degrees))}deg) saturate(${random.between(0.4, 2).toFixed(2)}) brightness(${random.between(0.65, 1.45).toFixed(2)})`;
