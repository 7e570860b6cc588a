import { project, type CameraModel } from '../../shared/camera/camera-model';
import type { Picture } from '../../shared/camera/picture';
import { scale3, subtract3 } from '../../shared/camera/space';
import { matCentre, matOutline, sidesOf } from '../../shared/geometry/play-area';
import { area, centredRectangle } from '../../shared/geometry/polygon';
import { place, type Pose } from '../../shared/geometry/pose';
import { Random } from '../../shared/random';
import type { Print } from './art/studio';
import { baseFaces } from './base-faces';
import { dim, grey, vary, WHITE } from './colour';
import { lift, sheet, walls, type Face } from './face';
import { miniatureFaces } from './miniature';
import { Rasteriser, type Viewport } from './rasteriser';
import type { FlatPiece, Scene, SimulatedShip } from './scene';

export interface Rendering {
  readonly picture: Picture;
  /** The same view with nothing on the mat; only when asked for. */
  readonly empty?: Picture;
  /** For each ship, the share of its token that the picture shows. */
  readonly visible: readonly number[];
  readonly visibleObstacles: readonly number[];
}

export interface RenderOptions {
  readonly viewport?: Viewport;
  readonly withEmpty?: boolean;
}

const TABLETOP_MM = 2600;
/** The shadow along the mat's foot. */
const SEAM_MM = 0.6;
/** A piece whose top is higher than this lies on a base. */
const THICKEST_MM = 3;

function groundFaces({ matMm, mat, matThickness, tabletop }: Scene): Face[] {
  const centre = { ...matCentre(matMm), heading: 0 };
  const outline = matOutline(matMm);
  const seam = matOutline(matMm, -SEAM_MM);
  return [
    sheet(mat, centre, ...sidesOf(matMm), 0),
    ...walls(lift(outline, -matThickness), lift(outline, 0)).map((corners) => ({ corners, colour: grey(22) })),
    sheet(tabletop, centre, TABLETOP_MM, Math.max(0.6 * TABLETOP_MM, 1.2 * sidesOf(matMm)[1]), -matThickness),
    { corners: lift(seam, 0.05 - matThickness), colour: grey(10), opacity: 0.6 },
  ];
}

function pieceTop({ art, ...piece }: FlatPiece, z: number): Face & Required<Pick<Face, 'decal'>> {
  const face = sheet(art.picture, piece, art.widthMm, art.lengthMm, z);
  return { ...face, decal: { ...face.decal, cutOut: true } };
}

const silhouette = (piece: FlatPiece, z: number, colour: Face['colour']): Face => {
  const face = pieceTop(piece, z);
  return { ...face, colour, decal: { ...face.decal, shapeOnly: true } };
};

/** The print, over slices of its cut edge. */
function pieceFaces(piece: FlatPiece, tag = 0): Face[] {
  const random = new Random(piece.seed);
  const cutEdge = dim(vary(random, [170, 145, 120], 15), random.between(0.1, 0.9));
  const slices = piece.top > 1 ? [0.95, 0.65, 0.3] : [];
  return [
    {
      ...pieceTop(piece, piece.top),
      tag,
      colour: vary(random, grey(170 + 260 * random.next() ** 2), 10),
      sheen: vary(random, grey(45 * random.next() ** 2), 3),
    },
    ...slices.map((share) => silhouette(piece, piece.top - Math.min(piece.top, THICKEST_MM) * share, cutEdge)),
  ];
}

function shipFaces(ship: SimulatedShip, index: number, { light }: Scene): { base: Face[]; miniature: Face[] } {
  const random = new Random(ship.seed);
  const pegHeight = random.chance(0.8) ? random.between(42, 62) : random.between(25, 80);
  return {
    base: baseFaces(random, ship, { ...ship, pegHeight, tag: index + 1 }),
    miniature: ship.miniature
      ? miniatureFaces(random, ship, { ...ship.miniature, pegHeight, towardsLight: light.towards })
      : [],
  };
}

export function render(scene: Scene, camera: CameraModel, options: RenderOptions = {}): Rendering {
  const rasteriser = new Rasteriser(
    camera,
    options.viewport ?? { x: 0, y: 0, width: camera.width, height: camera.height },
  );
  const drawAll = (faces: readonly Face[]): void => {
    for (const face of faces) rasteriser.draw(face);
  };
  drawAll(groundFaces(scene));
  const empty = options.withEmpty ? rasteriser.picture() : undefined;

  const ships = scene.ships.map((ship, index) => shipFaces(ship, index, scene));
  const bases = ships.flatMap(({ base }) => base);
  const tall = [...ships.flatMap(({ miniature }) => miniature), ...scene.solids];
  const solid = bases.filter(({ opacity }) => opacity === undefined);
  const { towards, shadow, softnessPx } = scene.light;
  const shadows = [...tall, ...solid].map(({ corners }) =>
    corners.map((corner) => subtract3(corner, scale3(towards, corner[2] / towards[2]))),
  );

  const obstacleTag = (index: number): number => ships.length + 1 + index;
  drawAll(scene.obstacles.flatMap((piece, index) => pieceFaces(piece, obstacleTag(index))));
  drawAll(scene.clutter.flatMap((piece) => (piece.top > THICKEST_MM ? [] : pieceFaces(piece))));
  // Tokens lie in the miniatures' shadows too, but not in their own.
  rasteriser.shade(shadows.slice(tall.length), shadow, softnessPx / 4);
  drawAll(solid);
  drawAll(scene.clutter.flatMap((piece) => (piece.top > THICKEST_MM ? pieceFaces(piece) : [])));
  rasteriser.shade(shadows.slice(0, tall.length), shadow, softnessPx);
  drawAll(tall);
  drawAll(bases.filter(({ opacity }) => opacity !== undefined));

  const pixels = rasteriser.visiblePixels();
  const shownShare = (tag: number, pose: Pose, { picture, widthMm, lengthMm }: Print, z: number): number => {
    const corners = place(pose, centredRectangle(widthMm, lengthMm)).map((corner) => project(camera, corner, z));
    return Math.min(1, pixels[tag] / (area(corners) * opaqueShare(picture)));
  };
  return {
    picture: rasteriser.picture(),
    empty,
    visible: scene.ships.map((ship, index) => shownShare(index + 1, ship, ship.token, ship.tokenHeight)),
    visibleObstacles: scene.obstacles.map((piece, index) =>
      shownShare(obstacleTag(index), piece, piece.art, piece.top),
    ),
  };
}

function opaqueShare({ data }: Picture): number {
  let opaque = 0;
  for (let at = 3; at < data.length; at += 4) if (data[at] >= 128) opaque++;
  return (4 * opaque) / data.length;
}

/** White where an obstacle lies, also under whatever covers it. */
export function renderObstacleMask(obstacles: readonly FlatPiece[], camera: CameraModel, viewport: Viewport): Picture {
  const rasteriser = new Rasteriser(camera, viewport, 1);
  for (const obstacle of obstacles) rasteriser.draw(silhouette(obstacle, obstacle.top, WHITE));
  return rasteriser.picture();
}
