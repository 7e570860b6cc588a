import { matOutline } from '../../../shared/geometry/play-area';
import { RANGE_BAND_MM } from '../../../shared/geometry/range';
import type { Painter } from '../painter';
import { COLOURS } from '../palette';

/** A line every range band, counted from the middle so that the grid is the same from every side. */
export function drawGrid(painter: Painter, mat: number, opacity: number): void {
  for (let at = (mat / 2) % RANGE_BAND_MM; at < mat; at += RANGE_BAND_MM) {
    const ink = { colour: COLOURS.grid, width: 1, opacity };
    painter.line(
      [
        { x: at, y: 0 },
        { x: at, y: mat },
      ],
      ink,
    );
    painter.line(
      [
        { x: 0, y: at },
        { x: mat, y: at },
      ],
      ink,
    );
  }
}

/** `drawn` is for when there is no picture of a real mat under it. */
export function drawMat(painter: Painter, mat: number, drawn: boolean): void {
  if (drawn) {
    painter.polygon(matOutline(mat), { colour: COLOURS.mat, width: 0, fill: 1 });
    drawGrid(painter, mat, 0.1);
  }
  painter.polygon(matOutline(mat), { colour: COLOURS.grid, width: 1, opacity: 0.6 });
}
