import type { Picture } from '../../../shared/camera/picture';
import { MAT_MM } from '../../../shared/geometry/play-area';
import type { Random } from '../../../shared/random';
import { anyColour, BLACK, dim, grey, inkColour, mix, vary, WHITE, type Colour } from '../colour';
import { fractalNoise, wash } from './noise';
import { box, disc, glow, lettering, print, ring, stars, stroke, type Pen, type Studio } from './studio';

export const MAT_STYLES = ['stars', 'nebula', 'planet', 'station', 'ground', 'cloth'] as const;
export type MatStyle = (typeof MAT_STYLES)[number];

const HALF = MAT_MM / 2;
const PX_PER_MM = 1.2;

/** `tints` are the colours of its clouds; without them, any will do. */
export function matArt(studio: Studio, style: MatStyle, tints: readonly Colour[] = []): Picture {
  const { random } = studio;
  const inSpace = style !== 'ground' && style !== 'cloth';
  const background = inSpace
    ? vary(random, grey(random.between(4, 40)), 7)
    : dim(anyColour(random), random.between(0.1, 1));
  const { picture } = print(studio, MAT_MM, MAT_MM, PX_PER_MM, (pen) => {
    box(pen, -HALF, -HALF, MAT_MM, MAT_MM, background);
    if (inSpace) starField(pen, random, style === 'nebula');
    if (style === 'planet' || style === 'station') sphere(pen, random, style === 'station');
    if (style === 'ground') panels(pen, random, 0, 0, HALF, background);
    if (random.chance(0.5)) lettering(pen, random, HALF - 80, 20 - HALF, 90, random.between(6, 14), inkColour(random));
  });
  const layers = { stars: 0, nebula: 3, planet: 2, station: 1, ground: 3, cloth: 1 }[style];
  for (let layer = 0; layer < layers; layer++) {
    const noise = fractalNoise(random, 7, random.between(0.5, 0.72));
    const size = random.between(90, 420);
    const [start, steepness] = [random.between(0.42, 0.62), random.between(0.5, style === 'cloth' ? 0.6 : 2.6)];
    const colour = layer === 2 ? BLACK : mix(inkColour(random), anyColour(random), random.next());
    wash(picture, tints.at(layer) ?? colour, (x, y) => Math.min(0.85, (noise(x / size, y / size) - start) * steepness));
  }
  return picture;
}

function starField(pen: Pen, random: Random, bright: boolean): void {
  const tint = mix(WHITE, anyColour(random), random.between(0, 0.4));
  stars(pen, random, MAT_MM, MAT_MM, random.integer(600, 9000), random.between(0.7, 2), tint);
  const [clusterX, clusterY] = [random.spread(HALF), random.spread(HALF)];
  for (let star = bright ? random.integer(10, 400) : random.integer(0, 12); star > 0; star--) {
    const reach = MAT_MM * random.next() ** 1.5;
    const [x, y, radius] = [
      clusterX + random.spread(reach),
      clusterY + random.spread(reach),
      1 + 6 * random.next() ** 5,
    ];
    const colour = random.chance(0.7) ? tint : inkColour(random);
    glow(pen, x, y, radius * 5, colour, 0.8);
    disc(pen, x, y, radius * 0.8, WHITE);
    if (radius < 3) continue;
    stroke(pen, [x - radius * 6, y, x + radius * 6, y], colour, 0.8, 0.5);
    stroke(pen, [x, y - radius * 6, x, y + radius * 6], colour, 0.8, 0.5);
  }
}

function sphere(pen: Pen, random: Random, built: boolean): void {
  for (const radius of [random.between(220, 650), random.between(45, 130)]) {
    const [x, y] = [random.spread(HALF), random.spread(HALF)];
    const colour = built ? grey(random.between(70, 210)) : mix(anyColour(random), inkColour(random), 0.4);
    glow(pen, x, y, radius * 1.5, colour, random.between(0, 1));
    disc(pen, x, y, radius, colour);
    pen.save();
    pen.clip();
    if (built) panels(pen, random, x, y, radius, colour);
    for (let cloud = built ? 0 : 300; cloud > 0; cloud--) {
      const shade = mix(colour, random.pick([WHITE, BLACK]), random.between(0.2, 0.8));
      glow(pen, x + random.spread(radius), y + random.spread(radius), random.between(5, radius / 4), shade, 0.8);
    }
    glow(pen, x + random.spread(radius), y + random.spread(radius), radius * 2, BLACK, 1);
    pen.restore();
  }
}

/** Plating and craters: the squares and lines on a mat that could pass for a base. */
function panels(pen: Pen, random: Random, x: number, y: number, reach: number, colour: Colour): void {
  const [largest, contrast] = [random.between(15, 90), random.between(0.1, 0.6)];
  pen.save();
  pen.translate(x, y);
  pen.rotate(random.spread(Math.PI));
  for (let panel = random.integer(100, 2500) * (reach / HALF) ** 2; panel > 0; panel--) {
    const shade = mix(colour, random.pick([WHITE, BLACK]), random.between(0, contrast));
    const [left, bottom] = [random.spread(reach * 1.3), random.spread(reach * 1.3)];
    if (random.chance(0.03)) ring(pen, left, bottom, random.between(4, largest), shade, random.between(1, 5));
    else box(pen, left, bottom, 1 + largest * random.next() ** 2, 1 + largest * random.next() ** 2, shade, 0.8);
  }
  pen.restore();
}

/** The wood or cloth under the mat. */
export function tabletopArt(studio: Studio, colour: Colour): Picture {
  const { random } = studio;
  const { picture } = print(studio, 700, 700, 1, (pen) => box(pen, -350, -350, 700, 700, colour));
  const noise = fractalNoise(random, 3);
  const [grain, stretch, depth] = [random.between(1.5, 7), random.between(60, 250), random.between(0.1, 0.7)];
  wash(picture, dim(colour, 0.55), (x, y) => depth * noise(x / stretch, y / grain));
  return picture;
}
