import { halfEdge, type Base } from '../../../shared/geometry/base';
import { place } from '../../../shared/geometry/pose';
import { SHIP_PLANE } from '../../table/layers/pieces';
import type { Painter } from '../../table/painter';
import { COLOURS } from '../../table/palette';
import { silhouetteOf } from './silhouettes';

/** Gives false where there is none. */
export function drawSilhouette(painter: Painter, base: Base, type: { readonly id: string }): boolean {
  const character = silhouetteOf(type);
  const ink = { colour: COLOURS.ship, z: SHIP_PLANE };
  return character !== undefined && painter.silhouette(character, base, 1.65 * halfEdge(base.size), ink);
}

export function drawFront(painter: Painter, base: Base, colour: string): void {
  const half = halfEdge(base.size);
  const nose = [
    { x: -half, y: half },
    { x: 0, y: half + 11 },
    { x: half, y: half },
  ];
  painter.polygon(place(base, nose), { colour, width: 0, fill: 1, z: SHIP_PLANE });
}
