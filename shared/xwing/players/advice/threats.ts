import { arcRegion } from '../../../geometry/arcs';
import { halfEdge, type Edition } from '../../../geometry/base';
import { longerSide, sidesOf, type Mat } from '../../../geometry/play-area';
import type { HalfPlane } from '../../../geometry/polygon';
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

/** One arc of a weapon, in its ship's own frame. */
interface Field extends Pick<Weapon, 'minRange' | 'maxRange'> {
  readonly planes: readonly HalfPlane[];
}

function isCovered(fields: readonly Field[], x: number, y: number, range: number): boolean {
  for (const { minRange, maxRange, planes } of fields) {
    let inside = range >= minRange && range <= maxRange;
    for (const { normal, offset } of planes) inside &&= normal.x * x + normal.y * y <= offset;
    if (inside) return true;
  }
  return false;
}

/** The cells that a ship in one place can fire at, as places in one list of all rows. */
function cellsCovered(cellMm: number, place: Place, fields: readonly Field[]): number[] {
  const [half, { ahead }] = [halfEdge(place.size), place];
  const span = (centre: number): number[] =>
    times(CELLS, (at) => at).filter((at) => Math.abs((at + 0.5) * cellMm - centre) < RULER_MM + 2 * half);
  const covered = [];
  const columns = span(place.x);
  for (const row of span(place.y))
    for (const column of columns) {
      const dx = (column + 0.5) * cellMm - place.x;
      const dy = (row + 0.5) * cellMm - place.y;
      const x = dx * ahead.y - dy * ahead.x;
      const y = dx * ahead.x + dy * ahead.y;
      const aside = Math.max(0, Math.abs(x) - half);
      const along = Math.max(0, Math.abs(y) - half);
      if (isCovered(fields, x, y, rangeBand(Math.sqrt(aside * aside + along * along))))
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
    const fields = weapons.flatMap(({ arcs, minRange, maxRange }) =>
      arcs.map((arc) => ({ minRange, maxRange, planes: arcRegion(arc, places[0].size, edition) })),
    );
    for (const place of places) for (const cell of cellsCovered(cellMm, place, fields)) counts[cell]++;
    counts.forEach((count, cell) => (spared[cell] *= 1 - count / places.length));
  }
  const [columns, lines] = sidesOf(mat).map((side) => Math.round(side / cellMm));
  const rows = times(lines, (row) => times(columns, (column) => 1 - spared[row * CELLS + column]));
  return { cellMm, rows };
}
