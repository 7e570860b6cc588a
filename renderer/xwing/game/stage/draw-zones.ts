import { footprint, halfEdge, type Base } from '../../../../shared/geometry/base';
import { MARKER_MM } from '../../../../shared/geometry/pieces';
import {
  MAT_EDGES,
  matCentre,
  matOutline,
  seenFrom,
  type Mat,
  type MatEdge,
} from '../../../../shared/geometry/play-area';
import { add } from '../../../../shared/geometry/point';
import { boxOf, centredRectangle, rectangle, widened, type Polygon } from '../../../../shared/geometry/polygon';
import { place, polar, type Pose } from '../../../../shared/geometry/pose';
import { RANGE_BAND_MM } from '../../../../shared/geometry/range';
import { clamp } from '../../../../shared/numbers';
import { term } from '../../../../shared/xwing/engine/core/vocabulary';
import { INWARDS } from '../../../../shared/xwing/engine/setup/placement';
import type { Zone } from '../../../../shared/xwing/engine/setup/zones';
import type { Painter } from '../../../table/painter';
import { COLOURS, SEAT_COLOURS } from '../../../table/palette';
import type { GameContext } from '../context';
import type { GameUi } from '../ui-state';

export function deploymentZone(edge: MatEdge, mat: Mat): Polygon {
  const { length, depth } = seenFrom(edge, mat);
  return place(
    { ...matCentre(mat), heading: INWARDS[edge] },
    rectangle(-length / 2, -depth / 2, length / 2, RANGE_BAND_MM - depth / 2),
  );
}

/** The nearest place in that edge's zone. A base has less room there than a finger or a hasty click needs. */
export function intoZone(base: Base, edge: MatEdge, mat: Mat): Pose {
  const zone = boxOf(deploymentZone(edge, mat));
  const { maxX, maxY } = boxOf(footprint(base).flat());
  const reach = Math.max(maxX - base.x, maxY - base.y) + 0.5;
  // A large base at an angle is deeper than the zone, and may stick out of it.
  if (2 * reach > RANGE_BAND_MM) return base;
  const [x, y] = [
    clamp(base.x, zone.minX + reach, zone.maxX - reach),
    clamp(base.y, zone.minY + reach, zone.maxY - reach),
  ];
  return { x, y, heading: base.heading };
}

const squareOf = (side: number): Polygon => centredRectangle(side, side);

/** For the centre of a piece that lies square to the mat. */
function drawZone(painter: Painter, zone: Zone, mat: Mat, shape: Polygon): void {
  const { maxX, maxY } = boxOf(shape);
  const half = Math.max(maxX, maxY);
  const around = (from: Polygon, mm: number): Polygon => widened(from, mm, shape);
  painter.area(
    [
      matOutline(mat, half),
      ...zone.flatMap(({ from, within, wholly }) =>
        within === null ? [] : [wholly ? widened(from, within - half) : around(from, within)],
      ),
    ],
    zone.flatMap(({ from, beyond }) => (beyond < 0 ? [] : [around(from, beyond)])),
    { colour: COLOURS.legal, fill: 0.3 },
  );
}

/** Where the next piece may go. */
export function drawZones(painter: Painter, { game, names }: GameContext, { pointed, deploying }: GameUi): void {
  const { prompt, mat } = game;
  if (prompt?.kind === 'obstacle') {
    const zone = matOutline(mat, 2 * RANGE_BAND_MM);
    painter.area(
      [zone],
      [
        ...game.obstacles.map(({ outline }) => widened(outline, RANGE_BAND_MM)),
        ...game.markers.map(({ outline }) => outline),
      ],
      { colour: COLOURS.legal, fill: 0.2 },
    );
    painter.polygon(zone, { colour: COLOURS.legal, width: 1, opacity: 0.5 });
  }
  if (prompt?.zone) drawZone(painter, prompt.zone, mat, prompt.shape ?? squareOf(MARKER_MM));
  for (const { id, lands = [] } of prompt?.options ?? [])
    for (const outline of lands)
      painter.polygon(outline, {
        colour: COLOURS.legal,
        width: id === pointed ? 2.5 : 1,
        fill: id === pointed ? 0.4 : 0.1,
      });
  const { placing, target } = prompt?.options.find(({ id }) => id === (deploying ?? prompt.ship)) ?? {};
  const size = game.ships.find(({ id }) => id === target)?.size;
  for (const zone of placing?.zones ?? []) drawZone(painter, zone, mat, squareOf(2 * halfEdge(size ?? 'small')));
  if (prompt?.kind === 'edge') {
    for (const edge of MAT_EDGES) {
      painter.polygon(deploymentZone(edge, mat), {
        colour: COLOURS.legal,
        width: 1,
        fill: edge === pointed ? 0.35 : 0.08,
      });
      const middle = add(
        matCentre(mat),
        polar(INWARDS[edge] + 180, seenFrom(edge, mat).depth / 2 - RANGE_BAND_MM * 0.7),
      );
      painter.badge(painter.projection.toStage(middle), {
        words: [names.word(term(edge))],
        colour: COLOURS.legal,
        size: 12,
      });
    }
  }
  if (prompt?.kind === 'deploy' && !placing?.only)
    game.edges.forEach((edge, seat) =>
      painter.polygon(deploymentZone(edge, mat), {
        colour: SEAT_COLOURS[seat],
        width: seat === prompt.seat ? 2 : 1,
        fill: seat === prompt.seat ? 0.22 : 0.05,
      }),
    );
}
