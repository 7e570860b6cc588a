import { fractalNoise } from '../../renderer/simulator/art/noise';
import { blob, obstacleArt, type ObstacleLook } from '../../renderer/simulator/art/obstacle-art';
import { box, fill, print, stars, type Pen, type Print, type Studio } from '../../renderer/simulator/art/studio';
import { anyColour, css, grey, inkColour, vary, WHITE } from '../../renderer/simulator/colour';
import { blankPicture, type Picture } from '../../shared/camera/picture';
import { polar } from '../../shared/geometry/pose';
import { boulder } from './boulder';
import { paste, recolouring } from './collage';
import type { ExtraArt } from './extra-art';

// A net learns a dozen pictures by heart. These are cut up, joined, bent and recoloured so that none comes twice.

const SIDE_MM = 96;
const PX_PER_MM = 2;
const AREA_MM2 = { least: 600, most: 3400 };

const sheetOf = (studio: Studio, draw: (pen: Pen) => void): Print => print(studio, SIDE_MM, SIDE_MM, PX_PER_MM, draw);
const WHOLE = { width: SIDE_MM, length: SIDE_MM };

function specimen(studio: Studio, extra: ExtraArt, look: ObstacleLook): Print {
  const printed = extra.obstacles[look];
  return printed.length > 0 && studio.random.chance(0.8) ? studio.random.pick(printed) : obstacleArt(studio, look);
}

/** Some specimens in a heap, with pebbles about a rock. */
function heap(studio: Studio, extra: ExtraArt, look: ObstacleLook): Print {
  const { random } = studio;
  const lumps = random.pick(look === 'asteroid' ? [1, 1, 1, 2] : [1, 2, 2, 3]);
  const reach = look === 'asteroid' ? random.between(36, 70) : random.between(58, 86);
  const pebbles = look === 'asteroid' ? random.integer(0, 4) : 0;
  return sheetOf(studio, (pen) => {
    for (let piece = 0; piece < pebbles + lumps; piece++) {
      const isPebble = piece < pebbles;
      const { picture, widthMm, lengthMm } = specimen(studio, extra, look);
      const longest = reach * (isPebble ? random.between(0.2, 0.42) : random.between(0.8, 1.1) / lumps ** 0.25);
      const zoom = longest / Math.max(widthMm, lengthMm);
      paste(pen, picture, {
        ...polar(random.spread(180), reach * (isPebble ? random.between(0.3, 0.42) : 0.13 * Math.sign(lumps - 1))),
        width: widthMm * zoom * random.between(0.75, 1.2),
        length: lengthMm * zoom * random.between(0.75, 1.2),
        turn: random.spread(Math.PI),
      });
    }
  });
}

/** On one piece of card, which is cut round all of it in smooth curves. The lower the cut's level, the wider the rim. */
function mounted(studio: Studio, { picture }: Print, look: ObstacleLook, lowestLevel = 70): Print {
  const { random } = studio;
  const blurred = (blurPx: number): Print =>
    sheetOf(studio, (pen) => paste(pen, picture, { ...WHOLE, filter: `blur(${blurPx.toFixed(1)}px)` }));
  const card = blurred(random.between(1.5, 4.5)).picture;
  const level = random.between(lowestLevel, 135);
  for (let at = 3; at < card.data.length; at += 4) card.data[at] = card.data[at] > level ? 255 : 0;
  return sheetOf(studio, (pen) => {
    paste(pen, card, WHOLE);
    pen.globalCompositeOperation = 'source-atop';
    if (look !== 'gas') box(pen, -SIDE_MM / 2, -SIDE_MM / 2, SIDE_MM, SIDE_MM, vary(random, grey(10), 4));
    pen.scale(1, -1);
    paste(pen, picture, WHOLE);
  });
}

/** Lays part of any picture over the print, so that its grain changes and its light and shade stay. */
function regrain(studio: Studio, pen: Pen, shape: Picture, texture: Picture): void {
  const { random } = studio;
  const size = random.between(1.5, 3) * Math.max(SIDE_MM, texture.width / 5);
  pen.globalCompositeOperation = 'overlay';
  paste(pen, texture, {
    width: size,
    length: size,
    turn: random.spread(Math.PI),
    filter: 'grayscale(0.8) contrast(0.7) brightness(1.4)',
  });
  pen.globalCompositeOperation = 'destination-in';
  paste(pen, shape, WHOLE);
}

/** Acrylic, or a picture of anything at all. */
function homeMade(studio: Studio, textures: readonly Picture[]): Print {
  const { random } = studio;
  return sheetOf(studio, (pen) => {
    fill(
      pen,
      blob(random, random.between(20, 36), random.between(0.45, 0.9)),
      random.pick([anyColour, inkColour])(random),
    );
    pen.clip();
    pen.globalAlpha = random.chance(0.5) ? 1 : random.between(0, 0.4);
    const size = random.between(120, 500);
    paste(pen, random.pick(textures), { width: size, length: size, turn: random.spread(Math.PI) });
    stars(pen, random, SIDE_MM, SIDE_MM, random.integer(0, 60), 0.5, WHITE);
    pen.strokeStyle = css(grey(10));
    if (random.chance(0.3)) pen.stroke();
  });
}

/** Bent as a whole, and pushed about in places. */
function warped({ random }: Studio, { picture, ...size }: Print): Print {
  const { width, height, data } = picture;
  const [across, down] = [fractalNoise(random, 1), fractalNoise(random, 1)];
  const [wavePx, pushPx, bend] = [random.between(28, 55), random.between(8, 36), random.spread(1) ** 3 / 90];
  const result = blankPicture(width, height);
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(result.data.buffer)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const column = Math.round(
        x + pushPx * (across(x / wavePx, y / wavePx) - 0.5) + bend * ((y - height / 2) ** 2 - 900),
      );
      const row = Math.round(y + pushPx * (down(x / wavePx, y / wavePx) - 0.5));
      if (column >= 0 && column < width && row >= 0 && row < height) to[y * width + x] = from[row * width + column];
    }
  }
  return { ...size, picture: result };
}

function hasUsualArea({ picture: { data } }: Print): boolean {
  let opaque = 0;
  for (let at = 3; at < data.length; at += 4) if (data[at] >= 128) opaque++;
  return opaque / PX_PER_MM ** 2 > AREA_MM2.least && opaque / PX_PER_MM ** 2 < AREA_MM2.most;
}

function madeUp(studio: Studio, extra: ExtraArt, look: ObstacleLook, textures: readonly Picture[]): Print {
  const { random } = studio;
  const { picture } = warped(studio, mounted(studio, heap(studio, extra, look), look));
  const filter = recolouring(random, random.chance(look === 'gas' ? 0.45 : 0.2) ? 180 : 20);
  return sheetOf(studio, (pen) => {
    paste(pen, picture, { ...WHOLE, filter });
    if (random.chance(0.3)) regrain(studio, pen, picture, random.pick(textures));
  });
}

export function variedObstacle(studio: Studio, extra: ExtraArt, textures: readonly Picture[]): Print {
  const { random } = studio;
  const look = random.pick(['asteroid', 'asteroid', 'asteroid', 'debris', 'debris', 'gas'] as const);
  if (look === 'asteroid' && random.chance(0.5)) return mounted(studio, boulder(studio, SIDE_MM), look, 25);
  if (random.chance(0.3)) {
    const art = specimen(studio, extra, look);
    return { ...art, widthMm: art.widthMm * random.between(0.95, 1.05) };
  }
  const art = random.chance(0.06) ? homeMade(studio, textures) : madeUp(studio, extra, look, textures);
  return hasUsualArea(art) ? art : variedObstacle(studio, extra, textures);
}
