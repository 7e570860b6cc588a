import { CARDBOARD_MM } from '../../../../shared/geometry/pieces';
import type { OpenGame } from '../../../../shared/protocol/messages';
import { drawBase, SHIP_PLANE } from '../../../table/layers/pieces';
import type { Painter } from '../../../table/painter';
import { COLOURS, SEAT_COLOURS } from '../../../table/palette';
import { shipOf } from '../context';

/** The template to lay, and the place to fill. */
export function drawErrand(painter: Painter, game: OpenGame): void {
  const { errand } = game;
  const ink = { colour: COLOURS.selected, width: 2.5, fill: 0.35, halo: true };
  if (!errand) return;
  if ('outline' in errand) return painter.polygon(errand.outline, { ...ink, dash: [6, 4], z: CARDBOARD_MM });
  const ship = shipOf(game, errand.ship);
  if (!ship) return;
  const colour = SEAT_COLOURS[ship.seat];
  if (errand.template) painter.polygon(errand.template, { ...ink, colour, width: 1.2, z: SHIP_PLANE });
  drawBase(painter, { ...errand.pose, size: ship.size }, ink);
}
