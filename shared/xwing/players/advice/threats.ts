import { arcRegion } from '../../../geometry/arcs';
import { halfEdge, type Edition } from '../../../geometry/base';
import { longerSide, sidesOf, type Mat } from '../../../geometry/play-area';
import { dot } from '../../../geometry/point';
import type { HalfPlane } from '../../../geometry/polygon';
import { polar } from '../../../geometry/pose';
import { rangeBand, RULER_MM } from '../../../geometry/range';
import { times } from '../../../numbers';
import type { Weapon } from '../../engine/attack/weapons';
import type { Place } from './courses';

export interface ThreatMap {
  readonly cellMm: number;
  /** By row from y = 0, and column from x = 0: the chance that an enemy weapon will cover that cell's centre. */
  readonly rows: readonly (readonly number[])[];
}

export interface Threat {
  readonly weapons: readonly Weapon[];
  /** Equally likely. */
  readonly places: readonly Place[];
}

const CELLS = 40;

/** The cells that a ship in one place can fire at, as places in one list of all rows. */
function cellsCovered(edition: Edition, cellMm: number, place: Place, weapons: readonly Weapon[]): number[] {
  const [half, ahead] = [halfEdge(place.size), polar(place.heading)];
  const span = (centre: number): number[] =>
    times(CELLS, (at) => at).filter((at) => Math.abs((at + 0.5) * cellMm - centre) < RULER_MM + 2 * half);
  const tests = weapons.map(({ arcs, minRange, maxRange }) => ({
    minRange,
    maxRange,
    planes: arcs.map((arc) => arcRegion(arc, place.size, edition)),
  }));
  const [covered, columns]: number[][] = [[], span(place.x)];
  for (const row of span(place.y))
    for (const column of columns) {
      const [dx, dy] = [(column + 0.5) * cellMm - place.x, (row + 0.5) * cellMm - place.y];
      const local = { x: dx * ahead.y - dy * ahead.x, y: dx * ahead.x + dy * ahead.y };
      const [aside, along] = [Math.max(0, Math.abs(local.x) - half), Math.max(0, Math.abs(local.y) - half)];
      const range = rangeBand(Math.sqrt(aside * aside + along * along));
      const isInside = (planes: readonly HalfPlane[]): boolean =>
        planes.every(({ normal, offset }) => dot(normal, local) <= offset);
      if (
        tests.some(({ minRange, maxRange, planes }) => range >= minRange && range <= maxRange && planes.some(isInside))
      )
        covered.push(row * CELLS + column);
    }
  return covered;
}

/** Each enemy is taken to fly as if no ship were in its way. */
export function threatMap(edition: Edition, mat: Mat, threats: readonly Threat[]): ThreatMap {
  const cellMm = longerSide(mat) / CELLS;
  const spared = new Float64Array(CELLS * CELLS).fill(1);
  for (const { weapons, places } of threats) {
    const counts = new Uint16Array(spared.length);
    for (const place of places) for (const cell of cellsCovered(edition, cellMm, place, weapons)) counts[cell]++;
    counts.forEach((count, cell) => (spared[cell] *= 1 - count / places.length));
  }
  const [columns, lines] = sidesOf(mat).map((side) => Math.round(side / cellMm));
  const rows = times(lines, (row) => times(columns, (column) => 1 - spared[row * CELLS + column]));
  return { cellMm, rows };
}
