import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { matOutline } from '../../../shared/geometry/play-area';
import type { MoveOption } from '../../../shared/xwing/open-table/move-options';
import { mayReach } from '../../../shared/xwing/open-table/targets';
import { distinctGhosts, drawGhost, drawGhostLabel, labelPriority, type Emphasis } from '../../table/layers/ghosts';
import { drawMat } from '../../table/layers/mat';
import { drawBase, drawObstacle, drawShip, drawShipNumber, drawTurnHandle } from '../../table/layers/pieces';
import { drawArc, drawRangeBands } from '../../table/layers/reach';
import { drawShot } from '../../table/layers/shots';
import type { Painter } from '../../table/painter';
import { COLOURS } from '../../table/palette';
import { drawSilhouette } from '../ships/draw-silhouette';
import { turnHandleOf } from './gestures';
import type { UiState } from './ui-state';
import type { Situation } from './use-situation';

/** The layers from the bottom up: areas, outlines, lines, and last the labels, which nothing may cover. */
export function drawTable(
  painter: Painter,
  situation: Situation,
  drawn: boolean,
  { layers, selected, preview }: Pick<UiState, 'layers' | 'selected' | 'preview'>,
): void {
  const { table, focus } = situation;
  if (!drawn) painter.veil(matOutline(table.mat), focus ? 0.28 : 0, 0.6);
  drawMat(painter, table.mat, drawn);
  if (focus && layers.ranges) drawRangeBands(painter, focus.viewpoint);
  if (focus && layers.arcs) for (const arc of focus.arcs) drawArc(painter, focus.viewpoint, arc, table.edition);
  for (const { id, outline } of table.obstacles) drawObstacle(painter, outline, id === selected);

  const emphasisOf = (option: MoveOption): Emphasis =>
    option === focus?.option ? 'pointed' : focus?.option ? 'faint' : 'plain';
  const others = focus && layers.moves ? distinctGhosts(focus.options).filter((option) => option !== focus.option) : [];
  const ghosts = focus?.option ? [...others, focus.option] : others;
  const size = focus?.ship.size ?? 'small';
  for (const option of ghosts) drawGhost(painter, option, size, emphasisOf(option));
  for (const ship of table.ships) drawShip(painter, ship, ship.id === selected, drawn);
  for (const ship of drawn ? table.ships : []) if (ship.type !== null) drawSilhouette(painter, ship, { id: ship.type });
  for (const ship of table.ships) drawShipNumber(painter, ship, ship.id === selected, table.ships);
  for (const { shots } of layers.arcs ? (focus?.targets ?? []) : []) {
    const shot = shots.find(mayReach);
    if (shot) drawShot(painter, shot);
  }

  const handle = turnHandleOf(situation, painter.projection);
  if (handle && preview?.kind !== 'base') drawTurnHandle(painter, handle);

  const labelled = focus?.option ? [focus.option] : others.toSorted((a, b) => labelPriority(b) - labelPriority(a));
  for (const option of labelled) drawGhostLabel(painter, option, size, option === focus?.option);
  if (preview?.kind === 'base')
    drawBase(painter, preview.base, { colour: COLOURS.selected, width: 2, dash: [5, 4], halo: true });
  if (preview?.kind === 'trace')
    painter.line(preview.points, { colour: COLOURS.obstacle, width: 2, fill: 0.2, halo: true, z: CARDBOARD_MM });
}
