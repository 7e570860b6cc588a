import type { Lesson } from '../../../../shared/xwing/players/coach';
import { maneuverOf } from '../../../../shared/xwing/engine/movement/moves';
import type { Scene } from '../../../../shared/xwing/replay/scene';
import { drawBase, SHIP_PLANE } from '../../../table/layers/pieces';
import type { Painter } from '../../../table/painter';
import { bearingSymbol, COLOURS } from '../../../table/palette';

/** The maneuver that was flown, dashed, and the better one with its template. */
export function drawLesson(painter: Painter, scene: Scene, { ship, flown, better }: Lesson): void {
  const size = scene.ships.find(({ id }) => id === ship)?.size ?? 'small';
  for (const course of [flown, better]) {
    const isBetter = course === better;
    const colour = isBetter ? COLOURS.legal : COLOURS.device;
    const ink = { colour, dash: isBetter ? [] : [4, 4], fill: isBetter ? 0.35 : 0.1, halo: true };
    if (course.template) painter.polygon(course.template, { ...ink, width: 1, z: SHIP_PLANE });
    drawBase(painter, { ...course.pose, size }, { ...ink, width: 2 });
    const maneuver = maneuverOf(course.code);
    const words = [String(maneuver.speed), { symbol: bearingSymbol(maneuver) }];
    painter.badge(painter.projection.toStage(course.pose, SHIP_PLANE), { words, colour, size: 12, struck: !isBetter });
  }
}
