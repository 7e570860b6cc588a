import { baseRadius, halfEdge, square, TOKEN_HEIGHT_MM, type Base } from '../../../shared/geometry/base';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { add, distance, scale, subtract, unit, type Point } from '../../../shared/geometry/point';
import { centroid, type Polygon } from '../../../shared/geometry/polygon';
import { place, toTable } from '../../../shared/geometry/pose';
import type { Ship } from '../../../shared/geometry/table';
import { minBy } from '../../../shared/numbers';
import type { TableShip } from '../../../shared/xwing/open-table/state';
import type { Badge, Ink, Painter } from '../painter';
import { COLOURS, SYMBOLS } from '../palette';
import type { Projection } from '../projection';

/**
 * Bases, and all that is measured from them, are drawn at the height of the token. That is what the eye sees of a base,
 * and the drawn arc then continues the printed one.
 */
export const SHIP_PLANE = TOKEN_HEIGHT_MM;

/** A base with a pointer on its front edge. */
export function drawBase(painter: Painter, base: Base, ink: Ink): void {
  const h = halfEdge(base.size);
  painter.polygon(square(base), { ...ink, z: SHIP_PLANE });
  const pointer = place(base, [
    { x: -6, y: h },
    { x: 0, y: h + 7 },
    { x: 6, y: h },
  ]);
  painter.polygon(pointer, { colour: ink.colour, opacity: ink.opacity, width: 0, fill: 1, z: SHIP_PLANE });
}

export function drawShip(painter: Painter, ship: TableShip, selected: boolean, drawn: boolean): void {
  const colour = selected ? COLOURS.selected : COLOURS.ship;
  const dash = ship.misses > 0 && !drawn ? [4, 4] : [];
  drawBase(painter, ship, { colour, width: selected ? 2.5 : 1.6, fill: drawn ? 0.22 : 0, halo: true, dash });
}

/** What stands on a ship's badge. */
export type Tag = Pick<Badge, 'words' | 'colour' | 'shape'>;

/** Off a rear corner, clear of the token and the arc, unless other ships crowd it there. */
export function drawShipTag(painter: Painter, ship: Ship, tag: Tag, ships: readonly Ship[]): void {
  const { toStage } = painter.projection;
  const centre = toStage(ship, SHIP_PLANE);
  const crowding = (corner: Point): number =>
    Math.max(
      0,
      ...ships.filter(({ id }) => id !== ship.id).map((other) => baseRadius(other.size) + 35 - distance(other, corner)),
    );
  const corners = square(ship);
  const corner = toStage(minBy(corners, (each) => crowding(each) + corners.indexOf(each)) ?? ship, SHIP_PLANE);
  const away = scale(unit(subtract(corner, centre)), 9 * painter.unit);
  const sideways = Math.sign(away.x) * 9 * painter.unit * (tag.words.length - 1);
  painter.badge(add(corner, { x: away.x + sideways, y: away.y }), { ...tag, solid: true });
}

export function drawShipNumber(
  painter: Painter,
  ship: TableShip,
  selected: boolean,
  ships: readonly TableShip[],
): void {
  const words = [String(ship.number), ...(ship.stressed ? [{ symbol: SYMBOLS.stress }] : [])];
  drawShipTag(painter, ship, { words, colour: selected ? COLOURS.selected : COLOURS.ship }, ships);
}

export function drawObstacle(painter: Painter, outline: Polygon, emphasis: boolean): void {
  painter.polygon(outline, {
    colour: COLOURS.obstacle,
    width: emphasis ? 2.5 : 1.5,
    fill: emphasis ? 0.35 : 0.1,
    halo: true,
    z: CARDBOARD_MM,
  });
}

/** What a piece is turned by: a knob on a stalk from its centre. */
export interface TurnHandle {
  readonly pivot: Point;
  /** Where the stalk leaves the piece, on the stage. */
  readonly root: Point;
  readonly knob: Point;
}

const STALK_PX = 26;
const KNOB_PX = 7;

function handleAt({ toStage }: Projection, pivot: Point, edge: Point): TurnHandle {
  const [centre, root] = [toStage(pivot, SHIP_PLANE), toStage(edge, SHIP_PLANE)];
  return { pivot, root, knob: add(root, scale(unit(subtract(root, centre)), STALK_PX)) };
}

/** Behind the ship, where no maneuver ends. */
export const shipHandle = (projection: Projection, ship: Base): TurnHandle =>
  handleAt(projection, ship, toTable(ship, { x: 0, y: -halfEdge(ship.size) }));

export function obstacleHandle(projection: Projection, outline: Polygon): TurnHandle {
  const pivot = centroid(outline);
  return handleAt(projection, pivot, minBy(outline, (corner) => -distance(corner, pivot)) ?? outline[0]);
}

export function drawTurnHandle(painter: Painter, { root, knob }: TurnHandle): void {
  const { toTable: back } = painter.projection;
  painter.line([back(root), back(knob)], { colour: COLOURS.selected, halo: true });
  painter.dot(knob, KNOB_PX, { colour: COLOURS.selected, fill: 1, halo: true });
  painter.dot(knob, KNOB_PX / 2.4, { colour: COLOURS.ink, fill: 1, width: 0 });
}
