import { glyph, lettering, print, type Print, type Studio } from '../../renderer/simulator/art/studio';
import { ORANGE } from '../../renderer/simulator/art/token-art';
import { grey } from '../../renderer/simulator/colour';
import { BASE_EDGE_MM, TOKEN_WIDTH_MM, type BaseSize, type Edition } from '../../shared/geometry/base';
import { paste, recolouring } from './collage';
import type { ExtraArt, TokenLayers } from './extra-art';

function layered(studio: Studio, { size, layers }: TokenLayers): Print {
  const { random } = studio;
  const [width, length] = [TOKEN_WIDTH_MM[size], BASE_EDGE_MM[size]];
  const filter = recolouring(random, 180);
  return print(studio, width, length, 3, (pen) => {
    pen.scale(1, -1);
    layers.forEach((layer, index) => {
      pen.globalAlpha = index === 1 ? random.between(0.5, 1) : 1;
      paste(pen, layer, { width, length, filter });
    });
    pen.scale(1, -1);
    lettering(pen, random, 0, -0.335 * length, width * random.between(0.25, 0.6), 0.04 * length, grey(235));
    glyph(pen, random, -0.41 * width, -0.18 * length, random.between(3.5, 5), ORANGE);
  });
}

/** A token from other people's art, if there is any of its kind. */
export function printedToken(studio: Studio, extra: ExtraArt, size: BaseSize, edition: Edition): Print | undefined {
  if (edition === 'first')
    return studio.random.shuffled(extra.tokens).find(({ lengthMm }) => lengthMm === BASE_EDGE_MM[size]);
  const layers = extra.tokenLayers.find((each) => each.size === size);
  return layers && layered(studio, layers);
}
