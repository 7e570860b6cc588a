import type { AttackCall } from '../../../shared/geometry/doubt';
import { add, scale, subtract, unit } from '../../../shared/geometry/point';
import { segmentLength } from '../../../shared/geometry/polygon';
import type { Option } from '../../../shared/xwing/engine/core/prompt';
import type { Painter } from '../painter';
import { COLOURS, HINDRANCE_SYMBOLS } from '../palette';
import { SHIP_PLANE } from './pieces';

/** The attack line and its range. It is dashed when obstructed, and has a question mark when anything is too close to call. */
export function drawShot(painter: Painter, { measured, inArc, range, obstructed }: AttackCall, note?: string): void {
  const colour = obstructed === false ? COLOURS.shot : COLOURS.obstacle;
  painter.line(measured.line, {
    colour,
    width: 2.4,
    halo: true,
    dash: obstructed === false ? [] : [6, 5],
    z: SHIP_PLANE,
  });
  const [from, to] = measured.line.map((end) => painter.projection.toStage(end, SHIP_PLANE));
  for (const end of [from, to]) painter.dot(end, 2.5, { colour, fill: 1, width: 0 });

  const inDoubt = inArc === null || range === null || obstructed === null;
  const roman = measured.range === 0 ? '0' : ['I', 'II', 'III', 'IV'][Math.min(measured.range, 4) - 1];
  const words = [
    roman,
    ...(obstructed === false ? [] : [{ symbol: HINDRANCE_SYMBOLS.obstacle }]),
    ...(inDoubt ? ['?'] : []),
    ...(note ? [note] : []),
  ];
  // Near the defender, where the lines to several of them have spread out, at the first place that is free.
  const away = measured.distance > 40 ? unit(subtract(from, to)) : { x: 0, y: -1 };
  for (const px of [24, 46, 68]) {
    const badge = { words, colour, solid: !inDoubt, shape: 'square', optional: px < 68 } as const;
    if (painter.badge(add(to, scale(away, px * painter.unit)), badge)) break;
  }
}

/** One that the referee has measured already. */
export function drawOfferedShot(
  painter: Painter,
  { line, range, obstructed, doubtful }: NonNullable<Option['shot']> & Pick<Option, 'doubtful'>,
  note?: string,
): void {
  const measured = { line, range, obstructed, distance: segmentLength(line) };
  drawShot(painter, { measured, inArc: doubtful ? null : true, range, obstructed }, note);
}
