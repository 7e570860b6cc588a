import { boxOf, circle } from '../../../shared/geometry/polygon';
import { place } from '../../../shared/geometry/pose';
import { template, templateOutline, trackAt } from '../../../shared/geometry/template';
import { anyColour, dim, grey, inkColour, mix, vary, WHITE } from '../colour';
import { box, disc, fill, glow, glyph, lettering, print, ring, stars, stroke, type Print, type Studio } from './studio';

/** A focus, stress or lock token, a dial, or an objective. */
export function counterArt(
  studio: Studio,
  radius = studio.random.chance(0.3) ? studio.random.between(18, 26) : studio.random.between(8, 13),
): Print {
  const { random } = studio;
  const corners = random.pick([32, 32, 32, 32, 3, 4, 6, 8]);
  return print(studio, 2 * radius + 2, 2 * radius + 2, 2.5, (pen) => {
    const ink = inkColour(random);
    fill(pen, circle(radius, corners), random.chance(0.55) ? ink : vary(random, grey(random.between(30, 150)), 15));
    pen.clip();
    for (let notch = random.pick([0, 0, 12, 24]); notch > 0; notch--) {
      const [x, y] = [Math.sin(notch * 2.4) * radius * 0.9, Math.cos(notch * 2.4) * radius * 0.9];
      disc(pen, x, y, radius * 0.1, grey(random.between(0, 200)));
    }
    fill(
      pen,
      circle(radius * random.between(0.55, 0.85), corners),
      dim(random.pick([grey(60), ink]), random.between(0.1, 0.7)),
    );
    if (random.chance(0.4)) ring(pen, 0, 0, radius * random.between(0.2, 0.6), ink, random.between(0.5, 2));
    glyph(pen, random, 0, 0, radius * random.between(0.3, 0.8), random.pick([WHITE, ink]), 1);
  });
}

export function templateArt(
  studio: Studio,
  shape = studio.random.pick(['straight', 'straight', 'bank', 'turn'] as const),
): Print {
  const { random } = studio;
  const track = template(shape, random.integer(1, shape === 'straight' ? 5 : 3));
  const outline = templateOutline(track);
  const { minX, minY, maxX, maxY } = boxOf(outline);
  return print(studio, maxX - minX + 2, maxY - minY + 2, 2, (pen) => {
    pen.translate(-(minX + maxX) / 2, -(minY + maxY) / 2);
    fill(pen, outline, random.chance(0.8) ? vary(random, grey(random.between(8, 45)), 8) : anyColour(random));
    pen.clip();
    stars(pen, random, 2 * maxX, 2 * maxY, random.integer(0, 500), 0.4, WHITE);
    const [cap, capLength] = [vary(random, grey(random.between(90, 220)), 12), random.between(4, 16)];
    for (const [end, inward] of [
      [0, 1],
      [track.length, -1],
    ]) {
      const [left, right] = place(trackAt(track, end), [
        { x: -10, y: 0 },
        { x: 10, y: 0 },
      ]);
      if (random.chance(0.4)) pen.setLineDash([6, 8]);
      stroke(pen, [left.x, left.y, right.x, right.y], cap, capLength);
      pen.setLineDash([]);
      const label = trackAt(track, end + inward * 14);
      if (random.chance(0.6)) glyph(pen, random, label.x, label.y, 8, grey(230));
    }
  });
}

export function rulerArt(studio: Studio): Print {
  const { random } = studio;
  return print(studio, 15, 300, 2, (pen) => {
    const ink = inkColour(random);
    box(pen, -8, -150, 16, 300, dim(ink, random.between(0.05, 0.3)));
    for (const y of [-100, 0, 100]) {
      stroke(pen, [0, y - 44, 0, y + 44], ink, random.between(2, 6), 0.6);
      stroke(pen, [0, y - 40, 0, y + 40], mix(ink, WHITE, 0.5), 1.2);
      stroke(pen, [-8, y + 50, 8, y + 50], grey(200), 1);
      glyph(pen, random, 0, y, 8, WHITE);
    }
  });
}

/** A card, a booklet or a piece of packaging. */
export function cardArt(studio: Studio): Print {
  const { random } = studio;
  const [width, length] = random.pick([
    [41, 63],
    [41, 63],
    [63, 88],
    [63, 88],
    [36, 30],
    [31, 32],
    [140, 210],
  ]);
  return print(studio, width, length, 2, (pen) => {
    const paper = random.chance(0.5) ? grey(random.between(5, 60)) : anyColour(random);
    box(pen, -width / 2, -length / 2, width, length, paper);
    for (let shape = random.integer(10, 60); shape > 0; shape--) {
      const [x, y, size] = [random.spread(width / 2), random.spread(length / 2), random.between(2, 22)];
      const colour = mix(random.pick([WHITE, paper, inkColour(random)]), grey(random.between(0, 255)), random.next());
      const kind = random.next();
      if (kind < 0.45) box(pen, x, y, size, random.between(2, 16), colour);
      else if (kind < 0.7) glow(pen, x, y, size, colour, 1);
      else if (kind < 0.85)
        stroke(pen, [x, y, x + random.spread(40), y + random.spread(40)], colour, random.between(0.4, 2));
      else lettering(pen, random, x, y, width / 2, 1.5 + width * 0.1 * random.next() ** 2, colour);
    }
  });
}
