import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, temporaryFolder } from '../support/cli';
import { launch } from '../support/host';

const FILES = unzipSync(readFileSync(join(ROOT, 'tests/fixtures/released/data-folder.zip')));
const NOTED = '2026-03-14-3b4020ac';

function unpacked() {
  const folder = temporaryFolder(onTestFinished);
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return launch(folder);
}

async function restored() {
  const [old, fresh] = [await unpacked(), await launch()];
  await fresh.post('/backup', await old.get('/backup'));
  return fresh;
}

test.each([
  ['in place', unpacked],
  ['through a backup', restored],
])('a data folder of version 0.1.0 opens whole, %s', async (_, open) => {
  const { host, folder, call, list, steps, get } = await open();
  expect(host.view).toMatchObject({
    troubles: [],
    settings: { language: 'de', lastSource: { label: 'HD Webcam' }, inGame: true },
    table: { ships: [{ x: 420 }, { type: 'yt1300', stressed: true }], obstacles: [{ byHand: true }] },
    packs: [{ id: 'xwing-data2-9.9.9-a40557a9', pilots: 5 }],
    game: { round: 1, prompt: { kind: 'plan' }, canRedo: true, byCamera: true },
    cardGame: { prompt: { kind: 'build', seat: 2 } },
  });
  expect(call({ name: 'read-spectator-path' })).toContain(JSON.parse(Buffer.from(FILES['spectator.json'])).key);
  expect(call({ name: 'read-obstacles' }).shapes).toHaveLength(2);
  expect(call({ name: 'read-collection' })).toMatchObject({
    cards: [{ name: 'Kesh' }, { name: 'Läufer', attack: 'B' }],
    decks: [{ name: 'Kesh', cards: [{ count: 4 }, { count: 2 }] }],
  });

  const ids = call({ name: 'list-squads' }).map(({ id }) => id);
  expect(call({ name: 'summarize-squads', ids: ids.sort() }).map(({ value }) => value)).toMatchObject([
    { name: 'Jörgs Rebellen', points: 57, tags: ['club', 'Übung'], problems: 0 },
    { name: 'Put here by hand', points: 18 },
    { name: 'Vögel', points: 4, limit: 25 },
    { name: 'Starter', points: 11, pilots: [{}, {}, { en: 'nobodyknown' }] },
  ]);

  expect(list()).toMatchObject({
    [NOTED]: { round: 2, result: { winner: null } },
    '2026-04-01-3655224c': { scenario: 'salvage', score: [11, 1] },
    '2026-05-01-293edcdf': { game: 'prsks', result: { winner: 0 } },
    '2026-12-29-00fe29db': { branched: true, result: null },
  });
  expect(steps(NOTED).map(({ note }) => note)).toContain('Größter Fehler');
  const { picture } = steps(host.view.game.id).at(-1);
  expect(await get(`/pictures?name=${picture}`)).toEqual(Buffer.from(FILES[`pictures/${picture}`]));

  for (const [name, content] of Object.entries(FILES))
    if (name !== 'game-index.json')
      expect([name, readFileSync(join(folder, name))]).toEqual([name, Buffer.from(content)]);
  call({ name: 'delete-game', id: '2026-04-02-34d4b723', deleted: false });
  call({ name: 'delete-squad', id: 'gone.xws', deleted: false });
  expect([Object.keys(list()).length, call({ name: 'read-squad', id: 'gone.xws' }).value.name]).toEqual([7, 'Gone']);
});
