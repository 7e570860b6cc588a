import { expect, test } from 'vitest';
import shipsJson from 'xwing-data/data/ships.js?raw';
import { parseManeuver } from '../../../shared/geometry/dial';
import { callMove } from '../../../shared/xwing/open-table/move-doubt';
import { moveOptions } from '../../../shared/xwing/open-table/move-options';
import { arcsOf, parseShipTypes } from '../../../shared/xwing/open-table/ship-types';
import { mayReach, targetsOf } from '../../../shared/xwing/open-table/targets';
import { rock, ship, table } from '../../support/tables';

const typeOf = (id) => parseShipTypes(shipsJson).find((type) => type.id === id);
const pilot = { ...ship(400, 700), stressed: false };
const byId = (options) => Object.fromEntries(options.map((option) => [option.id, option]));

test('maneuvers suffer what is in their way, while boosts are ruled out by it', () => {
  const options = byId(
    moveOptions(table([pilot, ship(400, 790)], [rock(470, 770, 490, 790)]), pilot, typeOf('t70xwing')),
  );
  expect(options['1FG']).toMatchObject({ hindrances: ['ship'], forbiddenBy: null, pose: { y: expect.closeTo(746.5) } });
  expect(options['2YW']).toMatchObject({ hindrances: ['obstacle'], forbiddenBy: null });
  expect(options['4FW']).toMatchObject({ hindrances: ['edge'], forbiddenBy: null });
  expect(options['2TW']).toMatchObject({ hindrances: [], forbiddenBy: null });
  expect(options['boost-straight']).toMatchObject({ hindrances: ['ship'], forbiddenBy: 'hindrance' });
  expect(options['roll-left-level']).toBeUndefined();
});

test('stress forbids red maneuvers and all actions', () => {
  const forbidden = moveOptions(table(), { ...pilot, stressed: true }, typeOf('tiefofighter')).filter(
    ({ forbiddenBy }) => forbiddenBy === 'stress',
  );
  expect(
    forbidden
      .filter(({ kind }) => kind === 'maneuver')
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['2LR', '2PR', '4KR']);
  expect(forbidden.filter(({ kind }) => kind === 'barrelRoll')).toHaveLength(6);
});

test('Second Edition shows green as blue, and gives every ship a bullseye', () => {
  expect(byId(moveOptions(table([], [], 'second'), pilot, typeOf('xwing')))['1FG'].difficulty).toBe('blue');
  expect(arcsOf(typeOf('firespray31'), 'first')).toEqual(['front', 'rear']);
  expect(arcsOf(undefined, 'second')).toEqual(['front', 'bullseye']);
});

test('targets that can be shot at come first, and a turret measures to the closest point', () => {
  const exact = (...place) => ({ ...ship(...place), errorMm: 0, errorDeg: 0 });
  const ships = [exact(0, 0), exact(0, -60), exact(0, 400), exact(110, 100)];
  const summary = (arcs) =>
    targetsOf(table(ships), ships[0], arcs).map((target) => [target.ship.id, target.shots.find(mayReach)?.range]);
  expect(summary(['front'])).toEqual([
    ['110,100', 2],
    ['0,-60', undefined],
    ['0,400', undefined],
  ]);
  expect(summary(['front', 'all'])).toEqual([
    ['0,-60', 1],
    ['110,100', 1],
    ['0,400', undefined],
  ]);
});

test.each([
  [164, 1, { marginMm: 0.5, tooClose: true }],
  [162.5, 1, { marginMm: 1, tooClose: true }],
  [170, 1, { marginMm: 6.5, tooClose: false }],
  [164, 0, { marginMm: 0.5, tooClose: false }],
])('a straight 2 towards a ship at %f, both seen to %f mm, is called with its margin', (y, errorMm, call) => {
  const [ship, other] = [0, y].map((ahead, id) => ({
    id,
    x: 400,
    y: 300 + ahead,
    heading: 0,
    size: 'small',
    errorMm,
    errorDeg: 0,
  }));
  const table = { edition: 'first', mat: 900, ships: [ship, other], obstacles: [] };
  const [option] = moveOptions(table, ship, { dial: [parseManeuver('2FW')] });
  expect(callMove(table, ship, option)).toEqual(call);
});
