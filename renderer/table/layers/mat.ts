import { matOutline, sidesOf, type Mat } from '../../../shared/geometry/play-area';
import { RANGE_BAND_MM } from '../../../shared/geometry/range';
import type { Painter } from '../painter';
import { COLOURS } from '../palette';

/** A line every range band, counted from the middle so that the grid is the same from every side. */
export function drawGrid(painter: Painter, mat: Mat, opacity: number): void {
  const [[width, height], ink] = [sidesOf(mat), { colour: COLOURS.grid, width: 1, opacity }];
  const line = (x: number, y: number, toX: number, toY: number): void =>
    painter.line(
      [
        { x, y },
        { x: toX, y: toY },
      ],
      ink,
    );
  for (let x = (width / 2) % RANGE_BAND_MM; x < width; x += RANGE_BAND_MM) line(x, 0, x, height);
  for (let y = (height / 2) % RANGE_BAND_MM; y < height; y += RANGE_BAND_MM) line(0, y, width, y);
}

/** `drawn` is for when there is no picture of a real mat under it. */
export function drawMat(painter: Painter, mat: Mat, drawn: boolean): void {
  if (drawn) {
    painter.polygon(matOutline(mat), { colour: COLOURS.mat, width: 0, fill: 1 });
    drawGrid(painter, mat, 0.1);
  }
  painter.polygon(matOutline(mat), { colour: COLOURS.grid, width: 1, opacity: 0.6 });
}
