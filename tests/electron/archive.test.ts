import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Host } from '../../electron/host/host';
import { newTable } from '../../shared/protocol/callers';
import { baseOf } from '../../shared/geometry/base';
import { sealLine } from '../../shared/journal/journal-line';
import { newGame } from '../support/catalogue';
import { holotable, ROOT, temporaryFolder } from '../support/cli';
import { launch, listen } from '../support/host';
import { journalOf, playedGame, storeGame } from '../support/saved-games';
import { flown, shifted } from '../support/watched';

const GAME = playedGame(5, { scenario: 'scramble' });
const choose = (option) => ({ name: 'play', command: { kind: 'choose', option } });
const JPEG = Buffer.from('\xff\xd8 a picture', 'latin1');

/** At the first Planning phase, with the camera seeing every ship. */
function beginByCamera({ host, call }, options) {
  const game = newGame([['bluesquadronnovice'], ['epsilonsquadronpilot', 'zetasquadronpilot']], options);
  call({ name: 'start-game', game, camera: true }, ...['0', 'pass', 'north', 'line-up'].map(choose));
  const bases = host.view.game.ships.map((ship) => ({ ...baseOf(ship), errorMm: 1, errorDeg: 0.5 }));
  const see = (ships) => call(...Array(2).fill({ name: 'see', ships, obstacles: [] }));
  see(bases);
  const photograph = () => call({ name: 'keep-picture', at: host.view.game.pictureDue, jpeg: JPEG.toString('base64') });
  return { id: host.view.game.id, bases, see, photograph };
}

describe('the library', () => {
  test('lists every game beside the files that it cannot read, and changes none of them', async () => {
    const { folder, list } = await launch();
    const whole = journalOf(GAME);
    const files = {
      whole,
      'Jörg’s evening': journalOf(GAME, 30),
      damaged: whole.replace(/("round":)3/, '$14'),
      newer: whole.replace(/"version":\d+/, '"version":99'),
      empty: '',
      packed: zipSync({}),
    };
    const paths = Object.entries(files).map(([id, content]) => storeGame(folder, id, content));
    mkdirSync(join(folder, 'games', 'folder.holotable'));
    expect(list()).toMatchObject({
      whole: { scenario: 'scramble', score: GAME.timeline.state.score, result: GAME.timeline.state.result },
      'Jörg’s evening': { result: null },
      damaged: { round: 2, result: null },
      ...{ newer: 'newer', empty: 'notAGame', packed: 'packed', folder: 'unreadable' },
    });
    expect(paths.map((path) => readFileSync(path, 'hex'))).toEqual(
      Object.values(files).map((each) => Buffer.from(each).toString('hex')),
    );
  });

  test('notices a changed game, and does without its index', async () => {
    const first = await launch();
    storeGame(first.folder, 'game', journalOf(GAME, 30));
    expect(first.list().game.result).toBeNull();
    storeGame(first.folder, 'game', journalOf(GAME));
    const listed = (await launch(first.folder)).list();
    expect(listed.game.result).not.toBeNull();
    writeFileSync(join(first.folder, 'game-index.json'), '{"version":1,"games":[{}]}');
    expect((await launch(first.folder)).list()).toEqual(listed);
  });

  test('deletes even the game that is being played, and brings it back', async () => {
    const app = await launch();
    const { id } = beginByCamera(app);
    app.call({ name: 'delete-game', id, deleted: true });
    expect([app.list(), app.host.view.game, new Host(app.folder).view.troubles]).toEqual([{}, null, []]);
    app.call({ name: 'delete-game', id, deleted: false }, { name: 'open-game', id, camera: false }, choose('done'));
  });
});

test('a note on the game that is being played leaves its journal whole and its redo in place', async () => {
  const app = await launch();
  const { id } = beginByCamera(app);
  app.call(choose('done'), { name: 'travel', way: 'undo' });
  app.call(
    ...[
      ['', 'first'],
      ['first', 'second'],
    ].map(([seen, note]) => ({ name: 'write-note', id, at: 1, note, seen })),
  );
  app.call({ name: 'travel', way: 'redo' });
  const again = await launch(app.folder);
  expect(again.host.view).toMatchObject({ troubles: [], game: { phase: 'activation' } });
  expect(again.steps(id).flatMap(({ serial, note }) => (note ? [[serial, note]] : []))).toEqual([[1, 'second']]);
});

test('a branch begins where the game was, with dice of its own, and leaves the game alone', async () => {
  const { folder, host, call, list, steps } = await launch();
  const path = storeGame(folder, 'game', journalOf(GAME));
  const step = steps('game').find(({ moment }) => moment.round === 3);
  call(
    { name: 'open-game', id: 'game', at: step.serial, camera: false },
    { name: 'play', command: { kind: 'call-time' } },
  );
  const { id } = host.view.game;
  expect(steps(id).at(-2)).toEqual(step);
  expect([list()[id].branched, readFileSync(path, 'utf8')]).toEqual([true, journalOf(GAME)]);
  expect(JSON.parse(readFileSync(host.gameFiles.pathOf(id), 'utf8').split('\n')[0]).setup.seed).not.toBe(
    GAME.setup.seed,
  );
  expect(host.handle(newTable(), { name: 'open-game', id: 'game', at: 99_999, camera: false }).problem.code).toBe(
    'gameUnreadable',
  );
});

test('a game that waits for a step that makes no sense can be watched, but not played', async () => {
  const { folder, host, steps } = await launch();
  const agenda = [{ step: 'deal-card', with: null }];
  storeGame(
    folder,
    'odd',
    journalOf(GAME, 5) + sealLine({ command: null, events: [{ kind: 'waiting', agenda, draws: 0 }] }, 6),
  );
  expect(host.handle(newTable(), { name: 'open-game', id: 'odd', camera: false }).problem.code).toBe('gameUnreadable');
  expect([host.view.game, steps('odd').length]).toEqual([null, 5]);
  writeFileSync(join(folder, 'current-game.json'), '{"version":1,"id":"odd","camera":false}');
  expect(new Host(folder).view).toMatchObject({ game: null, troubles: [{ code: 'unreadable' }] });
});

describe('a game that is resumed by camera', () => {
  test('follows no move while it is being put back, and counts the ships that are in place', async () => {
    const app = await launch();
    const { id, bases, see } = beginByCamera(app);
    app.call({ name: 'open-game', id, camera: true });
    see([shifted(bases[0], 12, 0, 0), flown(bases[1], '3B'), bases[2]]);
    expect(app.host.view.game).toMatchObject({
      phase: 'planning',
      puttingBack: true,
      pictureDue: null,
      camera: { unseen: ['ship1', 'ship2'], misplaced: [{ ship: 'ship1', how: 'notThereYet' }] },
    });
    see(bases);
    expect(app.host.view.game).toMatchObject({ puttingBack: true, camera: { unseen: [] } });
    app.call({ name: 'table-ready' });
    see(bases.with(1, flown(bases[1], '3B')));
    expect(app.host.view.game.ships[1].flown).toBe('3BW');
  });

  test('goes on at once if the table is as it was left', async () => {
    const app = await launch();
    const { id, bases, see } = beginByCamera(app);
    app.call({ name: 'open-game', id, camera: true });
    see(bases);
    expect(app.host.view.game.puttingBack).toBe(false);
  });
});

describe('pictures', () => {
  test('one is due after each move, and holds until the next', async () => {
    const app = await launch();
    const { id, bases, see, photograph } = beginByCamera(app);
    photograph();
    expect(app.host.view.game.pictureDue).toBeNull();
    see(bases.with(1, flown(bases[1], '3B')));
    expect(app.host.view.game.pictureDue).not.toBeNull();
    const [planning, moved] = [app.steps(id).findLast(({ flights }) => flights.length === 0), app.steps(id).at(-1)];
    expect([await app.get(`/pictures?name=${planning.picture}`), moved.picture]).toEqual([JPEG, undefined]);
    expect(await app.get('/pictures?name=../current-game.json')).toHaveLength(0);
  });

  test('none is due once a game has its 30 MB', async () => {
    const app = await launch();
    const { id, bases } = beginByCamera(app);
    const journal = readFileSync(app.host.gameFiles.pathOf(id), 'utf8');
    const dueAfter = (bytes) => {
      const picture = { at: 0, picture: '2026-03-14/0123456789abcdef.jpg', bytes };
      storeGame(app.folder, id, journal + sealLine(picture, journal.split('\n').length - 1));
      const host = new Host(app.folder);
      for (const call of Array(2).fill({ name: 'see', ships: bases, obstacles: [] })) host.handle(newTable(), call);
      return host.view.game.pictureDue !== null;
    };
    expect([dueAfter(29_800_000), dueAfter(29_900_000)]).toEqual([true, false]);
  });
});

describe('a game file', () => {
  test('takes a game with its notes and pictures to another computer, and back when it has gone on there', async () => {
    const [home, away] = [await launch(), await launch()];
    const { id, photograph } = beginByCamera(home);
    photograph();
    home.call({ name: 'write-note', id, at: 0, note: 'Good start', seen: '' });
    const file = await home.get(`/games?id=${id}`);
    const { id: there } = (await away.post('/games', file)).value;
    expect((await away.post('/games', file)).value).toEqual({ id: there, doubled: false });
    expect(away.steps(there)).toEqual(home.steps(id));
    expect(await away.get(`/pictures?name=${away.steps(there).at(-1).picture}`)).toEqual(JPEG);

    away.call({ name: 'open-game', id: there, camera: false }, choose('done'));
    await home.post('/games', await away.get(`/games?id=${there}`));
    expect([Object.keys(home.list()), home.host.view.game.phase]).toEqual([[id], 'activation']);
    home.call(choose('2FG'));
    away.call(choose('3FG'));
    const other = await home.post('/games', await away.get(`/games?id=${there}`));
    expect(other.value.doubled).toBe(true);
    expect(
      [id, other.value.id].map(
        (each) =>
          home
            .steps(each)
            .at(-1)
            .events.find(({ maneuver }) => maneuver).maneuver,
      ),
    ).toEqual(['2FG', '3FG']);
  });

  test('is made without a picture that is lost, and read by the command line', async () => {
    const app = await launch();
    const { id, photograph } = beginByCamera(app);
    photograph();
    rmSync(join(app.folder, 'pictures'), { recursive: true });
    const file = await app.get(`/games?id=${id}`);
    expect(Object.keys(unzipSync(file))).toEqual(['journal.jsonl']);
    writeFileSync(join(app.folder, 'shared.holotable'), file);
    expect((await holotable(['replay', '--json', join(app.folder, 'shared.holotable')])).lines()).toMatchObject([
      { rounds: 1, over: false },
    ]);
  });

  const journal = strToU8(journalOf(GAME, 30));
  const good = Buffer.from(zipSync({ 'journal.jsonl': journal }, { level: 0 }));
  const claiming = (bytes) => {
    const zip = Buffer.from(zipSync({ 'journal.jsonl': journal }));
    zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  };
  test.each([
    ...['../out.jpg', 'pictures/../../out.jpg', '..\\out.jpg', '/out.jpg', 'C:/out.jpg'].map((name) => [
      `with ${name}`,
      zipSync({ 'journal.jsonl': journal, [name]: JPEG }),
      'unsafe',
    ]),
    ['that would unpack to 201 MB', claiming(201_000_000), 'tooLarge'],
    ['that holds more than it says', claiming(100), 'badZip'],
    ['that is cut off', good.subarray(0, 5000), 'badZip'],
    ['with a changed byte', Buffer.from(good).fill('x', 5000, 5001), 'badZip'],
    ['of something else', zipSync({ 'squad.xws': journal }), 'notAGame'],
    ['from a newer version', journalOf(GAME).replace(/"version":\d+/, '"version":99'), 'newer'],
  ])('%s is refused, and nothing is written', async (_, file, problem) => {
    const { folder, post } = await launch();
    expect([await post('/games', file), readdirSync(folder)]).toEqual([{ ok: false, problem }, []]);
  });

  test('of over 200 MB is refused before it is read', async () => {
    const { folder, url } = await launch();
    const answer = await new Promise((resolve) => {
      const options = { method: 'POST', headers: { 'Content-Length': 200_000_001 } };
      request(url('/games'), options, (response) => response.once('data', resolve))
        .on('error', () => undefined)
        .flushHeaders();
    });
    expect(String(answer)).toContain('tooLarge');
    truncateSync(storeGame(folder, 'huge', ''), 200_000_001);
    expect((await holotable(['replay', join(folder, 'games/huge.holotable')])).stderr).toContain('200 MB at most');
  });
});

describe('a backup', () => {
  const contents = (folder) =>
    Object.fromEntries(
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
        .map((path) => [path.slice(folder.length), readFileSync(path, 'latin1')]),
    );

  async function lived() {
    const folder = temporaryFolder(onTestFinished);
    const samples = {
      'squad-1.xws': 'squads/Jörg.xws',
      'pack-1.json': 'packs/pack.json',
      'table-1.json': 'table.json',
    };
    for (const [sample, place] of Object.entries(samples))
      cpSync(join(ROOT, 'tests/fixtures/formats', sample), join(folder, place));
    const app = await launch(folder);
    beginByCamera(app).photograph();
    app.call({ name: 'change-settings', settings: { language: 'de' } }, { name: 'read-spectator-path' });
    return app;
  }

  test('brings everything to an empty data folder, at once', async () => {
    const [old, fresh] = [await lived(), await launch()];
    const outcome = await fresh.post('/backup', await old.get('/backup'));
    expect([outcome.value, contents(fresh.folder)]).toEqual([
      { added: 8, doubled: 0, damaged: 0, kept: [] },
      contents(old.folder),
    ]);
    expect(fresh.host.view).toMatchObject({ settings: { language: 'de' }, packs: [{}], game: { round: 1 } });
  });

  test('undoes nothing that has happened since', async () => {
    const app = await lived();
    const backup = await app.get('/backup');
    app.call(choose('done'), { name: 'change-settings', settings: { language: 'en' } });
    writeFileSync(join(app.folder, 'squads/Jörg.xws'), '{"edited":true}');
    const since = contents(app.folder);
    expect((await app.post('/backup', backup)).value).toEqual({ added: 1, doubled: 1, damaged: 0, kept: ['settings'] });
    expect((await app.post('/backup', backup)).value.added).toBe(0);
    expect(contents(app.folder)).toMatchObject(since);
  });

  const manifest = (version) => ({ 'holotable-backup.json': strToU8(JSON.stringify({ version })) });
  test.each([
    ['notABackup', { 'squads/a.xws': JPEG }],
    ['newer', { ...manifest(2), 'squads/a.xws': JPEG }],
    ['unsafe', { ...manifest(1), 'squads/a.xws': JPEG, 'squads/../../a.xws': JPEG }],
  ])('is refused whole as %s', async (problem, files) => {
    const { folder, post } = await launch();
    expect([(await post('/backup', zipSync(files))).problem, existsSync(join(folder, 'squads'))]).toEqual([
      problem,
      false,
    ]);
  });
});

test('the samples of version 1 open', async () => {
  const { post, list, steps, get, host } = await launch();
  const sample = (name) => readFileSync(join(ROOT, 'tests/fixtures/formats', name));
  const { id } = (await post('/games', sample('shared-game-1.holotable'))).value;
  expect(list()[id]).toMatchObject({ scenario: 'salvage', round: 2, players: [{ squadName: 'Sample' }, {}] });
  expect(steps(id)[0].note).toBe('A note');
  expect(await get(`/pictures?name=${steps(id).at(-1).picture}`)).toEqual(JPEG);
  expect((await post('/backup', sample('backup-1.zip'))).value).toEqual({ added: 2, doubled: 0, damaged: 0, kept: [] });
  expect([host.view.game.id, host.spectatorKey.length]).toEqual([id, 32]);
});

describe('the spectator', () => {
  test('is sent the table live, and never a dial, a facedown card or the seed', async () => {
    const app = await launch();
    const { id } = beginByCamera(app, { dials: 'app' });
    const until = await listen(app.origin + app.call({ name: 'read-spectator-path' }));
    const correct = (correction) => ({ name: 'play', command: { kind: 'correct', correction } });
    app.call(correct({ tool: 'deal', ship: 'ship2', faceup: false }));
    app.call({ name: 'play', command: { kind: 'set-dial', ship: 'ship2', code: '5FW' } });
    app.call(correct({ tool: 'token', ship: 'ship1', token: 'ion', change: 1 }));
    const heard = (await until('"ion":1')).replace(/"dial":\[.*?\]/g, '');
    const journal = readFileSync(app.host.gameFiles.pathOf(id), 'utf8');
    for (const secret of ['5FW', 'damage/', 'seed', 'draws'])
      expect([secret, journal.includes(secret), heard.includes(secret)]).toEqual([secret, true, false]);
  });

  test('lets OBS add its custom CSS, but no script', async () => {
    const { origin, call } = await launch();
    const policy = (await fetch(origin + call({ name: 'read-spectator-path' }))).headers.get('content-security-policy');
    expect(policy).toMatch(/script-src 'self'; style-src 'self' 'unsafe-inline';/);
  });

  test('keeps its address from launch to launch, and it opens nothing else', async () => {
    const first = await launch();
    expect((await fetch(`${first.origin}/watch/`)).status).toBe(403);
    const path = first.call({ name: 'read-spectator-path' });
    const { origin, call } = await launch(first.folder);
    const page = await fetch(origin + path);
    expect([call({ name: 'read-spectator-path' }), page.status, page.headers.get('set-cookie')]).toEqual([
      path,
      200,
      null,
    ]);
    const key = path.split('/').at(-1);
    const tries = [
      fetch(`${origin}/watch/${'0'.repeat(32)}/events`),
      fetch(`${origin}${path}/events`, { method: 'POST', body: '{}' }),
      fetch(origin + path, { headers: { Origin: 'http://example.test' } }),
      fetch(`${origin}/backup?token=${key}`),
      fetch(`${origin}/mat-stream?token=${key}`, { method: 'POST', body: 'picture' }),
      fetch(`${origin}/?token=${key}`),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual(Array(6).fill(403));
    for (const socket of [`/socket?token=${key}`, `${path}/socket`, `/watch/${'0'.repeat(32)}/events`]) {
      const headers = { Connection: 'Upgrade', Upgrade: 'websocket' };
      const response = await new Promise((resolve) => request(origin + socket, { headers }, resolve).end());
      expect(response.statusCode).toBe(403);
    }
  });
});
