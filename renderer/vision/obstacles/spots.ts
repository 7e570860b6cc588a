import { distance, type Point } from '../../../shared/geometry/point';
import { FINDER } from '../nets/manifests';
import type { Spot } from '../nets/outliner';
import { tablePoint, type Square } from '../nets/resample';

/** About an obstacle's radius. Peaks that are nearer to each other belong to the same one. */
const REACH_MM = 30;
const CENTRINGS = 3;
const MOST_SPOTS = 20;
/** The finder is never taken to be surer than this. */
const MOST_CHANCE = 0.995;

/** The middle of the chances round a place, in cells. */
function centreNear(chances: Float32Array, side: number, { x, y }: Point, reach: number): Point {
  let [total, across, down] = [1e-9, 0, 0];
  for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(side, y + reach); row++) {
    for (let column = Math.max(0, Math.floor(x - reach)); column < Math.min(side, x + reach); column++) {
      if (Math.hypot(column + 0.5 - x, row + 0.5 - y) > reach) continue;
      const weight = chances[row * side + column] ** 2;
      total += weight;
      across += weight * (column + 0.5);
      down += weight * (row + 0.5);
    }
  }
  return { x: across / total, y: down / total };
}

/** Where a mask from above may show obstacles, the likeliest first. Its blobs would join a rock to a miniature. */
export function spotsIn(chances: Float32Array, square: Square): Spot[] {
  const [side, reach] = [square.sizePx, REACH_MM * square.pxPerMm];
  const peaks: (Point & { chance: number })[] = [];
  // Each is the corner between four cells, since a single cell is too easily wrong.
  for (let y = 1; y < side; y++) {
    for (let x = 1, at = y * side + 1; x < side; x++, at++) {
      const chance = (chances[at] + chances[at - 1] + chances[at - side] + chances[at - side - 1]) / 4;
      if (chance > FINDER.thresholds.leastObstacleChance) peaks.push({ x, y, chance });
    }
  }
  const spots: typeof peaks = [];
  const isNew = (place: Point): boolean => spots.every((spot) => distance(spot, place) > reach);
  for (const peak of peaks.sort((a, b) => b.chance - a.chance)) {
    if (spots.length === MOST_SPOTS) break;
    let centre: Point = peak;
    for (let round = 0; round < CENTRINGS && isNew(centre); round++) centre = centreNear(chances, side, centre, reach);
    if (isNew(centre)) spots.push({ ...centre, chance: Math.min(peak.chance, MOST_CHANCE) });
  }
  return spots.map(({ chance, ...cell }) => ({
    ...tablePoint(square, cell),
    evidence: Math.log(chance / (1 - chance)),
  }));
}
