import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { withPoses } from '../../renderer/simulator/table-scene';
import { blankPicture } from '../../shared/camera/picture';
import { distance } from '../../shared/geometry/point';
import { area, centroid } from '../../shared/geometry/polygon';
import { compose, turnBetween } from '../../shared/geometry/pose';
import { plainRange } from '../../shared/geometry/range';
import { minBy } from '../../shared/numbers';
import { mirrored } from '../support/any-mat';
import { holotable, LAUNCHER, temporaryFolder } from '../support/cli';
import { sample, SAMPLES } from '../support/samples';
import { photograph, simulate, toJpeg } from '../support/simulated';

const folder = temporaryFolder(afterAll);
const path = (name) => join(folder, name);
const nearest = (things, point) => minBy(things, (thing) => distance(thing, point));
let truth, moved, clicked;

beforeAll(() => {
  const scene = simulate();
  truth = photograph(scene);
  moved = compose(truth.ships[1], { x: 0, y: 120, heading: 0 });
  const later = withPoses(scene, [truth.ships[0], moved]);
  writeFileSync(path('table.jpg'), toJpeg(truth.picture));
  writeFileSync(path('empty.jpg'), toJpeg(truth.empty, 'brightness(0.8)'));
  writeFileSync(
    path('later.jpg'),
    toJpeg(photograph({ ...later, ships: later.ships.filter(({ size }) => size !== 'large') }).picture),
  );
  writeFileSync(path('black.jpg'), toJpeg(blankPicture(640, 480)));
  writeFileSync(path('half.jpg'), toJpeg(truth.picture).subarray(0, 60_000));
  writeFileSync(path('text.jpg'), 'not a picture');
  clicked = `--corners=${truth.corners.flatMap(({ x, y }, index) => [x + 2.5 - index, y - 2])}`;
});

test.each([
  ['unaided', () => []],
  ['with clicked corners and a darker empty mat', () => [clicked, '--empty', path('empty.jpg')]],
])('finds every base and obstacle %s', async (_, options) => {
  const [{ corners, ships, obstacles, calls }] = (
    await holotable(['detect', path('table.jpg'), ...options(), '--json'])
  ).lines();
  corners.forEach(([x, y], index) => expect(distance({ x, y }, truth.corners[index])).toBeLessThan(1));
  expect(ships).toHaveLength(truth.ships.length);
  for (const ship of truth.ships) {
    const seen = nearest(ships, ship);
    expect(seen).toMatchObject({ size: ship.size, hidden: false, insert: null });
    expect(distance(seen, ship)).toBeLessThan(Math.min(1.5, seen.errorMm));
    expect(Math.abs(turnBetween(seen.heading, ship.heading))).toBeLessThan(Math.min(1, seen.errorDeg));
  }

  const outlines = obstacles.map(({ outline }) => outline.map(([x, y]) => ({ x, y })));
  expect(outlines).toHaveLength(truth.obstacles.length);
  for (const outline of truth.obstacles) {
    const seen = minBy(outlines, (each) => distance(centroid(each), centroid(outline)));
    expect(distance(centroid(seen), centroid(outline))).toBeLessThan(5);
    expect(Math.abs(area(seen) / area(outline) - 1)).toBeLessThan(0.3);
  }

  const definite = calls.filter(({ range }) => range !== null);
  const real = (id) => nearest(truth.ships, ships[id - 1]);
  expect(calls).toHaveLength(42);
  expect(definite.length).toBeGreaterThan(35);
  for (const { from, to, range } of definite) expect(range).toBe(plainRange(real(from), real(to), 'first').range);
});

test('with --track, ids stay with their ships, and one that is gone is hidden', async () => {
  const [before, after] = (
    await holotable(['detect', path('table.jpg'), path('later.jpg'), '--track', '--json'])
  ).lines();
  expect(nearest(after.ships, moved).id).toBe(nearest(before.ships, truth.ships[1]).id);
  expect(distance(nearest(after.ships, moved), moved)).toBeLessThan(1.5);
  expect(after.ships.filter(({ hidden }) => hidden)).toEqual([
    { ...before.ships.find(({ size }) => size === 'large'), hidden: true },
  ]);
});

test('what it prints is a table for measure', async () => {
  writeFileSync(path('seen.json'), (await holotable(['detect', path('table.jpg'), '--json'])).stdout);
  const { status, stderr } = await holotable(['measure', path('seen.json')]);
  expect([status, stderr]).toEqual([0, '']);
});

test('a mirrored picture gives the real table, and a wrong size is overruled', async () => {
  writeFileSync(path('mirrored.jpg'), toJpeg(mirrored(truth.picture)));
  const [report] = (await holotable(['detect', path('mirrored.jpg'), '--mat', '1000', '--json'])).lines();
  expect(report).toMatchObject({ mirrored: true, matOverruled: true, mat: 914.4, matHeight: 914.4 });
  for (const ship of truth.ships) expect(distance(nearest(report.ships, ship), ship)).toBeLessThan(1.5);
});

test('an empty mat has nothing on it, and each input gets an overlay of its own', async () => {
  const { stdout } = await holotable(['detect', path('empty.jpg'), path('empty.jpg'), '--overlay', path('overlays')]);
  expect(stdout).toContain('ships: 0, obstacles: 0');
  expect(readdirSync(path('overlays')).sort()).toEqual(['empty-2.overlay.png', 'empty.overlay.png']);
});

test.each([
  ['text.jpg', [], 'not a picture'],
  ['half.jpg', [], 'cut off'],
  ['black.jpg', [], 'No mat was found'],
  ['table.jpg', ['--corners=200,900,1500,100,1700,900,400,100'], 'crosses itself'],
  ['table.jpg', ['--corners=400,100,1500,100,1700,900,200,900'], 'clockwise'],
  ['table.jpg', ['--corners=0,50,50,50,50,0,0,0'], 'too close together'],
  ['table.jpg', ['--corners=100,600,1800,600,1800,400,100,400'], 'No camera sees'],
  ['table.jpg', ['--empty', path('black.jpg')], '640×480'],
  ['table.jpg', ['--empty', path('absent.jpg')], 'The empty mat'],
])('%s with %j fails with its cause', async (name, options, cause) => {
  const { status, lines } = await holotable(['detect', path(name), ...options, '--json']);
  expect([status, lines()]).toEqual([1, [{ file: path(name), error: expect.stringContaining(cause) }]]);
});

test.skipIf(!SAMPLES).each(['trusted', 'unaided', 'club', 'diagrams'])(
  'meets the targets of the level %s on pictures from elsewhere (needs HOLOTABLE_SAMPLES)',
  { timeout: 400_000 },
  (level) => {
    const command = `"${process.execPath}" "${LAUNCHER}"`;
    // The targets of the other levels are shares of so few pictures that they hold only for all that count.
    const scenes = { trusted: process.env.HOLOTABLE_SCENES, unaided: 'table|game' }[level];
    const only = scenes ? ['--only', scenes] : [];
    const { stdout } = spawnSync(
      process.execPath,
      [sample('tools/score-scenes.mjs'), '--level', level, '--command', command, ...only],
      { encoding: 'utf8' },
    );
    expect(stdout).toMatch(/all targets met( on the chosen scenes)?\n$/);
  },
);
