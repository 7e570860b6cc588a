import { BASE_EDGE_MM, footprint, halfEdge, square, type Base } from '../../shared/geometry/base';
import { centredRectangle, circle, rectangle } from '../../shared/geometry/polygon';
import { place } from '../../shared/geometry/pose';
import type { Random } from '../../shared/random';
import type { Print } from './art/studio';
import { anyColour, dim, grey, inkColour, vary, type Colour } from './colour';
import { lift, prism, rim, sheet, walls, type Face } from './face';

export interface BaseBuild {
  readonly token: Print;
  readonly tokenHeight: number;
  /** Where the peg ends and the miniature sits. */
  readonly pegHeight: number;
  readonly tag: number;
}

/** The token on its plastic, with the tower and the peg. Most bases are clear; some are tinted or painted. */
export function baseFaces(random: Random, base: Base, { token, tokenHeight, pegHeight, tag }: BaseBuild): Face[] {
  const painted = random.chance(0.1);
  const plastic: Colour =
    painted || random.chance(0.07) ? dim(anyColour(random), random.next()) : vary(random, grey(230), 22);
  const [haze, glint] = [0.02 + 0.35 * random.next() ** 2, random.between(0.08, 1.15)];
  const clear = (corners: Face['corners'], opacity: number): Face => ({
    corners,
    colour: plastic,
    opacity: Math.min(0.95, opacity),
  });
  const body = (corners: Face['corners']): Face =>
    painted
      ? { corners, colour: dim(plastic, random.between(0.6, 1)) }
      : clear(corners, haze * random.between(0.2, 1.2));
  const uneven = random.next() ** 2;
  const glints = (strips: Face['corners'][], strength: number): Face[] =>
    strips.map((corners) => clear(corners, glint * strength * (1 - uneven * random.next())));

  const outline = square(base);
  const tokenOutline = place(base, centredRectangle(token.widthMm, BASE_EDGE_MM[base.size]));
  const cardboard = random.between(0.6, 1.8);
  const railHeight = tokenHeight + (random.chance(0.5) ? random.between(-0.4, 0.7) : -0.05);
  // Widely varied, so that the refiner takes a base's size from the middle of these lines.
  const lineWidth = random.between(0.4, 1.8);
  const cutEdge = dim(vary(random, [165, 140, 110], 15), random.between(0.1, 1));
  const sheen = vary(random, grey(random.chance(0.08) ? random.between(40, 110) : 38 * random.next() ** 2), 5);
  // Light leaves the plastic where it meets the mat: through its lower face, or low on its walls.
  const foot = random.chance(0.4)
    ? rim(outline, 0.1, lineWidth)
    : walls(lift(outline, 0), lift(outline, random.between(0.4, 1.3)));
  const uprights = outline.flatMap((corner) =>
    prism(place({ ...corner, heading: base.heading }, circle(lineWidth / 2, 3)), 0, tokenHeight).slice(0, 3),
  );
  // The token has some play between the rails, but too little to be worth teaching the net a wrong place.
  const faces: Face[] = [
    {
      ...sheet(token.picture, base, token.widthMm, token.lengthMm, tokenHeight),
      colour: vary(random, grey(random.between(170, 265)), 10),
      sheen,
      tag,
    },
    ...walls(lift(tokenOutline, tokenHeight - cardboard), lift(tokenOutline, tokenHeight)).map((corners) => ({
      corners,
      colour: cutEdge,
    })),
    ...prism(outline, 0, tokenHeight - 0.1).map(body),
    ...glints(rim(outline, railHeight, lineWidth), 1),
    ...glints(foot, random.between(0.2, 1)),
    ...glints(uprights, random.next() ** 2),
    ...glints(rim(tokenOutline, tokenHeight + 0.05, lineWidth * 0.7), random.next() ** 2),
    ...glints(rim(outline, tokenHeight * random.between(0.3, 0.8), lineWidth * 0.7), random.next() ** 3),
  ];
  if (random.chance(0.7)) {
    faces.push(
      ...footprint(base)
        .slice(1)
        .flatMap((guides) =>
          prism(guides, 0, 2.5)
            .slice(0, 4)
            .filter((_, side) => side % 2 === 0)
            .map((corners) => clear(corners, glint * 0.6)),
        ),
    );
  }

  if (random.chance(0.35)) {
    // A lamp, mirrored in the flat top of one rail or of both.
    const [inner, outer, mirrored] = [token.widthMm / 2, halfEdge(base.size), random.between(0.3, 0.95)];
    for (const side of random.pick([[-1, 1], [-1, 1], [-1], [1]])) {
      const rail = place(base, rectangle(side * inner, -outer, side * outer, outer));
      faces.push({ corners: lift(rail, tokenHeight + 0.1), colour: grey(250), opacity: mirrored });
    }
  }

  const tower = place(base, circle(random.between(3.5, 6.2), 10));
  const towerTop = tokenHeight + (random.chance(0.3) ? 0.5 : random.between(4, 13));
  const towerHaze = random.between(0.05, 0.45);
  faces.push(
    ...prism(tower, tokenHeight, towerTop).map((corners) => clear(corners, towerHaze * random.between(0.4, 1.2))),
    ...glints(rim(tower, towerTop, 0.8), 1),
    ...prism(place(base, circle(random.between(1.3, 2.3), 5)), towerTop, pegHeight).map((corners) =>
      clear(corners, towerHaze * random.between(0.1, 1)),
    ),
  );
  if (random.chance(0.2)) {
    const idTag = place(base, centredRectangle(random.between(8, 12), random.between(2, 7)));
    const colour = random.pick([grey(230), grey(25), inkColour(random)]);
    faces.push(
      ...prism(idTag, tokenHeight + 2, tokenHeight + 13).map((corners) => ({
        corners,
        colour: dim(colour, random.between(0.6, 1)),
      })),
    );
  }
  return faces;
}
