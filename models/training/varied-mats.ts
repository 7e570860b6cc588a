import { disc, glow, lettering, print, ring, stroke, type Pen, type Studio } from '../../renderer/simulator/art/studio';
import { anyColour, BLACK, css, dim, grey, inkColour, mix, vary, WHITE } from '../../renderer/simulator/colour';
import type { Picture } from '../../shared/camera/picture';
import { MAT_MM } from '../../shared/geometry/play-area';
import { polar } from '../../shared/geometry/pose';
import type { Random } from '../../shared/random';
import { paste, recolouring } from './collage';

// What is printed on mats and could pass for an obstacle. Each is drawn about the origin.

type Motif = (pen: Pen, random: Random, textures: readonly Picture[]) => void;

const moon: Motif = (pen, random, textures) => {
  const radius = 12 + 70 * random.next() ** 2;
  const colour = mix(anyColour(random), grey(170), random.next());
  if (random.chance(0.3)) glow(pen, 0, 0, 2 * radius, colour, random.next());
  disc(pen, 0, 0, radius, colour);
  pen.clip();
  pen.globalAlpha = random.next();
  const size = radius * random.between(2.5, 8);
  paste(pen, random.pick(textures), { width: size, length: size });
  pen.globalAlpha = 1;
  for (let shade = random.integer(1, 4); shade > 0; shade--) glow(pen, radius, 0, 2 * radius, BLACK, 1);
};

/** A crater, or the dish of a battle station. */
const dish: Motif = (pen, random) => {
  const [radius, metal] = [random.between(30, 110), vary(random, grey(random.between(70, 220)), 10)];
  pen.scale(1, random.between(0.6, 1));
  disc(pen, 0, 0, radius, metal);
  pen.clip();
  for (let seam = random.integer(0, 30); seam > 0; seam--) {
    const { x, y } = polar(random.spread(180), radius);
    const from = random.between(0.3, 0.8);
    stroke(pen, [x * from, y * from, x, y], BLACK, random.between(0.5, 1.5), random.between(0.1, 0.5));
    if (seam < 5) ring(pen, 0, 0, radius * from, BLACK, 1, random.between(0.1, 0.5));
  }
  pen.filter = `blur(${random.integer(0, 5)}px)`;
  disc(pen, radius * random.between(0.6, 1.1), 0, radius * random.between(0.6, 1.1), grey(20), random.between(0.5, 1));
  pen.filter = 'none';
  const hub = radius * random.between(0.15, 0.4);
  disc(pen, 0, 0, hub, dim(metal, random.between(0.5, 1)));
  ring(pen, 0, 0, hub, mix(metal, random.pick([BLACK, WHITE]), 0.5), 1.2);
  disc(pen, 0, 0, random.between(0, 2), BLACK);
};

const logo: Motif = (pen, random) => {
  const [width, height] = [random.between(45, 150), random.between(5, 20)];
  const ink = dim(random.pick([[235, 190, 40], inkColour(random), WHITE] as const), random.between(0.3, 1));
  if (random.chance(0.5)) {
    lettering(pen, random, 0, 0, width, height, ink);
  } else {
    pen.font = `bold ${1.4 * height}px sans-serif`;
    pen.strokeStyle = css(ink);
    pen.lineWidth = random.between(0.5, 1.5);
    pen.strokeText(random.next().toString(36).slice(2).toUpperCase(), -width / 2, height / 2, width);
  }
  if (random.chance(0.5)) lettering(pen, random, random.spread(20), -height, width / 3, 2.5, grey(200));
};

const galaxy: Motif = (pen, random) => {
  const [radius, colour] = [random.between(20, 70), random.pick([inkColour, anyColour])(random)];
  pen.scale(1, random.between(0.3, 1));
  for (let cloud = random.integer(3, 14); cloud > 0; cloud--) {
    const { x, y } = polar(random.spread(180), 0.6 * radius * random.next());
    glow(pen, x, y, radius * random.between(0.3, 1), mix(colour, WHITE, random.next() ** 2), random.next());
  }
};

/** A mat's art, turned and recoloured, with more printed on it. */
export function variedMat(studio: Studio, art: Picture, textures: readonly Picture[]): Picture {
  const { random } = studio;
  return print(studio, MAT_MM, MAT_MM, 1.2, (pen) => {
    const size = MAT_MM * (random.chance(0.6) ? 1 : random.between(1, 1.6));
    const filter = random.chance(0.6) ? recolouring(random, 180) : undefined;
    paste(pen, art, { width: size, length: size, turn: (random.integer(0, 3) * Math.PI) / 2, filter });
    for (let motif = random.integer(4, 22); motif > 0; motif--) {
      pen.save();
      pen.translate(random.spread(MAT_MM / 2), random.spread(MAT_MM / 2));
      pen.rotate(random.spread(Math.PI));
      random.pick([moon, dish, logo, logo, galaxy])(pen, random, textures);
      pen.restore();
    }
  }).picture;
}
