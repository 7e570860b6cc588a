import { blankPicture, type Picture } from '../../../shared/camera/picture';
import type { Polygon } from '../../../shared/geometry/polygon';
import { times } from '../../../shared/numbers';
import type { Random } from '../../../shared/random';
import { css, type Colour } from '../colour';

export type Pen = OffscreenCanvasRenderingContext2D;

/** What drawing art takes. The canvas is handed in because the browser and Node each have their own. */
export interface Studio {
  readonly random: Random;
  readonly createPen: (width: number, height: number) => Pen;
}

/** A flat printed thing and its size. Transparent pixels are cut away. */
export interface Print {
  readonly picture: Picture;
  readonly widthMm: number;
  readonly lengthMm: number;
}

/** Draws in millimetres about the print's centre, with +y towards its top, as in a ship's own frame. */
export function print(
  studio: Studio,
  widthMm: number,
  lengthMm: number,
  pxPerMm: number,
  draw: (pen: Pen) => void,
): Print {
  const [width, height] = [Math.ceil(widthMm * pxPerMm), Math.ceil(lengthMm * pxPerMm)];
  const pen = studio.createPen(width, height);
  pen.setTransform(width / widthMm, 0, 0, -height / lengthMm, width / 2, height / 2);
  draw(pen);
  const picture = blankPicture(width, height);
  picture.data.set(pen.getImageData(0, 0, width, height).data);
  return { picture, widthMm, lengthMm };
}

export function trace(pen: Pen, points: Polygon): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function fill(pen: Pen, outline: Polygon, colour: Colour, alpha = 1): void {
  trace(pen, outline);
  pen.fillStyle = css(colour, alpha);
  pen.fill();
}

export function box(pen: Pen, x: number, y: number, width: number, height: number, colour: Colour, alpha = 1): void {
  pen.fillStyle = css(colour, alpha);
  pen.fillRect(x, y, width, height);
}

/** A line through x, y, x, y, … */
export function stroke(pen: Pen, coordinates: readonly number[], colour: Colour, width: number, alpha = 1): void {
  pen.beginPath();
  for (let i = 0; i < coordinates.length; i += 2) pen.lineTo(coordinates[i], coordinates[i + 1]);
  pen.strokeStyle = css(colour, alpha);
  pen.lineWidth = width;
  pen.stroke();
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: Colour, alpha = 1): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = css(colour, alpha);
  pen.fill();
}

export function ring(pen: Pen, x: number, y: number, radius: number, colour: Colour, width: number, alpha = 1): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.strokeStyle = css(colour, alpha);
  pen.lineWidth = width;
  pen.stroke();
}

export function glow(pen: Pen, x: number, y: number, radius: number, colour: Colour, alpha: number): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, css(colour, alpha));
  gradient.addColorStop(0.35, css(colour, alpha * 0.4));
  gradient.addColorStop(1, css(colour, 0));
  pen.fillStyle = gradient;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** A made-up letter or icon. At a webcam's resolution it passes for a real one, and it needs no font. */
export function glyph(
  pen: Pen,
  random: Random,
  x: number,
  y: number,
  height: number,
  colour: Colour,
  aspect = 0.6,
): void {
  const strokes = times(random.integer(4, 7), () => [
    x + (random.integer(-1, 1) * height * aspect) / 2,
    y + (random.integer(-1, 1) * height) / 2,
  ]);
  pen.lineJoin = 'round';
  stroke(pen, strokes.flat(), colour, height * random.between(0.16, 0.28));
}

export function lettering(
  pen: Pen,
  random: Random,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: Colour,
): void {
  for (let at = x - width / 2; at < x + width / 2; at += height * 0.85) {
    if (random.chance(0.88)) glyph(pen, random, at, y, height, colour);
  }
}

export function stars(
  pen: Pen,
  random: Random,
  width: number,
  length: number,
  count: number,
  largest: number,
  colour: Colour,
): void {
  for (let star = 0; star < count; star++) {
    const radius = largest * (0.25 + 0.75 * random.next() ** 4);
    disc(pen, random.spread(width / 2), random.spread(length / 2), radius, colour, random.between(0.3, 1));
  }
}
