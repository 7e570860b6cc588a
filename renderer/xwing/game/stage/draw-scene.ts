import { halfEdge, type Base, type Edition } from '../../../../shared/geometry/base';
import { CARDBOARD_MM } from '../../../../shared/geometry/pieces';
import { centroid, type Polygon } from '../../../../shared/geometry/polygon';
import { place } from '../../../../shared/geometry/pose';
import { arcsOf } from '../../../../shared/xwing/engine/attack/weapons';
import { isOnTable, tokensOf } from '../../../../shared/xwing/engine/core/state';
import { TOKENS, type ObstacleKind } from '../../../../shared/xwing/engine/core/vocabulary';
import { tagOf } from '../../../../shared/xwing/engine/text/names';
import type { Scene, SceneShip } from '../../../../shared/xwing/replay/scene';
import { drawBase, drawShipTag, SHIP_PLANE } from '../../../table/layers/pieces';
import { drawArc } from '../../../table/layers/reach';
import type { Painter } from '../../../table/painter';
import { COLOURS, SEAT_COLOURS, SEAT_SHAPES } from '../../../table/palette';
import { drawFront, drawSilhouette } from '../../ships/draw-silhouette';
import { CACHE_SYMBOL, TOKEN_SYMBOLS } from '../../ships/symbols';

// What a game and its replay draw alike. `real` means that the real pieces show underneath.

export function drawArcs(painter: Painter, edition: Edition, ship: SceneShip, from: Base = ship): void {
  for (const arc of arcsOf(ship, ship.facts.arcs))
    drawArc(painter, from, arc, edition, arc !== 'all' && arc !== 'bullseye');
}

const OBSTACLE_DASHES: Record<ObstacleKind, number[]> = {
  asteroid: [],
  debris: [3, 3],
  gas: [9, 4],
  cargo: [1, 3],
  blaze: [6, 2],
  chaff: [2, 5],
};

interface PieceLook {
  readonly real: boolean;
  readonly numbered?: boolean;
  readonly lit?: readonly (string | null | undefined)[];
}

export function drawPieces(painter: Painter, scene: Scene, { real, numbered, lit = [] }: PieceLook): void {
  for (const [place, { id, outline, kind }] of scene.obstacles.entries()) {
    const strong = lit.includes(id);
    const look = { colour: COLOURS[kind], dash: OBSTACLE_DASHES[kind] };
    painter.polygon(outline, {
      ...look,
      width: strong ? 3 : 1.5,
      fill: strong ? 0.45 : real ? 0.1 : 0.22,
      halo: true,
      z: CARDBOARD_MM,
    });
    if (numbered)
      painter.badge(painter.projection.toStage(centroid(outline), CARDBOARD_MM), {
        words: [String(place + 1)],
        colour: look.colour,
        size: 11,
      });
  }
  for (const { id, outline, fuses } of scene.devices) {
    painter.polygon(outline, {
      colour: COLOURS.device,
      width: lit.includes(id) ? 3 : 1.5,
      fill: 0.25,
      halo: true,
      z: CARDBOARD_MM,
    });
    painter.badge(painter.projection.toStage(centroid(outline), CARDBOARD_MM), {
      words: [{ symbol: 'B' }, ...(fuses > 0 ? [`+${fuses}`] : [])],
      colour: COLOURS.device,
      size: 10,
    });
  }
}

const ARROWHEAD = [
  [0, 0.75],
  [0.55, -0.6],
  [0, -0.25],
  [-0.55, -0.6],
];

const arrowhead = (base: Base): Polygon =>
  place(
    base,
    ARROWHEAD.map(([x, y]) => ({ x: x * halfEdge(base.size), y: y * halfEdge(base.size) })),
  );

interface ShipLook {
  readonly real: boolean;
  readonly standsOut: boolean;
  readonly dash?: readonly number[];
}

export function drawSceneShip(painter: Painter, ship: SceneShip, { real, standsOut, dash }: ShipLook): void {
  const colour = SEAT_COLOURS[ship.seat];
  if (standsOut) drawBase(painter, ship, { colour: '#fff', width: 6, opacity: 0.45 });
  drawBase(painter, ship, { colour, width: 2, fill: real ? 0 : standsOut ? 0.5 : 0.28, halo: true, dash });
  if (real || ship.facts.remote) return;
  // A silhouette is seen from the side, so it stays upright, and the base's front is marked.
  if (drawSilhouette(painter, ship, ship.facts.type)) drawFront(painter, ship, colour);
  else painter.polygon(arrowhead(ship), { colour, width: 0, fill: 0.85, z: SHIP_PLANE });
}

export function drawShipTags(painter: Painter, scene: Scene, real: boolean): void {
  const flying = scene.ships.filter(isOnTable);
  for (const ship of flying) {
    const tokens = [...TOKENS.filter((token) => tokensOf(ship, token) > 0), ...ship.locks.map(() => 'lock' as const)];
    const words = [
      ...(ship.facts.remote ? [{ symbol: 'B' }] : []),
      tagOf(ship.facts),
      ...(scene.markers.some(({ carrier }) => carrier === ship.id) ? [{ symbol: CACHE_SYMBOL }] : []),
      ...(real ? [] : tokens).map((token) => ({ symbol: TOKEN_SYMBOLS[token].character })),
    ];
    drawShipTag(painter, ship, { words, colour: SEAT_COLOURS[ship.seat], shape: SEAT_SHAPES[ship.seat] }, flying);
  }
}
