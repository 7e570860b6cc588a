import { BASE_EDGE_MM, TOKEN_WIDTH_MM, type BaseSize } from '../../../shared/geometry/base';
import { insertShapes, paintShapes } from '../../../shared/inserts/drawing';
import { HOLE_MM } from '../../../shared/inserts/pattern';
import { grey } from '../colour';
import { box, disc, print, type Print, type Studio } from './studio';

/** An insert as it comes from a printer, whose black is never quite black, with its hole cut out. */
export function insertArt(studio: Studio, size: BaseSize, number: number): Print {
  const { random } = studio;
  const [width, length] = [TOKEN_WIDTH_MM[size], BASE_EDGE_MM[size]];
  return print(studio, width, length, 4, (pen) => {
    paintShapes(pen, insertShapes(size, number));
    box(pen, -width / 2, -length / 2, width, length, grey(255), random.between(0, 0.2));
    disc(pen, 0, 0, HOLE_MM / 2, grey(random.between(10, 120)), random.chance(0.6) ? 1 : 0);
    if (!random.chance(0.15)) return;
    // A printer without colour.
    pen.globalCompositeOperation = 'saturation';
    box(pen, -width / 2, -length / 2, width, length, grey(128));
  });
}
