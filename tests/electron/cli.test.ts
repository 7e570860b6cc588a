import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { turnBetween } from '../../shared/geometry/pose';
import { holotable, ROOT, serve, temporaryFolder } from '../support/cli';
import { pngHeader } from '../support/png-header';
import { sample, SAMPLES } from '../support/samples';

const folder = temporaryFolder(afterAll);

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const duel = {
  ships: [
    { id: 'ä', size: 'small', x: 400, y: 400, heading: 0, dial: ['2FW'] },
    { id: 'b', size: 'small', x: 400, y: 530, heading: 0 },
  ],
};

test.each(['', 'serve', 'detect', 'measure'])(
  'holotable %s --help explains itself in both languages',
  async (command) => {
    const args = [command, '--help'].filter(Boolean);
    expect(await holotable(args)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: holotable ${command}`),
    });
    expect((await holotable(args, { LC_ALL: 'de_DE.UTF-8' })).stdout).toContain(`Aufruf: holotable ${command}`);
  },
);

test.each([
  [[], 'Usage'],
  [['fly'], 'no command "fly"'],
  [['measure'], 'at least one file'],
  [['measure', 'a.json', '--fast'], '--fast'],
  [['serve', '--port', 'high'], '--port must be a number'],
  [['detect', 'a.jpg', '--corners=1,2,3'], 'eight numbers'],
  [['detect', 'a.jpg', '--mat', '36'], '--mat must be a number from 300'],
  [['detect', 'a.jpg', '--edition', 'third'], '--edition'],
])('%j is wrong usage', async (args, cause) => {
  expect(await holotable(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

describe('measure', () => {
  test('gives pairs and maneuvers, as JSON or as text', async () => {
    const path = file('duel.json', JSON.stringify(duel));
    expect((await holotable(['--data', folder, 'measure', path, '--json'])).lines()).toEqual([
      {
        file: path,
        pairs: [
          { from: 'ä', to: 'b', distance: 90, range: 1, frontArc: { distance: 90, range: 1, obstructed: false } },
          { from: 'b', to: 'ä', distance: 90, range: 1, frontArc: null },
        ],
        maneuvers: [
          { ship: 'ä', maneuver: '2FW', x: 400, y: 486.5, heading: 0, bumped: true, obstacles: [], flees: false },
        ],
      },
    ]);
    expect((await holotable(['measure', path])).stdout).toContain('ä 2FW: (400.0, 486.5) 0.0°, bumps');
  });

  test('reads a table however Windows saved it', async () => {
    const json = JSON.stringify(duel, null, 2).replaceAll('\n', '\r\n');
    const files = [
      ['\uFEFF', 'utf8'],
      ['\uFEFF', 'utf16le'],
      ['', 'latin1'],
    ].map(([mark, encoding]) => file(encoding, Buffer.from(mark + json, encoding)));
    expect((await holotable(['measure', ...files, '--json'])).lines().map(({ pairs }) => pairs[0].from)).toEqual([
      'ä',
      'ä',
      'ä',
    ]);
  });

  test.each([
    ['Obstacles', { ...duel, Obstacles: [] }],
    ['dail', { ships: [{ ...duel.ships[1], dail: ['2FW'] }] }],
  ])('names the unknown key %s', async (key, table) => {
    const { status, lines } = await holotable(['measure', file('keys.json', JSON.stringify(table)), '--json']);
    expect([status, lines()[0].error]).toEqual([1, expect.stringContaining(key)]);
  });

  test('names what is wrong with each bad input, and still measures the rest', async () => {
    const withShip = (changes) => JSON.stringify({ ships: [{ ...duel.ships[0], ...changes }, duel.ships[1]] });
    const inputs = [
      join(folder, 'absent.json'),
      folder,
      file('torn', '{"ships": ['),
      file('size', withShip({ size: 'huge' })),
      file('dial', withShip({ dial: ['4TW'] })),
      file('id', withShip({ id: 'b' })),
      file('good', withShip({})),
    ];
    const { status, lines } = await holotable(['measure', ...inputs, '--json']);
    const causes = [
      'no such file',
      'a folder',
      'not valid JSON',
      'ships[0].size',
      'ships[0].dial[0]: "4TW"',
      'same id',
    ];
    expect(status).toBe(1);
    expect(lines().slice(0, -1)).toEqual(
      causes.map((cause, index) => ({ file: inputs[index], error: expect.stringContaining(cause) })),
    );
    expect(lines().at(-1).pairs).toHaveLength(2);
  });

  test.skipIf(!SAMPLES)(
    'agrees with an independent implementation on crowded tables (needs HOLOTABLE_SAMPLES)',
    async () => {
      const tables = readdirSync(sample('xwing/tables'))
        .filter((name) => /^\d+\.json$/.test(name))
        .map((name) => sample('xwing/tables', name));
      const lines = (await holotable(['measure', ...tables, '--json'])).lines();
      const near = (value) => expect.toSatisfy((actual) => Math.abs(actual - value) <= 0.1);
      expect(lines.length).toBeGreaterThan(0);
      for (const { file: path, pairs, maneuvers } of lines) {
        const expected = JSON.parse(readFileSync(path.replace(/json$/, 'expected.json'), 'utf8'));
        const arc = (truth) =>
          truth &&
          (truth.sure
            ? { distance: near(truth.distance), range: truth.range, obstructed: truth.obstructed }
            : expect.toSatisfy(() => true));
        expect(pairs).toEqual(
          expected.pairs.map((pair) => ({ ...pair, distance: near(pair.distance), frontArc: arc(pair.frontArc) })),
        );
        expect(maneuvers).toEqual(
          expected.maneuvers.map(({ sure, ...flown }) =>
            sure
              ? {
                  ...flown,
                  x: near(flown.x),
                  y: near(flown.y),
                  heading: expect.toSatisfy((actual) => Math.abs(turnBetween(actual, flown.heading)) <= 0.1),
                }
              : expect.objectContaining({ ship: flown.ship, maneuver: flown.maneuver }),
          ),
        );
      }
    },
  );
});

test('serve says so when its port is taken', async () => {
  const running = await serve(folder);
  onTestFinished(() => running.stop());
  const { port } = new URL(running.address);
  expect(await holotable(['serve', '--no-open', '--port', port, '--data', join(folder, 'other')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is taken`),
  });
});

describe('npm start serves the app for a browser, and says why', () => {
  async function expectFallback(env, reason) {
    const running = await serve(folder, { script: [join(ROOT, 'scripts/start.js')], env });
    const page = await (await fetch(running.address)).text();
    expect((await running.stop()).split('\n')[0]).toBe(`${reason}, so Holotable runs in your browser instead.`);
    expect(page).toContain('<title>Holotable</title>');
  }

  test.runIf(process.platform === 'linux')('without a display', () =>
    expectFallback({ DISPLAY: '', WAYLAND_DISPLAY: '' }, 'There is no display'),
  );

  test.skipIf(existsSync(join(ROOT, 'node_modules/electron/dist')))('when Electron’s download is refused', async () => {
    const mirror = createServer((_, response) => response.writeHead(404).end());
    await once(mirror.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => mirror.close());
    const env = {
      DISPLAY: ':0',
      ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
      electron_config_cache: folder,
    };
    await expectFallback(env, 'Electron could not be downloaded');
  });
});

test('detect refuses a picture of 900 megapixels from its header', async () => {
  const { status, lines } = await holotable(['detect', file('huge.png', pngHeader(30_000, 30_000)), '--json']);
  expect([status, lines()[0].error]).toEqual([1, expect.stringContaining('more than 210 megapixels')]);
});
