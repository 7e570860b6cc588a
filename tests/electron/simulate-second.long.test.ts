import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { holotable, temporaryFolder } from '../support/cli';
import { sample, SAMPLES } from '../support/samples';

const GAMES = Number(process.env.HOLOTABLE_GAMES ?? 25);
const COMMON = ['score/deficit', 'score/destroyed', 'score/fled'];
const WAYS = {
  assault: ['score/controls'],
  chance: ['score/contests', 'score/contestsAlone', 'score/halved'],
  salvage: ['score/tows', 'jettison/byChoice', 'jettison/criticalDamage', 'jettison/destroyed'],
  scramble: ['score/scrambled'],
  dogfight: [],
};
const fourFields = ({ rounds, winner, score, commands }) => ({ rounds, winner, score, commands });

async function playAndReplay(scenario, ...more) {
  const folder = temporaryFolder(onTestFinished);
  const args = [
    '--game',
    'second',
    '--scenario',
    scenario,
    '--games',
    GAMES,
    '--seed',
    1,
    '--json',
    '--out',
    folder,
    ...more,
  ];
  const run = await holotable(['simulate', ...args.map(String)]);
  expect([run.status, run.lines().length, run.lines().filter(({ over }) => !over)]).toEqual([0, GAMES, []]);
  const acted = new Set(run.lines().flatMap((line) => line.acted));
  expect([...COMMON, ...WAYS[scenario]].filter((way) => !acted.has(way))).toEqual([]);
  const replayed = await holotable([
    'replay',
    '--json',
    ...readdirSync(folder)
      .sort()
      .map((name) => join(folder, name)),
  ]);
  expect(replayed.lines().map(fourFields)).toEqual(run.lines().map(fourFields));
}

const timeout = 4000 * GAMES;

test.each(Object.keys(WAYS))(
  '%s: random games end clean, score in every way, and replay alike',
  { timeout },
  (scenario) => playAndReplay(scenario),
);

test.skipIf(!SAMPLES).each(Object.keys(WAYS))('%s: and so with a real pack', { timeout }, (scenario) =>
  playAndReplay(scenario, '--pack', sample('card-packs', 'xwing-data2')),
);

test.each([[['--game', 'second', '--scenario', 'siege']], [['--game', 'first', '--scenario', 'chance']]])(
  'simulate %j is wrong usage',
  async (args) => expect((await holotable(['simulate', ...args])).status).toBe(2),
);
