import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { mean } from '../../shared/numbers';
import { FIRST_EDITION } from '../../shared/xwing/first-edition/rules';
import { holotable, temporaryFolder } from '../support/cli';

const GAMES = Number(process.env.HOLOTABLE_GAMES ?? 200);
const TIME_MS = 1000 * GAMES;
const folder = temporaryFolder(afterAll);
const simulate = (games, seed, ...more) =>
  holotable(['simulate', '--game', 'first', '--games', games, '--seed', seed, '--json', ...more].map(String));
const files = () =>
  readdirSync(join(folder, 'games'))
    .sort()
    .map((name) => join(folder, 'games', name));
const fourFields = ({ rounds, winner, score, commands }) => ({ rounds, winner, score, commands });

let run;
beforeAll(async () => {
  run = await simulate(GAMES, 1, '--out', join(folder, 'games'));
}, TIME_MS);

test('random games end clean, and their players fight', () => {
  expect(run.lines().filter(({ over }) => !over)).toEqual([]);
  expect([run.status, run.lines().length]).toEqual([0, GAMES]);
  expect(mean(run.lines().map(({ attacks }) => attacks))).toBeGreaterThanOrEqual(10);
  expect(new Set(run.lines().map(({ winner }) => winner))).toEqual(new Set([0, 1, null]));
});

test('every damage card and action occurs, and so do most automated cards: nine in ten in 1,000 games', () => {
  const acted = new Set(run.lines().flatMap((line) => line.acted));
  const cards = [...FIRST_EDITION.cards.keys()];
  const always = [
    ...cards.filter((id) => id.startsWith('damage/')),
    ...Object.keys(FIRST_EDITION.actions).map((id) => `action/${id}`),
  ];
  expect(always.filter((id) => !acted.has(id))).toEqual([]);
  expect(cards.filter((id) => acted.has(id)).length / cards.length).toBeGreaterThanOrEqual(GAMES >= 1000 ? 0.9 : 0.75);
});

test('the same seed gives the same output, and another gives another', { timeout: TIME_MS }, async () => {
  const repeated = process.env.HOLOTABLE_GAMES ? GAMES : 20;
  expect((await simulate(repeated, 1)).lines()).toEqual(run.lines().slice(0, repeated));
  expect((await simulate(2, 2)).lines()).not.toEqual(run.lines().slice(0, 2));
});

test('replay agrees with each saved game', { timeout: TIME_MS }, async () => {
  const replayed = await holotable(['replay', '--json', ...files()]);
  expect(replayed.lines().map(fourFields)).toEqual(run.lines().map(fourFields));
});

test('replay names each file that it cannot read, reads a cut one as far as it goes, and still does the others', async () => {
  const whole = readFileSync(files()[0], 'utf8');
  const inputs = {
    'text.holotable': 'hello',
    'newer.holotable': whole.replace(/"version":\d+/, '"version":99'),
    'cut.holotable': whole.slice(0, -20),
  };
  for (const [name, content] of Object.entries(inputs)) writeFileSync(join(folder, name), content);
  const { status, lines } = await holotable([
    'replay',
    '--json',
    ...[...Object.keys(inputs), 'absent'].map((name) => join(folder, name)),
    files()[0],
  ]);
  expect(status).toBe(1);
  expect(lines()).toMatchObject([
    { error: 'This is not a saved Holotable game.' },
    { error: expect.stringContaining('newer') },
    { over: false, commands: run.lines()[0].commands - 1, warning: expect.stringContaining('damaged') },
    { error: expect.any(String) },
    { over: true },
  ]);
});

test.each([[[]], [['--game', 'third']], [['--game', 'first', '--games', '0']], [['--game', 'first', '--seed', '1.5']]])(
  'simulate %j is wrong usage',
  async (args) => expect((await holotable(['simulate', ...args])).status).toBe(2),
);
