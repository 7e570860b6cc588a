import { add, scale, type Point } from '../../../shared/geometry/point';
import { boxOf, type Polygon } from '../../../shared/geometry/polygon';
import { polar, radians } from '../../../shared/geometry/pose';
import { sum, times } from '../../../shared/numbers';
import type { Random } from '../../../shared/random';
import { anyColour, BLACK, dim, grey, mix, vary, WHITE, type Colour } from '../colour';
import { fractalNoise, wash } from './noise';
import { box, fill, glow, print, stars, stroke, trace, type Pen, type Print, type Studio } from './studio';

export const OBSTACLE_LOOKS = ['asteroid', 'debris', 'gas'] as const;
export type ObstacleLook = (typeof OBSTACLE_LOOKS)[number];

export interface ObstaclePrint extends Print {
  /** In the print's own frame. */
  readonly outline: Polygon;
}

export function blob(random: Random, radius: number, raggedness: number, narrowest = 0.55): Point[] {
  const waves = times(6, (index) => ({
    turns: index + 2,
    size: (raggedness * random.next()) / (index + 1.5),
    phase: random.spread(180),
  }));
  const squeeze = random.between(narrowest, 1);
  return times(48, (index) => {
    const angle = index * 7.5;
    const bulge = sum(waves.map(({ turns, size, phase }) => size * Math.sin(radians(turns * angle + phase))));
    const { x, y } = polar(angle, radius * Math.max(0.3, 1 + bulge));
    return { x: x * squeeze, y };
  });
}

export function obstacleArt(studio: Studio, look: ObstacleLook): ObstaclePrint {
  const { random } = studio;
  const radius = look === 'asteroid' ? 18 + 22 * random.next() ** 1.6 : random.between(25, 40);
  const outline = blob(random, radius, look === 'debris' ? 0.75 : 0.4);
  const { minX, minY, maxX, maxY } = boxOf(outline);
  const [width, length] = [2 * Math.max(-minX, maxX) + 2, 2 * Math.max(-minY, maxY) + 2];
  const black = vary(random, grey(random.between(3, 22)), 4);
  const art = print(studio, width, length, 2, (pen) => {
    fill(pen, outline, black);
    pen.clip();
    stars(pen, random, width, length, random.integer(0, 40), 0.45, WHITE);
    ({ asteroid: rocks, debris: wreckage, gas: vapour })[look](pen, random, outline, radius);
    if (look === 'gas') return;
    trace(pen, [...outline, outline[0]]);
    pen.strokeStyle = `rgb(${black.join()})`;
    pen.lineWidth = random.between(1, 6);
    pen.stroke();
  });
  if (look === 'asteroid') {
    const noise = fractalNoise(random, 4, 0.75);
    const [size, depth] = [random.between(7, 20), random.between(3, 8)];
    // The slope of the noise, as light from one side would show it.
    wash(
      art.picture,
      black,
      (x, y) => 0.25 + depth * (noise(x / size, y / size) - noise((x + 1.2) / size, (y + 1.2) / size)),
    );
  }
  return { ...art, outline };
}

function rocks(pen: Pen, random: Random, outline: Polygon, radius: number): void {
  const stone = vary(random, mix([215, 165, 125], grey(170), random.next() ** 2), 18);
  const lump = (shape: Polygon, centre: Point, size: number): void => {
    pen.save();
    fill(
      pen,
      shape.map((point) => add(point, centre)),
      dim(stone, random.between(0.5, 1.05)),
    );
    pen.clip();
    const light = polar(random.spread(180), size * 0.6);
    glow(pen, centre.x + light.x, centre.y + light.y, size, mix(stone, WHITE, 0.6), random.between(0.3, 1));
    glow(pen, centre.x - light.x, centre.y - light.y, size * 1.6, BLACK, random.between(0.5, 1));
    for (let crater = random.integer(0, 6); crater > 0; crater--) {
      glow(
        pen,
        centre.x + random.spread(size),
        centre.y + random.spread(size),
        size * random.between(0.15, 0.5),
        BLACK,
        1,
      );
    }
    pen.restore();
  };
  for (let pebble = random.integer(0, 7); pebble > 0; pebble--) {
    const size = random.between(2, radius * 0.35);
    lump(blob(random, size, 0.3), scale(random.pick(outline), 0.75), size);
  }
  const share = random.between(0.65, 0.95);
  const body = random.chance(0.6)
    ? outline.map((point) => scale(point, share))
    : blob(random, radius * share * 0.85, 0.3);
  lump(body, { x: random.spread(2), y: random.spread(2) }, radius * share);
}

function wreckage(pen: Pen, random: Random, outline: Polygon, radius: number): void {
  const metal = vary(random, mix([190, 170, 115], grey(130), random.next()), 14);
  const brightness = random.between(0.4, 1.2);
  for (let cluster = random.integer(2, 6); cluster > 0; cluster--) {
    const centre = scale(random.pick(outline), random.between(0, 0.75));
    const size = radius * random.between(0.12, 0.36);
    pen.save();
    pen.translate(centre.x, centre.y);
    pen.rotate(random.spread(Math.PI));
    for (let shard = 0; shard < 35; shard++) {
      const shade = dim(metal, brightness * random.between(0.1, 1.1));
      box(
        pen,
        random.spread(size) - 1,
        random.spread(size / 2),
        random.between(0.4, size * 0.7),
        random.between(0.4, 2),
        shade,
      );
    }
    pen.restore();
  }
  stars(pen, random, 2 * radius, 2 * radius, 70, 0.8, dim(metal, 0.8));
}

function vapour(pen: Pen, random: Random, outline: Polygon, radius: number): void {
  const colour: Colour = random.chance(0.65) ? vary(random, [185, 75, 85], 30) : anyColour(random);
  const bright = mix(colour, [255, 225, 170], random.between(0.4, 0.9));
  fill(pen, outline, dim(colour, random.between(0.6, 1)));
  for (let wisp = 0; wisp < 12; wisp++) {
    const [from, to] = [
      scale(random.pick(outline), random.between(0, 0.6)),
      scale(random.pick(outline), random.between(0, 0.7)),
    ];
    glow(pen, from.x, from.y, radius * random.between(0.3, 0.8), bright, 0.4);
    stroke(pen, [from.x, from.y, random.spread(6), random.spread(6), to.x, to.y], bright, random.between(0.5, 3), 0.2);
  }
}
