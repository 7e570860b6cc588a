import type { Picture } from '../../shared/camera/picture';
import { cross3, scale3, subtract3, unit3, type Vector3 } from '../../shared/camera/space';
import { centredRectangle, edges, type Polygon } from '../../shared/geometry/polygon';
import { place, type Pose } from '../../shared/geometry/pose';
import { WHITE, type Colour } from './colour';

/** A picture on a face. A point p shows the pixel (across · (p - origin), down · (p - origin)). */
export interface Decal {
  readonly picture: Picture;
  readonly origin: Vector3;
  readonly across: Vector3;
  readonly down: Vector3;
  /** The picture's transparent pixels are holes. */
  readonly cutOut?: boolean;
  /** Only the picture's shape counts; the face keeps its own colour. */
  readonly shapeOnly?: boolean;
}

/** A flat polygon in space: all that the rasteriser knows how to draw. */
export interface Face {
  readonly corners: readonly Vector3[];
  /** Multiplies the decal, where there is one. */
  readonly colour: Colour;
  readonly decal?: Decal;
  /** Light reflected by the surface, added to its colour. */
  readonly sheen?: Colour;
  /** Below 1, the face tints what lies behind it and hides nothing. */
  readonly opacity?: number;
  /** From 1 to 255: the rasteriser reports how much of each tag stays visible. */
  readonly tag?: number;
}

export const lift = (outline: Polygon, z: number): Vector3[] => outline.map(({ x, y }) => [x, y, z]);

export const normalOf = ([a, b, c]: readonly Vector3[]): Vector3 => unit3(cross3(subtract3(b, a), subtract3(c, a)));

/** A picture lying level, centred on a pose, with its top towards the pose's heading. */
export function sheet(
  picture: Picture,
  pose: Pose,
  widthMm: number,
  lengthMm: number,
  z: number,
): Face & { decal: Decal } {
  const corners = lift(place(pose, centredRectangle(widthMm, lengthMm)), z);
  const [bottomLeft, , topRight, origin] = corners;
  const across = scale3(subtract3(topRight, origin), picture.width / widthMm ** 2);
  const down = scale3(subtract3(bottomLeft, origin), picture.height / lengthMm ** 2);
  return { corners, colour: WHITE, decal: { picture, origin, across, down } };
}

/** The quadrilaterals between two rings with as many corners. */
export function walls(lower: readonly Vector3[], upper: readonly Vector3[]): Vector3[][] {
  return lower.map((corner, index) => {
    const next = (index + 1) % lower.length;
    return [corner, lower[next], upper[next], upper[index]];
  });
}

/** The sides and the top of an upright prism. */
export const prism = (outline: Polygon, bottom: number, top: number): Vector3[][] => [
  ...walls(lift(outline, bottom), lift(outline, top)),
  lift(outline, top),
];

/** Level strips along an outline's edges: the glints on clear plastic. */
export function rim(outline: Polygon, z: number, width: number): Vector3[][] {
  return edges(outline).map(([a, b]) => {
    const [x, y] = scale3(unit3([b.y - a.y, a.x - b.x, 0]), width / 2);
    return [
      [a.x + x, a.y + y, z],
      [b.x + x, b.y + y, z],
      [b.x - x, b.y - y, z],
      [a.x - x, a.y - y, z],
    ];
  });
}
