import { BASE_EDGE_MM, TOKEN_WIDTH_MM, type BaseSize, type Edition } from '../../../shared/geometry/base';
import { rectangle } from '../../../shared/geometry/polygon';
import type { Random } from '../../../shared/random';
import { BLACK, dim, grey, mix, vary, WHITE, type Colour } from '../colour';
import {
  box,
  disc,
  fill,
  glyph,
  lettering,
  print,
  ring,
  stars,
  stroke,
  type Pen,
  type Print,
  type Studio,
} from './studio';

export const ORANGE: Colour = [245, 135, 25];
const STAT_COLOURS: Colour[] = [
  [230, 30, 45],
  [140, 205, 40],
  [240, 230, 30],
  [130, 215, 235],
];

interface Token {
  readonly pen: Pen;
  readonly random: Random;
  /** Half the width and half the length. */
  readonly w: number;
  readonly h: number;
  readonly ink: Colour;
}

/** A ship token in the layout of its edition: the arc in front and the name at the rear, with all else varied. */
export function tokenArt(studio: Studio, size: BaseSize, edition: Edition, ink: Colour): Print {
  const { random } = studio;
  const [w, h] = [TOKEN_WIDTH_MM[size] / 2, BASE_EDGE_MM[size] / 2];
  return print(studio, 2 * w, 2 * h, size === 'small' ? 4 : 3, (pen) => {
    box(pen, -w, -h, 2 * w, 2 * h, vary(random, grey(random.between(3, 22)), 4));
    stars(pen, random, 2 * w, 2 * h, random.integer(10, 90), random.between(0.15, 0.4), WHITE);
    (edition === 'first' ? firstEdition : secondEdition)({ pen, random, w, h, ink });
  });
}

function wedge({ pen, random, w, h, ink }: Token, direction: number, tint: number): void {
  const corners = [-w, direction * h, 0, 0, w, direction * h];
  fill(
    pen,
    [
      { x: -w, y: direction * h },
      { x: 0, y: 0 },
      { x: w, y: direction * h },
    ],
    ink,
    tint,
  );
  stroke(pen, corners, mix(ink, WHITE, random.between(0, 0.25)), random.between(0.35, 0.9));
}

/** The rear arc, the half circle or the turret's ring that some ships have. */
function extraArc(token: Token): void {
  const { pen, random, w, h, ink } = token;
  const kind = random.between(0, h > 20 ? 1 : 3);
  if (kind < 0.4) {
    const radius = h * random.between(0.3, 0.45);
    for (const extra of [0, random.between(1.5, 3)]) ring(pen, 0, 0, radius + extra, ink, random.between(0.3, 0.7));
  } else if (kind < 0.7) {
    if (random.chance(0.7)) pen.setLineDash([1.5, 1.2]);
    wedge(token, -1, random.between(0, 0.2));
    pen.setLineDash([]);
  } else if (kind < 0.8) {
    fill(pen, rectangle(-w, 0, w, h), ink, random.between(0.08, 0.3));
    stroke(pen, [-w, 0, w, 0], ink, 0.5);
  }
}

function shipIcon({ pen, random }: Token, x: number, y: number, size: number): void {
  for (let pass = 0; pass < 2; pass++) glyph(pen, random, x, y, size * random.between(0.6, 1), grey(235), 1);
}

function firstEdition(token: Token): void {
  const { pen, random, w, h, ink } = token;
  const small = h <= 20;
  wedge(token, 1, random.between(0.08, 0.35));
  const metal = mix(
    grey(random.between(50, 140)),
    random.pick([ink, [70, 90, 140], [130, 80, 60]]),
    random.between(0.1, 0.4),
  );
  const top = -h + (small ? random.between(12.5, 14.5) : random.between(15, 18));
  box(pen, -w, -h, 2 * w, top + h, metal);
  for (let rivet = 0; rivet < 70; rivet++) {
    const shade = mix(metal, random.pick([WHITE, BLACK, BLACK]), random.between(0.3, 0.8));
    box(pen, random.spread(w), random.between(-h, top - 1.5), random.between(0.3, 4), random.between(0.3, 1.5), shade);
  }
  stroke(pen, [-w, top, w, top], mix(metal, WHITE, 0.5), 0.6);
  const [left, plateY] = small ? [-w, -h + 9.3] : [-21, top - 3];
  const vivid = random.between(0.25, 1);
  box(pen, left + 11, plateY - 1.9, small ? 21.5 : 27, 3.8, vary(random, grey(random.between(200, 250)), 6));
  lettering(pen, random, left + 23, plateY, random.between(8, 17), 1.3, grey(20));
  STAT_COLOURS.forEach((colour, index) => {
    const x = small ? -9.7 + index * 6.8 : -4.5 + index * 6.4;
    box(pen, x - 2.5, plateY - 7.3, 5, 4.8, dim(metal, 0.3));
    glyph(pen, random, x, plateY - 4.8, 3, mix(metal, colour, vivid));
  });
  const skill = small ? { x: -10.5, y: -h + 12.3 } : { x: -15, y: top - 8 };
  disc(pen, skill.x, skill.y, 5.2, mix(metal, WHITE, 0.25));
  disc(pen, skill.x, skill.y, 4.2, dim(metal, random.between(0.3, 0.9)));
  glyph(pen, random, skill.x, skill.y, 4.5, mix(metal, ORANGE, vivid));
  shipIcon(token, -w + (small ? 5.5 : 8.5), 2, small ? 4.5 : 8);
  const actionColour = random.pick([STAT_COLOURS[1], STAT_COLOURS[1], grey(220)]);
  for (let action = random.integer(0, 4) - 1; action >= 0; action--) {
    glyph(pen, random, w - 6, -3.5 + action * 5.2, 3, dim(actionColour, vivid), 1.2);
  }
  extraArc(token);
}

function secondEdition(token: Token): void {
  const { pen, random, w, h, ink } = token;
  const [white, width] = [grey(random.between(150, 255)), random.between(0.25, 0.6)];
  const tick = (x: number, y: number, from: number, to: number): void =>
    stroke(pen, [x * from, y * from, x * to, y * to], white, width);
  for (const side of [-1, 1]) {
    tick(side * w, -h, 0.15, 1);
    for (const [x, y] of [
      [side * w, 0],
      [0, side * h],
    ]) {
      tick(x, y, 0.2, random.between(0.35, 0.5));
      tick(x, y, random.between(0.7, 0.88), 1);
    }
  }
  wedge(token, 1, random.between(0.15, 0.8));
  const bullseye = random.pick([white, ink, ink]);
  for (const x of [-7.3, 7.3]) stroke(pen, [x, (7.3 * h) / w, x, h], bullseye, random.between(0.3, 0.8));
  extraArc(token);

  // The name bar floats above the rear edge on some printings and lies along it on others.
  const bar = random.between(3.2, 4.5) * (h / 20) ** 0.7;
  const bottom = -h + h * random.between(0, 0.35);
  const [top, shoulder, line] = [bottom + bar, bar * random.between(1.2, 1.8), random.between(0.35, 0.9)];
  box(
    pen,
    -w,
    bottom,
    2 * w,
    bar,
    mix(grey(random.between(10, 40)), ink, random.chance(0.3) ? random.between(0, 0.5) : 0),
  );
  stroke(pen, [-w, top, w, top], ink, line);
  stroke(pen, [-w, bottom + 1.5, 2 - w, bottom, w - 2, bottom, w, bottom + 1.5], ink, line);
  const [inner, raised] = [w * random.between(0.6, 0.75), top + shoulder];
  stroke(
    pen,
    [
      -w,
      raised,
      -inner - 1,
      raised,
      -inner,
      raised - 1,
      -inner,
      top + 0.8,
      inner,
      top + 0.8,
      inner,
      raised - 2,
      inner + 1,
      raised - 1,
      w,
      raised - 1,
    ],
    ink,
    line,
  );
  lettering(pen, random, 0, bottom + bar / 2, w * random.between(0.5, 1.3), bar * 0.42, grey(235));
  glyph(pen, random, -(w + inner) / 2, top + shoulder / 2, shoulder * 0.62, ORANGE);
  if (random.chance(0.6)) shipIcon(token, (w + inner) / 2, top + shoulder / 2.4, shoulder * 0.5);
}
