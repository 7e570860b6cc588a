import { counterArt, rulerArt, templateArt } from '../../renderer/simulator/art/clutter-art';
import { box, disc, fill, print, ring, type Print, type Studio } from '../../renderer/simulator/art/studio';
import { anyColour, BLACK, grey, inkColour, mix, WHITE } from '../../renderer/simulator/colour';
import type { FlatPiece, SimulatedShip } from '../../renderer/simulator/scene';
import { halfEdge } from '../../shared/geometry/base';
import { compose, polar, type Pose } from '../../shared/geometry/pose';
import { times } from '../../shared/numbers';

/** A ring about the peg, with one pointer or two. */
function turretIndicatorArt(studio: Studio, half: number): Print {
  const { random } = studio;
  const [reach, radius, wide] = [half * random.between(0.6, 0.95), random.between(6, 10), random.between(3, 9)];
  const [card, ink] = [grey(random.between(10, 200)), random.pick([inkColour(random), grey(235)])];
  return print(studio, 2 * half, 2 * half, 3, (pen) => {
    for (const way of random.pick([[1], [1], [1, -1]])) {
      const pointer = (size: number): { x: number; y: number }[] => [
        { x: -wide * size, y: way * 5 },
        { x: wide * size, y: way * 5 },
        { x: 0, y: way * reach * (0.7 + 0.3 * size) },
      ];
      fill(pen, pointer(1), card);
      fill(pen, pointer(0.6), ink);
    }
    ring(pen, 0, 0, radius - 1.5, card, 3);
    if (random.chance(0.5)) ring(pen, 0, 0, radius - 1.5, ink, 1);
    pen.globalCompositeOperation = 'destination-out';
    disc(pen, 0, 0, 4.5, card);
  });
}

/** What players leave on a base and against it. */
export function litterOn(studio: Studio, ship: SimulatedShip): FlatPiece[] {
  const { random } = studio;
  const half = halfEdge(ship.size);
  const lay = (art: Print, offset: Pose, top: number): FlatPiece => ({
    ...compose(ship, offset),
    art,
    top,
    seed: random.integer(0, 2 ** 30),
  });
  const anywhere = (from: number, to: number): Pose => ({
    ...polar(random.spread(180), random.between(from, to)),
    heading: random.spread(180),
  });
  const sometimes = (chance: number, piece: () => FlatPiece): FlatPiece[] => (random.chance(chance) ? [piece()] : []);
  const above = (layer: number): number => ship.tokenHeight + layer * random.between(1.2, 2);
  return [
    ...sometimes(0.35, () =>
      lay(
        turretIndicatorArt(studio, half),
        { x: 0, y: 0, heading: 90 * random.integer(0, 3) + random.spread(6) },
        above(1),
      ),
    ),
    ...times(random.pick([0, 1, 1, 1, 2]), (layer) =>
      lay(counterArt(studio, random.between(7.5, 11.5)), anywhere(9, 1.15 * half), above(1.2 + layer)),
    ),
    ...sometimes(0.3, () => lay(counterArt(studio), anywhere(half + 8, half + 20), random.between(1.5, 2.6))),
    ...sometimes(0.11, () => {
      const across = anywhere(0, 1.2 * half);
      return lay(rulerArt(studio), compose(across, { x: 0, y: random.pick([0, 140]), heading: 0 }), above(2));
    }),
    ...sometimes(0.25, () => {
      const art = templateArt(studio, 'straight');
      const y = random.pick([-1, 1]) * (half + art.lengthMm / 2 - 1);
      return lay(art, { x: 0, y, heading: 0 }, random.between(1.5, 3));
    }),
  ];
}

/** A card whose picture is coarse blocks, and so much like a printed insert. */
export function blockyCard(studio: Studio): Print {
  const { random } = studio;
  const [width, length] = random.pick([
    [63, 88],
    [63, 88],
    [41, 63],
  ]);
  const [columns, rows] = [random.integer(3, 9), random.integer(4, 11)];
  const tint = mix(anyColour(random), WHITE, random.next());
  return print(studio, width, length, 1.5, (pen) => {
    for (let block = 0; block < columns * rows; block++) {
      const [x, y] = [(block % columns) / columns - 0.5, Math.floor(block / columns) / rows - 0.5];
      const shade = mix(tint, random.pick([WHITE, WHITE, BLACK]), random.next());
      box(pen, x * width, y * length, width / columns + 1, length / rows + 1, shade);
    }
  });
}
