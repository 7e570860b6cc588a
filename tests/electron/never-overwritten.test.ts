import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { sealLine } from '../../shared/journal/journal-line';
import { parseCall } from '../../shared/protocol/calls';
import { newGame } from '../support/catalogue';
import { launch } from '../support/host';
import { Gnat, Kesh, Vey } from '../support/prsks';
import { examine, MADE_UP_PACK, xws, zipOf } from '../support/squads';

const squadOf = (...ships) => ({ ...examine(xws('first', 'rebel', ships)).squad, name: 'Reds' });
const save = (squad, seen) => ({ name: 'save-squad', id: 'a.xws', squad, seen });
const shapeOf = (size) => [
  { x: 0, y: 0 },
  { x: size, y: 0 },
  { x: 0, y: size },
];

function squadsIn({ call }) {
  const ids = call({ name: 'list-squads' }).map(({ id }) => id);
  const squads = ids.sort().map((id) => [id, call(parseCall({ name: 'read-squad', id })).value]);
  return Object.fromEntries(
    squads.map(([id, { name, ships }]) => [
      id,
      [name, ...ships.map(({ pilot, upgrades }) => [pilot, ...upgrades.map((each) => each.id)].join(' '))],
    ]),
  );
}

describe('a squad', () => {
  const seen = squadOf('rookiepilot');

  test('gets the ships of both writers', async () => {
    const app = await launch();
    const reply = app.call(
      save(seen),
      save(squadOf('rookiepilot', 'wesjanson'), seen),
      save(squadOf('rookiepilot', 'jekporkins'), seen),
    );
    expect([reply.outcome, squadsIn(app)]).toEqual([
      'merged',
      { 'a.xws': ['Reds', 'rookiepilot', 'jekporkins', 'wesjanson'] },
    ]);
  });

  test('is kept twice where both have changed one ship', async () => {
    const app = await launch();
    const reply = app.call(save(seen), save(squadOf('rookiepilot r2d2'), seen), save(squadOf('rookiepilot bb8'), seen));
    expect([reply.outcome, squadsIn(app)]).toEqual([
      'copy',
      { 'a.xws': ['Reds', 'rookiepilot r2d2'], 'a (2).xws': ['Reds (2)', 'rookiepilot bb8'] },
    ]);
  });

  test('does not replace a file that is half edited', async () => {
    const { folder, call } = await launch();
    call(save(seen));
    writeFileSync(join(folder, 'squads/a.xws'), '{"pilots": [');
    expect(call(save(squadOf('wesjanson'), seen)).id).toBe('a (2).xws');
    expect(readFileSync(join(folder, 'squads/a.xws'), 'utf8')).toBe('{"pilots": [');
  });

  test('takes what writing has tidied for no change', async () => {
    const { call } = await launch();
    const typing = { ...seen, name: 'Reds ' };
    expect(call(save(typing), save({ ...seen, name: 'Reds 2' }, typing)).outcome).toBe('saved');
  });

  test('that is deleted replaces none that was, and comes back beside a new one', async () => {
    const app = await launch();
    const remove = (deleted) => ({ name: 'delete-squad', id: 'a.xws', deleted });
    app.call(save(seen), remove(true), save(squadOf('wesjanson')), remove(true));
    expect(readdirSync(join(app.folder, 'squads/deleted'))).toHaveLength(2);
    app.call(save(squadOf('jekporkins')), remove(false));
    expect(squadsIn(app)).toEqual({ 'a.xws': ['Reds', 'jekporkins'], 'a (2).xws': ['Reds', 'wesjanson'] });
  });

  test.skipIf(process.platform === 'win32')(
    'with a colon or a backslash in its file’s name is read and backed up',
    async () => {
      const [old, fresh] = [await launch(), await launch()];
      mkdirSync(join(old.folder, 'squads'));
      for (const name of ['Cup: day 1.xws', 'a\\b.xws'])
        writeFileSync(join(old.folder, 'squads', name), JSON.stringify(xws('first', 'rebel', ['wesjanson'])));
      expect(Object.keys(squadsIn(old))).toHaveLength(2);
      await fresh.post('/backup', await old.get('/backup'));
      expect(Object.keys(squadsIn(fresh))).toEqual(['Cup: day 1.xws', 'a_b.xws']);
    },
  );
});

test('a pack that was deleted comes back', async () => {
  const { host, call } = await launch();
  const pack = (await host.library.installZip(zipOf(MADE_UP_PACK))).value;
  call({ name: 'delete-pack', pack, deleted: true });
  expect(host.view.packs).toEqual([]);
  call({ name: 'delete-pack', pack, deleted: false });
  expect(host.view.packs).toMatchObject([{ id: pack }]);
});

describe('cards and decks', () => {
  const deckOf = (...cards) => ({
    id: 'd',
    name: 'Deck',
    cards: cards.map(([{ id }, count]) => ({ card: id, count })),
  });
  const change = (changed, seen) => ({ name: 'change-collection', change: changed, seen });
  const seen = { cards: [Gnat, Kesh, Vey], decks: [deckOf([Gnat, 1])] };

  test('get the changes of both writers', async () => {
    const { call } = await launch();
    call(change(seen), change({ cards: [{ ...Gnat, text: 'Small' }], decks: [deckOf([Gnat, 1], [Kesh, 2])] }, seen));
    call(change({ cards: [{ ...Gnat, attack: 'E' }], decks: [deckOf([Gnat, 3])] }, seen));
    const { cards, decks } = call({ name: 'read-collection' });
    expect([cards[0], decks]).toEqual([{ ...Gnat, text: 'Small', attack: 'E' }, [deckOf([Gnat, 3], [Kesh, 2])]]);
  });

  test('are kept twice where they clash', async () => {
    const { call } = await launch();
    call(change(seen), change({ decks: [deckOf([Gnat, 1], [Vey, 2])] }, seen));
    expect(call(change({ decks: [deckOf([Gnat, 1], [Vey, 3])] }, seen))).toEqual(['Deck']);
    expect(call({ name: 'read-collection' }).decks.map(({ name, cards }) => [name, cards[1].count])).toEqual([
      ['Deck', 2],
      ['Deck (2)', 3],
    ]);
  });

  test('keep what another program has written to their file', async () => {
    const { folder, call } = await launch();
    call(change({ cards: [Gnat] }));
    writeFileSync(join(folder, 'card-collection.json'), JSON.stringify({ version: 1, cards: [Gnat, Kesh], decks: [] }));
    expect(call(change({ cards: [Vey] }), { name: 'read-collection' }).cards).toEqual([Gnat, Kesh, Vey]);
  });
});

describe('the obstacle library', () => {
  const add = (size) => ({ name: 'save-obstacles', library: { shapes: [shapeOf(size)] }, seen: { shapes: [] } });

  test('gets the shapes of two tabs', async () => {
    const { call } = await launch();
    expect(call(add(30), add(40), { name: 'read-obstacles' }).shapes).toEqual([shapeOf(40), shapeOf(30)]);
  });

  test('gets those of a backup, also one that was packed again inside a folder', async () => {
    const [old, fresh] = [await launch(), await launch()];
    old.call(add(30));
    fresh.call(add(40));
    const files = Object.entries(unzipSync(await old.get('/backup'))).map(([name, content]) => [
      `Backup/${name}`,
      content,
    ]);
    expect((await fresh.post('/backup', zipSync(Object.fromEntries(files)))).value).toMatchObject({
      added: 1,
      kept: [],
    });
    expect(fresh.call({ name: 'read-obstacles' }).shapes).toEqual([shapeOf(40), shapeOf(30)]);
  });
});

describe('the open table', () => {
  const table = (command) => ({ name: 'change-table', command });
  const lookThrough = (source) => table({ kind: 'look-through', source, mat: 914.4 });
  const addShip = (x) => table({ kind: 'add-ship', base: { x, y: 100, heading: 0, size: 'small' } });

  test('of each source, and the drawn one, is as it was left, also after a restart', async () => {
    const { folder, call } = await launch();
    call(addShip(100), lookThrough('photo'), addShip(200), lookThrough('demo'));
    const again = await launch(folder);
    const placesThrough = (source) => again.call(lookThrough(source)) ?? again.host.view.table.ships.map(({ x }) => x);
    expect(['demo', 'photo', null, 'photo'].map(placesThrough)).toEqual([[], [200], [100], [200]]);
  });

  test('of a backup is taken unless this one is in use, and that is said', async () => {
    const [old, fresh] = [await launch(), await launch()];
    old.call(addShip(100));
    fresh.call(addShip(200));
    expect((await fresh.post('/backup', await old.get('/backup'))).value.kept).toEqual(['table']);
    fresh.call(table({ kind: 'clear' }));
    await fresh.post('/backup', await old.get('/backup'));
    expect(fresh.host.view.table.ships).toMatchObject([{ x: 100 }]);
  });
});

describe('a journal', () => {
  const START = { name: 'start-game', game: newGame([['rookiepilot'], ['academypilot']]), camera: false };

  test('keeps the notes of two tabs on one moment', async () => {
    const { host, call } = await launch();
    call(START);
    const write = (note) => ({ name: 'write-note', id: host.view.game.id, at: 0, note, seen: '' });
    expect(call(write('Mine'), write('Yours'))).toBe('Mine\n\nYours');
  });

  test('that another program has added to is read again before play goes on', async () => {
    const app = await launch();
    app.call(START);
    const { id } = app.host.view.game;
    writeFileSync(app.host.gameFiles.pathOf(id), sealLine({ at: 0, note: 'Synced' }, 2), { flag: 'a' });
    app.call({ name: 'play', command: { kind: 'choose', option: '0' } });
    expect([app.call({ name: 'read-game', id }).value.fault, app.steps(id).map(({ note }) => note)]).toEqual([
      null,
      ['Synced', undefined],
    ]);
  });
});
