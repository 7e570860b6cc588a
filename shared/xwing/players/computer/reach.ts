import { cached } from '../../../cached';
import { halfEdge, type BaseSize } from '../../../geometry/base';
import { endPose } from '../../../geometry/maneuver';
import { ORIGIN, polar } from '../../../geometry/pose';
import { RANGE_BAND_MM } from '../../../geometry/range';
import { clamp } from '../../../numbers';
import { maneuverOf } from '../../engine/movement/moves';
import type { Place } from '../advice/courses';

// How well a ship's dial can bring its guns to bear in the next round, by where the enemy will be.

const CELL_MM = 40;
/** To each side of the ship. */
const CELLS = 18;
const WIDTH = 2 * CELLS + 1;
/** An enemy is taken to fly on this far. */
const LEAD_MM = 130;
/** By how much an enemy's next place is in doubt. */
const BLUR_MM = 75;
/** What is left of a shot after a red maneuver. */
const STRESSED = 0.65;

/** For a ship that is free to fly red maneuvers, and for one that is not. */
export type Reach = readonly [Float32Array, Float32Array];

/** Of a shot at a place in the ship's own frame. */
function qualityOf(x: number, y: number, size: BaseSize, allRound: boolean): number {
  const mm = Math.sqrt(x * x + y * y);
  const range = (mm - 2 * halfEdge(size)) / RANGE_BAND_MM;
  const inArc = allRound ? 0.85 : clamp(0.6 + (0.65 * y - 0.76 * Math.abs(x)) / (2 * BLUR_MM), 0, 1);
  return inArc * clamp(0.55 + range, 0.4, 1) * clamp(1.25 - 0.22 * range, 0, 1) * clamp((3.9 - range) / 1.5, 0, 1);
}

function chart(dial: readonly string[], size: BaseSize, allRound: boolean): Reach {
  const reach = [new Float32Array(WIDTH ** 2), new Float32Array(WIDTH ** 2)] as const;
  for (const maneuver of dial.map(maneuverOf)) {
    const end = endPose({ ...ORIGIN, size }, maneuver);
    const [ahead, { difficulty }] = [polar(end.heading), maneuver];
    const shares = [
      difficulty === 'red' ? STRESSED : 1,
      difficulty === 'red' ? 0 : difficulty === 'white' ? STRESSED : 1,
    ];
    for (let cell = 0; cell < WIDTH ** 2; cell++) {
      const dx = ((cell % WIDTH) - CELLS) * CELL_MM - end.x;
      const dy = (Math.floor(cell / WIDTH) - CELLS) * CELL_MM - end.y;
      const quality = qualityOf(dx * ahead.y - dy * ahead.x, dx * ahead.x + dy * ahead.y, size, allRound);
      for (let at = 0; at < reach.length; at++) reach[at][cell] = Math.max(reach[at][cell], shares[at] * quality);
    }
  }
  return reach;
}

const charts = new Map<string, Reach>();

export const reachOf = (dial: readonly string[], size: BaseSize, allRound: boolean): Reach =>
  cached(charts, [size, allRound, ...dial].join(), () => chart(dial, size, allRound));

/** From 0 to 1. */
export function prospectOf(reach: Reach, stressed: boolean, from: Place, to: Place): number {
  const dx = to.x + LEAD_MM * to.ahead.x - from.x;
  const dy = to.y + LEAD_MM * to.ahead.y - from.y;
  const column = Math.round((dx * from.ahead.y - dy * from.ahead.x) / CELL_MM);
  const row = Math.round((dx * from.ahead.x + dy * from.ahead.y) / CELL_MM);
  return Math.abs(column) > CELLS || Math.abs(row) > CELLS
    ? 0
    : reach[Number(stressed)][(row + CELLS) * WIDTH + column + CELLS];
}
