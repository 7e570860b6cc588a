import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dialPlace } from '../../renderer/xwing/ships/dial-layout';
import { SHIP_TYPES, shipIconClass } from '../../renderer/xwing/ships/ship-types';

test('every ship type has an icon in the font', () => {
  const css = readFileSync('node_modules/xwing-miniatures-font/dist/xwing-miniatures.css', 'utf8');
  expect(SHIP_TYPES.map(shipIconClass).filter((name) => !css.includes(`.${name}:before`))).toEqual([]);
});

test('no two maneuvers of a dial are shown in the same place', () => {
  for (const { dial } of SHIP_TYPES)
    expect(new Set(dial.map((maneuver) => JSON.stringify(dialPlace(maneuver)))).size).toBe(dial.length);
});
