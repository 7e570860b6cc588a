import type { Picture } from '../../shared/camera/picture';
import { add3, cross3, dot3, scale3, subtract3, unit3, type Vector3 } from '../../shared/camera/space';
import { BASE_EDGE_MM, type Base } from '../../shared/geometry/base';
import { circle } from '../../shared/geometry/polygon';
import { toTable } from '../../shared/geometry/pose';
import { times } from '../../shared/numbers';
import type { Random } from '../../shared/random';
import { box, disc, print, stroke, type Studio } from './art/studio';
import { anyColour, dim, grey, inkColour, mix, vary, type Colour } from './colour';
import { normalOf, walls, type Face } from './face';

export const MINIATURE_SHAPES = ['fighter', 'panels', 'saucer', 'jumble'] as const;
export type MiniatureShape = (typeof MINIATURE_SHAPES)[number];

/** Polygons about the top of the peg, in the ship's own frame, and their paint. */
interface Part {
  readonly polygons: readonly Vector3[][];
  readonly colour: Colour;
}

const PLATING_MM = 120;

/** Panel lines and markings, to be multiplied with a hull's paint. */
export function platingArt(studio: Studio): Picture {
  const { random } = studio;
  // Some hulls are plain, and some are all pipes and grime, which is easily taken for rock or wreckage.
  const [half, contrast, cleanness] = [PLATING_MM / 2, random.between(0.4, 1), random.pick([0.6, 1, 2])];
  return print(studio, PLATING_MM, PLATING_MM, 2, (pen) => {
    box(pen, -half, -half, PLATING_MM, PLATING_MM, grey(245));
    for (let mark = 0; mark < 1400 / cleanness; mark++) {
      const [x, y, kind] = [random.spread(half), random.spread(half), random.next()];
      const shade = kind < 0.04 ? inkColour(random) : grey(245 - 230 * contrast * random.next() ** cleanness);
      if (kind < 0.6) box(pen, x, y, random.between(0.6, 7), random.between(0.6, 5), shade);
      else if (kind < 0.64) disc(pen, x, y, random.between(1, 4), shade);
      else stroke(pen, [x, y, x + random.spread(10), y + random.spread(10)], shade, 0.4);
    }
  }).picture;
}

/** A capped cone between two points. `flatness` squeezes it, down to a wing. */
export function tube(
  from: Vector3,
  to: Vector3,
  radii: readonly [number, number],
  corners = 6,
  flatness = 1,
): Vector3[][] {
  const along = unit3(subtract3(to, from));
  const side = Math.abs(along[2]) > 0.99 ? ([1, 0, 0] as const) : unit3(cross3(along, [0, 0, 1]));
  const up = scale3(cross3(side, along), flatness);
  const [first, last] = [from, to].map((centre, end) =>
    circle(radii[end], corners).map(({ x, y }) => add3(centre, add3(scale3(side, x), scale3(up, y)))),
  );
  return [...walls(first, last), first, last];
}

const mirrored = (part: Part): Part[] => [
  part,
  { ...part, polygons: part.polygons.map((corners) => corners.map(([x, y, z]) => [-x, y, z])) },
];

function fighter(random: Random, reach: number, hull: Colour, trim: Colour): Part[] {
  const [span, nose, tail] = [
    reach * random.between(0.55, 1.1),
    reach * random.between(0.8, 1.3),
    -reach * random.between(0.6, 1),
  ];
  const wingY = tail * random.between(0.2, 0.7);
  const rises = random.pick([[0], [span * 0.25, -span * 0.25], [span * random.spread(0.6)]]);
  return [
    {
      polygons: tube(
        [0, tail, 2],
        [0, nose, 2],
        [reach * random.between(0.14, 0.32), reach * random.between(0.05, 0.2)],
      ),
      colour: hull,
    },
    ...rises
      .flatMap((rise) => [
        {
          polygons: tube(
            [0, wingY, 2],
            [span, wingY, 2 + rise],
            [reach * random.between(0.15, 0.42), reach * 0.16],
            4,
            0.12,
          ),
          colour: hull,
        },
        {
          polygons: tube(
            [span, tail * 0.9, 2 + rise],
            [span, nose * random.between(0, 0.7), 2 + rise],
            [reach * random.between(0.04, 0.15), 0.5],
            4,
          ),
          colour: trim,
        },
        {
          polygons: tube([span * 0.3, tail, 3 + rise], [span * 0.3, 0, 3 + rise], [reach * 0.1, reach * 0.12]),
          colour: hull,
        },
      ])
      .flatMap(mirrored),
  ];
}

function panelled(random: Random, reach: number, hull: Colour): Part[] {
  const [span, radius, ball] = [reach * random.between(0.5, 0.8), reach * random.between(0.7, 1), reach * 0.24];
  const panel = vary(
    random,
    random.pick([grey(25), grey(25), [30, 30, 110], [20, 20, 60], [60, 80, 105], grey(110), grey(170)]),
    12,
  );
  const frame = random.chance(0.6) ? hull : grey(random.between(10, 70));
  const flatness = random.between(0.55, 1.25);
  const rim = circle(radius, 6).map(({ x, y }): Vector3 => [span, x, y * flatness + 4]);
  const struts = rim.flatMap((corner, index) => [
    ...tube([span, 0, 4], corner, [0.9, 0.7], 3),
    ...tube(corner, rim[(index + 1) % 6], [0.8, 0.8], 3),
  ]);
  const [striped, level] = [random.chance(0.45), radius * flatness * random.between(0.15, 0.5)];
  const stripes = random
    .pick([[level], [level, -level]])
    .flatMap((z) => tube([span, -0.75 * radius, 4 + z], [span, 0.75 * radius, 4 + z], [0.4, 0.4], 4, radius / 2.5));
  return [
    { polygons: tube([0, -ball, 4], [0, ball, 4], [ball, ball], 8), colour: hull },
    ...mirrored({ polygons: [...tube([0, 0, 4], [span, 0, 4], [ball * 0.6, ball * 0.3]), ...struts], colour: frame }),
    ...mirrored({ polygons: [rim], colour: panel }),
    // A painted stripe across a panel looks much like a token's name plate.
    ...(striped ? mirrored({ polygons: stripes, colour: mix(inkColour(random), panel, random.next()) }) : []),
  ];
}

function saucer(random: Random, reach: number, hull: Colour, trim: Colour): Part[] {
  const radius = reach * random.between(0.6, 1.2);
  const prong = radius * random.between(0.25, 0.45);
  return [
    {
      polygons: tube(
        [0, 0, 0],
        [0, 0, radius * 0.22],
        [radius, radius * 0.25],
        random.pick([5, 8, 16, 16]),
        random.between(0.7, 1.2),
      ),
      colour: hull,
    },
    ...mirrored({
      polygons: tube(
        [prong, 0, 1],
        [prong * 0.8, radius * random.between(1, 1.6), 1],
        [radius * 0.4, radius * 0.08],
        4,
        0.2,
      ),
      colour: hull,
    }),
    { polygons: tube([0, 0, 4], [radius, radius * 0.55, 4], [radius * 0.14, radius * 0.13]), colour: trim },
  ];
}

function jumble(random: Random, reach: number, hull: Colour, trim: Colour): Part[] {
  const somewhere = (): Vector3 => [
    random.between(0, reach),
    random.spread(reach * 1.1),
    random.between(-0.3, 0.8) * reach,
  ];
  const girth = (): number => reach * random.between(0.05, 0.4);
  const keel: Vector3 = [0, random.spread(reach), random.between(0, 1.3) * reach];
  return [
    {
      polygons: tube([0, -keel[1], -2], keel, [girth() * 1.6, girth() * 1.6], 8, random.between(0.4, 1)),
      colour: hull,
    },
    ...times(random.integer(1, 4), () => ({
      polygons: tube(
        random.chance(0.6) ? [0, 0, 3] : somewhere(),
        somewhere(),
        [girth(), girth()],
        random.integer(3, 6),
        random.between(0.1, 1),
      ),
      colour: random.pick([hull, hull, trim]),
    })).flatMap(mirrored),
  ];
}

export interface MiniatureBuild {
  readonly shape: MiniatureShape;
  readonly plating: Picture;
  readonly pegHeight: number;
  readonly towardsLight: Vector3;
}

export const lit = (colour: Colour, corners: Face['corners'], towardsLight: Vector3): Colour =>
  dim(colour, 0.5 + 0.55 * Math.abs(dot3(normalOf(corners), towardsLight)));

/** A made-up ship. It need not resemble a real one, only hide its base and cast shadows as real ones do. */
export function miniatureFaces(
  random: Random,
  base: Base,
  { shape, plating, pegHeight, towardsLight }: MiniatureBuild,
): Face[] {
  const hull = mix(
    vary(random, grey(random.between(90, 245)), 10),
    anyColour(random),
    random.chance(0.3) ? random.next() : 0,
  );
  const trim = mix(hull, random.pick([inkColour(random), grey(40)]), random.between(0.2, 0.8));
  const reach = (BASE_EDGE_MM[base.size] / 2) * random.between(0.85, 1.2);
  const parts = { fighter, panels: panelled, saucer, jumble }[shape](random, reach, hull, trim);
  const toSpace = ([x, y, z]: Vector3): Vector3 => {
    const point = toTable(base, { x, y });
    return [point.x, point.y, Math.max(12 + z / 100, pegHeight + z)];
  };
  const origin = toSpace([-PLATING_MM / 2, PLATING_MM / 2, 0]);
  const axis = (direction: Vector3): Vector3 =>
    scale3(subtract3(toSpace(direction), toSpace([0, 0, 0])), plating.width / PLATING_MM);
  const decal = { picture: plating, origin, across: axis([1, 0, 0.5]), down: axis([0, -1, 0.5]) };
  return parts.flatMap(({ polygons, colour }) =>
    polygons.map((polygon) => {
      const corners = polygon.map(toSpace);
      return { corners, colour: lit(colour, corners, towardsLight), decal };
    }),
  );
}
