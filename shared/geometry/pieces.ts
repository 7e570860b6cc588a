import { halfEdge, type Base } from './base';
import { centredRectangle, circle, rectangle, rounded, type Polygon } from './polygon';
import { compose, ORIGIN, place, type Pose } from './pose';
import { template, trackAt, type Template } from './template';

/** How far the top of an obstacle, a marker or the ruler lies above the mat. */
export const CARDBOARD_MM = 2;

const clusterMine = (x: number): Polygon => place({ ...ORIGIN, x }, circle(20));

/** Each piece as convex parts about its centre, with the guides that take a template towards +y and -y. */
export const PIECES = {
  /** Second Edition's satellites and supply caches. */
  objective: [centredRectangle(36, 30), rectangle(9.5, -18, 17, 18), rectangle(-17, -18, -9.5, 18)],
  missionSatellite: [centredRectangle(15, 29)],
  bomb: [centredRectangle(31, 32.5)],
  proximityMine: [circle(34, 48)],
  clusterMines: [centredRectangle(43, 42), clusterMine(-41.5), clusterMine(41.5)],
  connerNet: [centredRectangle(44, 81)],
  /** A remote stands on a small base here. */
  remote: [centredRectangle(40, 40)],
  // Estimates: the real tokens' outlines are ragged, and the camera or the players can correct them.
  cargo: [centredRectangle(70, 45)],
  blaze: [centredRectangle(100, 45)],
  chaff: [centredRectangle(100, 55)],
} satisfies Record<string, Polygon[]>;

export type Piece = keyof typeof PIECES;

const ESTIMATED: readonly Piece[] = ['remote', 'cargo', 'blaze', 'chaff'];

/** How far the real token's edge may lie from the outline here. */
export const outlineErrorOf = (piece: Piece): number => (ESTIMATED.includes(piece) ? 8 : 0);

export const pieceOutline = (piece: Piece, pose: Pose): Polygon[] => PIECES[piece].map((part) => place(pose, part));

/** Where a device's centre comes to lie, with its near edge on the template's far end and facing away from the ship. */
export function devicePose(
  ship: Base,
  piece: Piece,
  way: 'drop' | 'launch',
  track: Template = template('straight', 1),
): Pose {
  const leaving = { ...ship, heading: ship.heading + (way === 'drop' ? 180 : 0) };
  const start = compose(leaving, { ...ORIGIN, y: halfEdge(ship.size) });
  const reach = Math.max(...PIECES[piece].flat().map(({ y }) => y));
  return compose(start, trackAt(track, track.length + reach));
}

export const MARKER_MM = 36;

/** A satellite or supply cache as the scenarios measure it: a square round its guides. */
export const markerOutline = (pose: Pose): Polygon => rounded(place(pose, centredRectangle(MARKER_MM, MARKER_MM)));
