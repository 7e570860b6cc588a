import { MARKER_MM, PIECES } from '../../../shared/geometry/pieces';
import { anyColour, grey, inkColour, vary, WHITE } from '../colour';
import { box, disc, fill, print, stars, stroke, type Print, type Studio } from './studio';

/** A satellite or supply cache: a picture on dark space, with or without a frame, or plain coloured acrylic. */
export function markerArt(studio: Studio): Print {
  const { random } = studio;
  return print(studio, MARKER_MM + 2, MARKER_MM + 2, 2.5, (pen) => {
    const ground = random.chance(0.7) ? vary(random, grey(random.between(8, 60)), 12) : anyColour(random);
    for (const part of PIECES.objective) fill(pen, part, ground);
    pen.globalCompositeOperation = 'source-atop';
    stars(pen, random, MARKER_MM, MARKER_MM, 25, 0.4, WHITE);
    const [ink, hull] = [inkColour(random), grey(random.between(110, 220))];
    if (random.chance(0.5)) stroke(pen, [-16, -13, 16, -13, 16, 13, -16, 13, -16, -13], ink, random.between(1, 2.5));
    pen.rotate(random.between(0, Math.PI));
    if (random.chance(0.5)) {
      for (const left of [-16, 5]) box(pen, left, -5, 11, 10, ink);
      stroke(pen, [0, -14, 0, 14], hull, 2);
      disc(pen, 0, 0, 6, hull);
    } else {
      box(pen, -14, -12, 28, 24, hull);
      for (const x of [-8, 0, 8]) stroke(pen, [x, -12, x, 12], ink, 2);
    }
  });
}
