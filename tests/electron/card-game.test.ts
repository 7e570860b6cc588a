import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Host } from '../../electron/host/host';
import { newTable } from '../../shared/protocol/callers';
import { DEFAULT_HOUSE_RULES } from '../../shared/prsks/house-rules';
import { cardStepsOf } from '../../shared/prsks/replay/recording';
import { holotable, ROOT, temporaryFolder } from '../support/cli';
import { fewOrAll } from '../support/effort';
import { launch, listen } from '../support/host';
import { card, Kesh, side } from '../support/prsks';
import { journalOf, playedGame, storeGame } from '../support/saved-games';
import { connect } from '../support/socket';

const sample = (name) => join(ROOT, 'tests/fixtures/formats', name);
const play = (command) => ({ name: 'play-card-game', command });
const PASS = play({ kind: 'pass' });

/** Each of two players has a deck of one kind of location, which names that player. */
const SECRETS = ['Annhold', 'Bobhold'].map((name) => card(name, 'location'));
const DEALT = [
  {
    name: 'change-collection',
    change: {
      cards: SECRETS,
      decks: SECRETS.map(({ id }, seat) => ({ id: `deck${seat}`, name: 'Deck', cards: [{ card: id, count: 20 }] })),
    },
  },
  {
    name: 'start-card-game',
    game: {
      ...{ hands: 'app', actionCards: 'app', house: DEFAULT_HOUSE_RULES, language: 'en' },
      players: ['Ann', 'Bob'].map((name, seat) => ({ name, deckId: `deck${seat}` })),
    },
  },
];

describe('the host', () => {
  test('sends a hand only to the page that has taken its seat, and none to a spectator or a replay', async () => {
    const app = await launch();
    app.call(...DEALT, { name: 'change-settings', settings: { inCardGame: true } });
    const [page, other] = [await connect(app.address), await connect(app.address)];
    const until = await listen(app.origin + app.call({ name: 'read-spectator-path' }));
    await page.call({ name: 'take-seat', seat: 1 });
    await other.call(PASS);
    await page.call(PASS);
    const recording = app.call({ name: 'read-game', id: page.view.cardGame.id });
    const seen = [page.view, other.view, await until('"round":1'), recording].map((each) => JSON.stringify(each));
    expect(seen.map((text) => ['Annhold', 'Bobhold', 'seed'].filter((word) => text.includes(word)))).toEqual([
      ['Bobhold'],
      [],
      [],
      [],
    ]);
  });

  test('keeps the game and its redo over a restart, beside an X-Wing game', async () => {
    const app = await launch();
    storeGame(app.folder, 'ships', journalOf(playedGame(2), 30));
    app.call({ name: 'open-game', id: 'ships', camera: false }, ...DEALT, PASS, PASS);
    const { seat } = app.host.view.cardGame.prompt;
    app.call(play({ kind: 'play', card: SECRETS[seat].id, spot: side('pro', seat) }));
    const built = app.host.view.cardGame.table;
    app.call({ name: 'travel-card-game', way: 'undo' });
    const again = await launch(app.folder);
    expect(again.host.view).toMatchObject({ game: { id: 'ships' }, cardGame: { table: { pieces: [] } }, troubles: [] });
    again.call({ name: 'travel-card-game', way: 'redo' });
    expect(again.host.view.cardGame.table).toEqual(built);
  });

  test('says why it refuses', async () => {
    const { host, call } = await launch();
    expect([PASS, DEALT[1]].map((each) => host.handle(newTable(), each).problem.code)).toEqual(['noGame', 'noDeck']);
    call(...DEALT);
    const { revision } = host.view.cardGame;
    call(PASS);
    expect(host.handle(newTable(), { ...PASS, revision }).problem.code).toBe('stale');
    expect(host.handle(newTable(), play({ kind: 'change-phase' })).problem).toMatchObject({
      code: 'againstRules',
      cardReason: {},
    });
  });

  test('lists, annotates, branches, shares and deletes a card game like any other', async () => {
    const [home, away] = [await launch(), await launch()];
    home.call(...DEALT, PASS, PASS, play({ kind: 'end-game' }));
    const { id } = home.host.view.cardGame;
    home.call(
      { name: 'write-note', id, at: 2, note: 'Here', seen: '' },
      { name: 'open-game', id, at: 2, camera: false },
    );
    const branch = home.host.view.cardGame.id;
    expect(home.list()).toMatchObject({
      [id]: { players: [{ name: 'Ann' }, { name: 'Bob' }], result: { winner: null } },
      [branch]: { branched: true, round: 1, result: null },
    });
    expect(await away.post('/games', await home.get(`/games?id=${id}`))).toEqual({
      ok: true,
      value: { id, doubled: false },
    });
    expect(cardStepsOf(away.call({ name: 'read-game', id }).value.recording)[2].note).toBe('Here');
    home.call({ name: 'delete-game', id: branch, deleted: true });
    expect([Object.keys(home.list()), home.host.view.cardGame]).toEqual([[id], null]);
  });

  test('adds the cards of a backup to those that are there', async () => {
    const [old, fresh] = [await launch(), await launch()];
    old.call(...DEALT);
    fresh.call({ name: 'change-collection', change: { cards: [Kesh] } });
    await fresh.post('/backup', await old.get('/backup'));
    const { cards, decks } = fresh.call({ name: 'read-collection' });
    expect([cards, decks.length, fresh.host.view.cardGame.id]).toEqual([
      [Kesh, ...SECRETS],
      2,
      old.host.view.cardGame.id,
    ]);
  });

  test('leaves a collection from a newer version as it is', () => {
    const path = join(temporaryFolder(onTestFinished), 'card-collection.json');
    writeFileSync(path, '{"version":2}');
    const host = new Host(join(path, '..'));
    expect([host.handle(newTable(), DEALT[0]).problem.code, host.view.troubles, readFileSync(path, 'utf8')]).toEqual([
      'notSaved',
      [{ code: 'newer', path }],
      '{"version":2}',
    ]);
  });
});

test('the samples of version 1 open', async () => {
  const folder = temporaryFolder(onTestFinished);
  mkdirSync(join(folder, 'games'));
  cpSync(sample('card-game-1.holotable'), join(folder, 'games/sample.holotable'));
  for (const name of ['card-collection', 'current-card-game'])
    cpSync(sample(`${name}-1.json`), join(folder, `${name}.json`));
  const { host, call } = await launch(folder);
  expect(host.view).toMatchObject({ troubles: [], cardGame: { prompt: { kind: 'retreat' }, table: { round: 4 } } });
  call(play({ kind: 'retreat' }));
  expect(call({ name: 'read-collection' })).toMatchObject({
    cards: [{ name: 'Kesh' }, { name: 'Läufer', proPremises: ['Werft', 'Werft'], capacity: 2 }],
    decks: [{ name: 'Sample', cards: [{ count: 4 }, { count: 2 }] }],
  });
  const lists = await holotable(['deck', 'check', '--json', sample('card-list-1.json'), sample('card-list-1.csv')]);
  expect(lists.lines()).toMatchObject(Array(2).fill({ cards: 2, size: 6, legal: true, problems: [{ code: 'short' }] }));
});

test('holotable deck names a bad row and a broken rule, and exports only a list that is whole', async () => {
  const folder = temporaryFolder(onTestFinished);
  const [good, bad] = ['good.csv', 'bad.csv'].map((name) => join(folder, name));
  writeFileSync(good, 'Count,Name,Type,Colour\n5,=Flare,Event,Dual\n');
  writeFileSync(bad, 'Name,Type,Colour\nKesh,Location,Pro\n\nOrn,Castle,Pro\n');
  const checked = await holotable(['deck', 'check', '--json', good, bad, join(folder, 'absent')]);
  expect([checked.status, checked.lines()]).toMatchObject([
    1,
    [{ legal: false, size: 5 }, { cards: 1, problems: [{ code: 'badRow', row: 4 }] }, { error: expect.any(String) }],
  ]);
  expect((await holotable(['deck', 'export', good, '--format', 'csv'])).stdout).toContain("'=Flare");
  expect(await holotable(['deck', 'export', bad, '--format', 'json'])).toMatchObject({ status: 1, stdout: '' });
});

const GAMES = fewOrAll(16, 500);

test('random games of 2 to 5 players end clean, most by a phase change, and their replays agree', async () => {
  const folder = temporaryFolder(onTestFinished);
  const run = await holotable([
    'simulate',
    ...`--game prsks --games ${GAMES} --seed 1 --json --out`.split(' '),
    folder,
  ]);
  const games = run.lines();
  expect([run.status, games.length, games.filter(({ over }) => !over)]).toEqual([0, GAMES, []]);
  expect(new Set(games.map(({ score }) => score.length))).toEqual(new Set([2, 3, 4, 5]));
  expect(games.filter(({ phaseChange }) => phaseChange).length).toBeGreaterThan(GAMES / 2);
  expect(games.filter(({ attacks }) => attacks > 0).length).toBeGreaterThan(GAMES / 2);
  const files = readdirSync(folder).map((name) => join(folder, name));
  const replayed = await holotable(['replay', '--json', ...files.sort()]);
  expect(replayed.lines()).toEqual(games.map((game, at) => ({ ...game, game: undefined, file: files[at] })));
});
