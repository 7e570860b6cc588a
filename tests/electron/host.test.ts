import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Host } from '../../electron/host/host';
import { newTable } from '../../shared/protocol/callers';
import { parseCall } from '../../shared/protocol/calls';
import { temporaryFolder } from '../support/cli';

const change = (command) => ({ name: 'change-table', command });
const addShip = change({ kind: 'add-ship', base: { x: 100, y: 100, heading: 0, size: 'small' } });

test('what was acknowledged is there after a restart', () => {
  const folder = join(temporaryFolder(onTestFinished), 'not', 'yet');
  const host = new Host(folder);
  host.handle(newTable(), addShip);
  host.handle(newTable(), { name: 'change-settings', settings: { language: 'de' } });
  expect(new Host(folder).view).toMatchObject({
    table: host.view.table,
    settings: { language: 'de', lastSource: null },
  });
  expect(host.view.table.ships).toHaveLength(1);
  expect(readdirSync(folder).sort()).toEqual(['settings.json', 'table.json']);
});

test.each(['settings-1.json', 'table-1.json'])('the stored format %s opens whole', (name) => {
  const [folder, kind, sample] = [
    temporaryFolder(onTestFinished),
    name.split('-')[0],
    join(import.meta.dirname, '../fixtures/formats', name),
  ];
  copyFileSync(sample, join(folder, `${kind}.json`));
  const { view } = new Host(folder);
  expect({ ...view[kind], version: expect.any(Number) }).toEqual(JSON.parse(readFileSync(sample, 'utf8')));
  expect(view.troubles).toEqual([]);
});

test('the obstacle library opens whole, is kept, and refuses a shape with no area', () => {
  const folder = temporaryFolder(onTestFinished);
  const sample = join(import.meta.dirname, '../fixtures/formats/obstacles-1.json');
  const { shapes } = JSON.parse(readFileSync(sample, 'utf8'));
  copyFileSync(sample, join(folder, 'obstacles.json'));
  const read = () => new Host(folder).handle(newTable(), { name: 'read-obstacles' }).value;
  expect(read()).toEqual({ shapes });
  new Host(folder).handle(newTable(), {
    name: 'save-obstacles',
    library: { shapes: shapes.slice(1) },
    seen: { shapes },
  });
  expect(read()).toEqual({ shapes: shapes.slice(1) });
  const line = [0, 1, 2].map((x) => ({ x, y: 0 }));
  expect(() => parseCall({ name: 'save-obstacles', library: { shapes: [line] }, seen: { shapes } })).toThrow('shapes');
});

test('undo takes back what the players did, not what the camera saw', () => {
  const host = new Host(temporaryFolder(onTestFinished));
  host.handle(newTable(), change({ kind: 'look-through', source: 'camera', mat: 914.4 }));
  host.handle(
    newTable(),
    change({
      kind: 'sight',
      source: 'camera',
      ships: [{ x: 500, y: 500, heading: 0, size: 'large', errorMm: 1, errorDeg: 1 }],
      obstacles: [],
    }),
  );
  expect(host.handle(newTable(), { name: 'undo' })).toEqual({ ok: false, problem: { code: 'nothingToUndo' } });
  host.handle(newTable(), addShip);
  host.handle(newTable(), { name: 'undo' });
  expect(host.view).toMatchObject({ table: { ships: [{ size: 'large' }] }, undoSteps: 0, canRedo: true });
  host.handle(newTable(), { name: 'redo' });
  expect(host.view.table.ships).toHaveLength(2);
});

test('undo leaves ships where the camera has seen them since, and brings a cleared table back without twins', () => {
  const host = new Host(temporaryFolder(onTestFinished));
  const sight = (y) =>
    change({
      kind: 'sight',
      source: 'camera',
      ships: [{ x: 500, y, heading: 0, size: 'small', errorMm: 1, errorDeg: 1 }],
      obstacles: [],
    });
  const describe = (facts) => change({ kind: 'describe-ship', id: '1', ...facts });
  const lookThrough = change({ kind: 'look-through', source: 'camera', mat: 914.4 });
  for (const call of [
    lookThrough,
    sight(100),
    describe({ type: 'xwing' }),
    describe({ stressed: true }),
    sight(220),
    { name: 'undo' },
  ])
    host.handle(newTable(), call);
  expect(host.view.table.ships).toMatchObject([{ type: 'xwing', stressed: false, y: 220 }]);
  for (const call of [change({ kind: 'clear' }), sight(220), { name: 'undo' }, sight(220)])
    host.handle(newTable(), call);
  expect(host.view.table.ships).toMatchObject([{ type: 'xwing', y: 220, misses: 0 }]);
});

test.each(['{"version":1,"ships":', '{"version":1,"ships":7}', ''])('the damaged file %j is kept aside', (content) => {
  const folder = temporaryFolder(onTestFinished);
  writeFileSync(join(folder, 'table.json'), content);
  const host = new Host(folder);
  expect(host.handle(newTable(), addShip).ok).toBe(true);
  expect(host.view.troubles).toMatchObject([{ code: 'damaged' }]);
  expect(readFileSync(host.view.troubles[0].path, 'utf8')).toBe(content);
  expect(new Host(folder).view.table.ships).toHaveLength(1);
});

test('a file from a newer version is never written', () => {
  const folder = temporaryFolder(onTestFinished);
  writeFileSync(join(folder, 'table.json'), '{"version":99}');
  const host = new Host(folder);
  host.handle(newTable(), addShip);
  expect(host.view).toMatchObject({ troubles: [{ code: 'newer' }], table: { ships: [{}] } });
  expect(readFileSync(join(folder, 'table.json'), 'utf8')).toBe('{"version":99}');
});

test('a change that the disk refuses is not made', () => {
  const folder = join(temporaryFolder(onTestFinished), 'data');
  const host = new Host(folder);
  writeFileSync(folder, 'a file where the folder should be');
  expect(host.handle(newTable(), addShip)).toMatchObject({
    ok: false,
    problem: { code: 'notSaved', detail: expect.stringContaining('data') },
  });
  expect(host.view).toMatchObject({ table: { ships: [] }, undoSteps: 0 });
  rmSync(folder);
  mkdirSync(folder);
  expect(host.handle(newTable(), addShip).ok).toBe(true);
});
