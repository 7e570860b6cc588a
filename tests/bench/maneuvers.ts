import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { sum } from '../../shared/numbers';
import { moveOptions } from '../../shared/xwing/open-table/move-options';
import { parseShipTypes } from '../../shared/xwing/open-table/ship-types';
import { medianMs } from './timing';

export function benchManeuvers(truth) {
  const types = parseShipTypes(
    readFileSync(createRequire(import.meta.url).resolve('xwing-data/data/ships.js'), 'utf8'),
  );
  // The T-70's dial has Tallon rolls, which cost the most; barrel rolls are added to its boosts.
  const type = { ...types.find(({ id }) => id === 't70xwing'), barrelRolls: true };
  const ships = truth.ships.map((ship, id) => ({ ...ship, id: String(id), stressed: false }));
  const table = {
    edition: 'first',
    mat: 914.4,
    ships,
    obstacles: truth.obstacles.map((outline, id) => ({ id: String(id), outline })),
  };
  const bumps = sum(
    ships.map(
      (ship) =>
        moveOptions(table, ship, type).filter(
          ({ kind, hindrances }) => kind === 'maneuver' && hindrances.includes('ship'),
        ).length,
    ),
  );
  const slowest = Math.max(...ships.map((ship) => medianMs(21, () => moveOptions(table, ship, type))));
  const note = `the slowest ship; ${bumps} of ${16 * type.dial.length} maneuvers bump`;
  return [{ name: 'All maneuvers of a ship, 16 ships and 6 obstacles', value: slowest, unit: 'ms', atMost: 8, note }];
}
