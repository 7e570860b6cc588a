import { MAT_EDGES, matCentre, type MatEdge } from '../../../shared/geometry/play-area';
import { add } from '../../../shared/geometry/point';
import { circle, rectangle, type Polygon } from '../../../shared/geometry/polygon';
import { place, polar } from '../../../shared/geometry/pose';
import { RANGE_BAND_MM } from '../../../shared/geometry/range';
import { minBy } from '../../../shared/numbers';
import { INWARDS } from '../../../shared/xwing/game/placement';
import { term } from '../../../shared/xwing/game/vocabulary';
import type { Painter } from '../../table/painter';
import { COLOURS, SEAT_COLOURS } from '../../table/palette';
import type { GameContext } from '../context';
import type { GameUi } from '../ui-state';

export const deploymentZone = (edge: MatEdge, mat: number): Polygon =>
  place({ ...matCentre(mat), heading: INWARDS[edge] }, rectangle(-mat / 2, -mat / 2, mat / 2, RANGE_BAND_MM - mat / 2));

/** Everything within range 1 of an outline. At that distance its hollows hardly show, so they are left out. */
const rangeOneAround = (outline: Polygon): Polygon =>
  circle(RANGE_BAND_MM, 48).map((offset) =>
    add(minBy(outline, ({ x, y }) => -x * offset.x - y * offset.y) ?? outline[0], offset),
  );

/** Where the next piece of the set-up may go. */
export function drawZones(painter: Painter, { game, names }: GameContext, { pointed }: GameUi): void {
  const { prompt, mat } = game;
  if (prompt?.kind === 'obstacle') {
    const margin = 2 * RANGE_BAND_MM;
    const zone = rectangle(margin, margin, mat - margin, mat - margin);
    painter.area(
      zone,
      game.obstacles.map(({ outline }) => rangeOneAround(outline)),
      { colour: COLOURS.legal, fill: 0.2 },
    );
    painter.polygon(zone, { colour: COLOURS.legal, width: 1, opacity: 0.5 });
  }
  if (prompt?.kind === 'edge') {
    for (const edge of MAT_EDGES) {
      painter.polygon(deploymentZone(edge, mat), {
        colour: COLOURS.legal,
        width: 1,
        fill: edge === pointed ? 0.35 : 0.08,
      });
      const middle = add(matCentre(mat), polar(INWARDS[edge] + 180, mat / 2 - RANGE_BAND_MM * 0.7));
      painter.badge(painter.projection.toStage(middle), {
        words: [names.word(term(edge))],
        colour: COLOURS.legal,
        size: 12,
      });
    }
  }
  if (prompt?.kind === 'deploy')
    game.edges.forEach((edge, seat) =>
      painter.polygon(deploymentZone(edge, mat), {
        colour: SEAT_COLOURS[seat],
        width: seat === prompt.seat ? 2 : 1,
        fill: seat === prompt.seat ? 0.22 : 0.05,
      }),
    );
}
