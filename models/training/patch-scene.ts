import { cardArt, counterArt, rulerArt, templateArt } from '../../renderer/simulator/art/clutter-art';
import { insertArt } from '../../renderer/simulator/art/insert-art';
import { MAT_STYLES, matArt, tabletopArt } from '../../renderer/simulator/art/mat-art';
import type { Print, Studio } from '../../renderer/simulator/art/studio';
import { tokenArt } from '../../renderer/simulator/art/token-art';
import { anyColour, dim, grey, inkColour, vary } from '../../renderer/simulator/colour';
import { MINIATURE_SHAPES, platingArt } from '../../renderer/simulator/miniature';
import type { FlatPiece, Scene, SimulatedShip } from '../../renderer/simulator/scene';
import { armFaces, dieFaces } from '../../renderer/simulator/solids';
import { aimCamera, type CameraModel } from '../../shared/camera/camera-model';
import type { Picture } from '../../shared/camera/picture';
import { unit3 } from '../../shared/camera/space';
import { basesOverlap, halfEdge, type Base, type BaseSize } from '../../shared/geometry/base';
import { clearance, MAT_MM, matCentre } from '../../shared/geometry/play-area';
import { add, distance, type Point } from '../../shared/geometry/point';
import { compose, polar, type Pose } from '../../shared/geometry/pose';
import { INSERT_NUMBERS } from '../../shared/inserts/pattern';
import { times } from '../../shared/numbers';
import type { Random } from '../../shared/random';
import type { ExtraArt } from './extra-art';
import { blockyCard, litterOn } from './litter';
import { printedToken } from './printed-tokens';
import { variedMat } from './varied-mats';
import { variedObstacle } from './varied-obstacles';

/** The edge of the square of table that one training picture shows. */
export const PATCH_MM = 288;

/** Art that is slow to draw, and so serves many patches. */
export interface Backdrops {
  readonly mats: readonly Picture[];
  /** Pictures of anything, to take a grain from. */
  readonly textures: readonly Picture[];
  readonly tabletop: Picture;
  readonly platings: readonly Picture[];
}

export function drawBackdrops(studio: Studio, extra: ExtraArt): Backdrops {
  const { random } = studio;
  const wood = dim(vary(random, [200, 150, 100], 20), random.between(0.3, 1.2));
  const [stars, nebula] = [matArt(studio, 'stars'), matArt(studio, 'nebula')];
  const drawn = [stars, nebula, matArt(studio, random.pick(MAT_STYLES.slice(2)))];
  const textures = [...drawn.slice(1), ...extra.mats, ...times(6, () => random.pick(extra.cards).picture)];
  const printed = random.shuffled(extra.mats).slice(0, 3);
  return {
    mats: [...drawn, stars, stars, nebula, ...printed].map((art) => variedMat(studio, art, textures)),
    textures,
    tabletop: tabletopArt(studio, random.pick([wood, wood, grey(random.between(20, 240)), anyColour(random)])),
    platings: times(6, () => platingArt(studio)),
  };
}

const TILTS: readonly (readonly [number, number])[] = [
  [0, 12],
  [0, 25],
  [25, 50],
  [25, 50],
  [25, 50],
  [45, 66],
];

function randomCamera(random: Random): CameraModel {
  const distanceMm = random.between(750, 1500);
  const pxPerMm = random.chance(0.8) ? random.between(0.85, 1.35) : random.pick([0.55, 0.62, 0.7, 0.75, 1.6, 1.9]);
  const heading = random.chance(0.7) ? 90 * random.integer(0, 3) + random.spread(15) : random.spread(180);
  const lens = { width: 1920, height: 1080, focalPx: pxPerMm * distanceMm, k1: 0 };
  const tilt = random.between(...random.pick(TILTS));
  return aimCamera(lens, { target: matCentre(MAT_MM), distanceMm, tilt, heading });
}

function placeBases(random: Random, somewhere: () => Pose): Base[] {
  const bases: Base[] = [];
  const wanted = random.integer(2, 7);
  for (let attempt = 0; attempt < 60 && bases.length < wanted; attempt++) {
    const size = random.pick<BaseSize>(['small', 'small', 'small', 'small', 'medium', 'large']);
    let pose = somewhere();
    if (bases.length > 0 && random.chance(0.4)) {
      // Formations and bumps: side by side, or in contact at any angle.
      const other = random.pick(bases);
      const inFormation = random.chance(0.4);
      const apart = halfEdge(size) + halfEdge(other.size) + random.between(0, 16);
      const offset = polar(inFormation ? 90 * random.integer(0, 3) + random.spread(8) : random.spread(180), apart);
      pose = compose(other, {
        ...offset,
        heading: inFormation ? 90 * random.pick([0, 0, 1, 2]) + random.spread(4) : random.spread(180),
      });
    }
    const base = { ...pose, size };
    if (clearance(base, MAT_MM) > halfEdge(size) * 0.7 && !bases.some((other) => basesOverlap(base, other)))
      bases.push(base);
  }
  return bases;
}

export interface Patch {
  readonly scene: Scene;
  readonly camera: CameraModel;
  readonly centre: Point;
}

/** A crowded piece of a table, varied far more than real ones are. */
export function randomPatch(studio: Studio, backdrops: Backdrops, extra: ExtraArt): Patch {
  const { random } = studio;
  // A corner of a dark mat on a light table looks much like a corner of a base, so it is shown often.
  const inCorner = random.chance(0.2);
  const coordinate = (): number =>
    inCorner ? MAT_MM / 2 + random.pick([-1, 1]) * random.between(345, 400) : random.between(95, MAT_MM - 95);
  const centre = { x: coordinate(), y: coordinate() };
  const somewhere = (): Pose => ({
    ...add(centre, { x: random.spread(PATCH_MM * 0.46), y: random.spread(PATCH_MM * 0.46) }),
    heading: random.chance(0.1) ? 90 * random.integer(0, 3) + random.spread(3) : random.between(0, 360),
  });
  const seed = (): number => random.integer(0, 2 ** 30);
  const extraOr = <T>(items: readonly T[], share: number, draw: () => T): T =>
    items.length > 0 && random.chance(share) ? random.pick(items) : draw();
  const lay = (art: Print, top: number): FlatPiece => ({ ...somewhere(), art, top, seed: seed() });

  // Far beyond real bases, so that the refiner measures their sides rather than assumes them.
  const tokenHeight = (): number => random.between(3.5, 8.5);
  const ships = placeBases(random, somewhere).map((base): SimulatedShip => {
    const edition = base.size !== 'medium' && random.chance(0.55) ? 'first' : 'second';
    const printed = random.chance(0.5) ? printedToken(studio, extra, base.size, edition) : undefined;
    const shape = base.size === 'large' && random.chance(0.5) ? 'saucer' : random.pick(MINIATURE_SHAPES);
    const insert = random.chance(0.17) ? random.pick(INSERT_NUMBERS) : undefined;
    return {
      ...base,
      seed: seed(),
      token: insert
        ? insertArt(studio, base.size, insert)
        : (printed ??
          tokenArt(
            studio,
            base.size,
            edition,
            dim(random.chance(0.75) ? inkColour(random) : anyColour(random), Math.min(1, random.between(0.5, 1.6))),
          )),
      insert,
      tokenHeight: tokenHeight(),
      miniature: random.chance(0.94) ? { shape, plating: random.pick(backdrops.platings) } : null,
    };
  });

  const obstacles = times(random.integer(3, 12), somewhere)
    .filter((pose) => random.chance(0.35) || ships.every((ship) => distance(ship, pose) > halfEdge(ship.size) + 25))
    .filter(
      (pose, index, all) =>
        clearance(pose, MAT_MM) > 30 && all.slice(0, index).every((other) => distance(pose, other) > 90),
    )
    .map((pose) => ({ ...lay(variedObstacle(studio, extra, backdrops.textures), random.between(1.2, 2.2)), ...pose }));

  const cards = random.chance(0.25) ? random.integer(1, random.chance(0.25) ? 14 : 2) : 0;
  const clutter = [
    ...ships.flatMap((ship) => (random.chance(0.33) ? litterOn(studio, ship) : [])),
    ...times(random.integer(0, 6), () => lay(counterArt(studio), random.between(1.5, 2.6))),
    ...times(random.pick([0, 0, 1, 1, 2]), () =>
      lay(random.chance(0.75) ? templateArt(studio) : rulerArt(studio), random.between(1.1, 2.4)),
    ),
    ...times(cards, () =>
      lay(
        extraOr(extra.cards, 0.6, () => random.pick([cardArt, blockyCard])(studio)),
        random.between(0.2, 0.9),
      ),
    ),
  ];

  const towards = unit3([random.spread(0.9), random.spread(0.9), 1]);
  const solids = [
    ...times(random.pick([0, 0, 1, 3]), () => dieFaces(random, somewhere(), towards, random.between(10, 26))),
    ...times(random.chance(0.07) ? 1 : 0, () => armFaces(random, somewhere(), towards)),
  ].flat();

  const scene: Scene = {
    matMm: MAT_MM,
    mat: random.pick(backdrops.mats),
    matThickness: random.between(0.5, 3),
    tabletop: backdrops.tabletop,
    light: { towards, shadow: random.between(0.05, 0.65), softnessPx: 1 + 22 * random.next() ** 1.5 },
    ships,
    obstacles,
    clutter,
    solids,
  };
  return { scene, camera: randomCamera(random), centre };
}
