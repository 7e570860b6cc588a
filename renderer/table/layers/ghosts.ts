import { BASE_EDGE_MM, halfEdge, square, type BaseSize } from '../../../shared/geometry/base';
import { add, distance, type Point } from '../../../shared/geometry/point';
import { contains } from '../../../shared/geometry/polygon';
import { toTable } from '../../../shared/geometry/pose';
import { minBy } from '../../../shared/numbers';
import type { MoveOption } from '../../../shared/xwing/open-table/move-options';
import type { Touch } from '../gestures';
import type { Painter, Word } from '../painter';
import { bearingSymbol, COLOURS, DIFFICULTY_COLOURS, DIFFICULTY_SHAPES, HINDRANCE_SYMBOLS, SYMBOLS } from '../palette';
import { drawBase, SHIP_PLANE } from './pieces';

export function optionColour(option: MoveOption): string {
  if (option.forbiddenBy) return COLOURS.forbidden;
  return option.kind === 'maneuver' ? DIFFICULTY_COLOURS[option.difficulty] : COLOURS.action;
}

/** Towards the ghost's front, so that a straight and the Koiogran turn on the same spot each have their own. */
function labelPlace(option: MoveOption, size: BaseSize): Point {
  const forward = option.kind === 'barrelRoll' ? 0.6 * option.shift : 0.5;
  return toTable(option.pose, { x: 0, y: forward * halfEdge(size) });
}

export function ghostAt<Option extends MoveOption>(
  { projection, at }: Touch,
  ghosts: readonly Option[],
  size: BaseSize,
): Option | undefined {
  const point = projection.toTable(at, SHIP_PLANE);
  return minBy(ghosts, (each) =>
    contains(square({ ...each.pose, size }), point) ? distance(labelPlace(each, size), point) : Infinity,
  );
}

export type Emphasis = 'pointed' | 'plain' | 'faint';

const OPACITY: Record<Emphasis, number> = { pointed: 1, plain: 0.95, faint: 0.25 };

export function drawGhost(painter: Painter, option: MoveOption, size: BaseSize, emphasis: Emphasis): void {
  const [colour, pointed] = [optionColour(option), emphasis === 'pointed'];
  if (pointed && option.template)
    painter.polygon(option.template, { colour, fill: 0.3, width: 1.2, halo: true, z: SHIP_PLANE });
  const dash = option.hindrances.length > 0 || option.forbiddenBy ? [3, 3] : [];
  drawBase(
    painter,
    { ...option.pose, size },
    {
      colour,
      dash,
      width: pointed ? 2.5 : 1.3,
      fill: pointed ? 0.35 : 0.12,
      halo: pointed,
      opacity: OPACITY[emphasis],
    },
  );
}

/** Below this a ghost has room for its speed or a warning, but not for its whole name. */
const ROOMY_PX = 58;

export function drawGhostLabel(painter: Painter, option: MoveOption, size: BaseSize, pointed: boolean): void {
  const { toStage } = painter.projection;
  const across = distance(toStage(option.pose), toStage(add(option.pose, { x: BASE_EDGE_MM[size], y: 0 })));
  const name: Word[] =
    option.kind === 'maneuver'
      ? [String(option.maneuver.speed), { symbol: bearingSymbol(option.maneuver) }]
      : [{ symbol: SYMBOLS[option.kind] }];
  const warnings = option.hindrances.map((hindrance) => ({
    symbol: HINDRANCE_SYMBOLS[hindrance],
    colour: COLOURS.obstacle,
  }));
  const roomy = pointed || across > ROOMY_PX * painter.unit;
  painter.badge(toStage(labelPlace(option, size), SHIP_PLANE), {
    words: roomy ? [...name, ...warnings] : [...warnings, ...name].slice(0, 1),
    colour: optionColour(option),
    shape: option.kind === 'maneuver' ? DIFFICULTY_SHAPES[option.difficulty] : 'round',
    size: pointed ? 14 : roomy ? 12 : 9.5,
    struck: option.forbiddenBy !== null,
    optional: !pointed,
  });
}

/** The ghosts worth drawing: a boost that ends where a maneuver of the dial does adds nothing to the picture. */
export const distinctGhosts = (options: readonly MoveOption[]): MoveOption[] =>
  options.filter(
    ({ kind, pose }) =>
      kind !== 'boost' || !options.some((other) => other.kind === 'maneuver' && distance(other.pose, pose) < 1),
  );

/** Where labels crowd each other, warnings come first, and the middle barrel roll speaks for its neighbours. */
export const labelPriority = (option: MoveOption): number =>
  option.kind === 'barrelRoll'
    ? -Math.abs(option.shift)
    : 1 + Number(option.hindrances.length > 0 || option.forbiddenBy !== null);
