import fc from 'fast-check';
import { expect, test } from 'vitest';
import shipsJson from 'xwing-data/data/ships.js?raw';
import { parseManeuver } from '../../../shared/geometry/dial';
import { endPose } from '../../../shared/geometry/maneuver';
import { parseShipTypes } from '../../../shared/xwing/open-table/ship-types';
import { ship } from '../../support/tables';

test.each([
  ['3ER', 'tallon', -1, 'red'],
  ['3RR', 'tallon', 1, 'red'],
  ['2RP', 'tallon', 1, 'purple'],
  ['1BB', 'bank', -1, 'blue'],
  ['2LR', 'segnor', -1, 'red'],
  ['2PW', 'segnor', 1, 'white'],
  ['1FG', 'straight', 1, 'green'],
  ['0OR', 'stationary', 1, 'red'],
])('%s is read by position', (code, kind, side, difficulty) => {
  expect(parseManeuver(code)).toEqual({ code, speed: Number(code[0]), kind, side, difficulty });
});

test.each(['', '4TW', '6FW', '0FW', '1OW', '00W', '2F', '2FWW', '2fw', '2FX'])('"%s" is no maneuver', (code) => {
  expect(parseManeuver(code)).toBeNull();
});

test('whatever parses can be flown', () => {
  const codes = fc.stringMatching(/^[0-9][A-Z][BGPRWX]$/);
  fc.assert(
    fc.property(fc.oneof(codes, fc.string()), (code) => {
      const maneuver = parseManeuver(code);
      return maneuver === null || Number.isFinite(endPose(ship(0, 0), maneuver).x);
    }),
    { numRuns: 2000 },
  );
});

/** The codes of a First Edition `maneuvers[speed][column]` array, whose rows may be ragged or missing. */
function dialFromGrid(grid) {
  const bearings = 'TBFNYKLPERASD';
  return grid.flatMap((row, speed) =>
    row.flatMap((cell, column) => {
      const bearing = speed === 0 && column === 2 ? 'O' : bearings[column];
      return cell === 0 ? [] : [`${speed}${bearing}${'WGR'[cell - 1]}`];
    }),
  );
}

test('arrays and strings agree for every small and large ship of xwing-data, and no maneuver is dropped', () => {
  const entries = JSON.parse(shipsJson).filter(({ size }) => size !== 'huge');
  const types = parseShipTypes(shipsJson);
  expect(types.length).toBeGreaterThan(45);
  expect(types.map(({ dial }) => dial.map(({ code }) => code).sort())).toEqual(
    entries.map(({ maneuvers }) => dialFromGrid(maneuvers).sort()),
  );
});

test.each([
  ['t70xwing', '1BG 1FG 1NG 2TW 2BW 2FG 2NW 2YW 3ER 3TW 3BW 3FG 3NW 3YW 3RR 4FW 4KR'],
  ['tiefofighter', '1TW 1YW 2LR 2TG 2BG 2FG 2NG 2YG 2PR 3TW 3BW 3FG 3NW 3YW 4FW 4KR 5FW'],
])('the dial of %s', (id, codes) => {
  const { dial } = parseShipTypes(shipsJson).find((type) => type.id === id);
  expect(dial.map(({ code }) => code).sort()).toEqual(codes.split(' ').sort());
});
