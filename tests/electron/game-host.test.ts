import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { awakeMs } from '../../electron/host/clock';
import { Host } from '../../electron/host/host';
import { newTable } from '../../shared/protocol/callers';
import { baseOf } from '../../shared/geometry/base';
import { newGame } from '../support/catalogue';
import { ROOT, temporaryFolder } from '../support/cli';
import { flown } from '../support/watched';

const SQUADS = [['bluesquadronnovice'], ['epsilonsquadronpilot', 'zetasquadronpilot']];
const choose = (option) => ({ name: 'play', command: { kind: 'choose', option } });
const SET_UP = ['0', 'pass', 'north', 'line-up'].map(choose);

function begun(options, camera = false) {
  const folder = temporaryFolder(onTestFinished);
  const host = new Host(folder);
  const call = (...calls) =>
    calls.forEach((each) => expect(host.handle(newTable(), each)).toEqual({ ok: true, value: null }));
  call({ name: 'start-game', game: newGame(SQUADS, options), camera }, ...SET_UP);
  return { folder, host, call, journal: join(folder, 'games', readdirSync(join(folder, 'games'))[0]) };
}

/** Without what starts afresh with each launch. */
const lasting = ({ game }) => JSON.parse(JSON.stringify({ ...game, revision: 0, clock: null }));

afterEach(() => vi.restoreAllMocks());

test('a game resumes in the middle of a turn, with its undo and redo', () => {
  const { folder, host, call } = begun();
  call(
    ...['done', '2FG', 'evade', '3BW'].map(choose),
    { name: 'travel', way: 'undo' },
    { name: 'travel', way: 'undo' },
  );
  const resumed = new Host(folder);
  expect(lasting(resumed.view)).toEqual(lasting(host.view));
  expect(resumed.view.game.prompt).toMatchObject({ kind: 'action', ship: 'ship2' });
  resumed.handle(newTable(), { name: 'travel', way: 'redo' });
  expect(resumed.view.game.ships[1].tokens).toEqual({ evade: 1 });
  while (resumed.handle(newTable(), { name: 'travel', way: 'undo' }).ok);
  expect(resumed.view.game).toMatchObject({ canUndo: false, prompt: { kind: 'initiative' } });
});

test('a command that cannot be saved is not made', () => {
  const { host, call, journal } = begun();
  renameSync(journal, `${journal}.away`);
  mkdirSync(journal);
  expect(host.handle(newTable(), choose('done')).problem.code).toBe('notSaved');
  expect(host.view.game.prompt.kind).toBe('plan');
  renameSync(journal, `${journal}.folder`);
  renameSync(`${journal}.away`, journal);
  call(choose('done'));
});

describe('a journal', () => {
  test('whose last line was cut off opens before it, says so, and can be played on', () => {
    const { folder, host, journal } = begun();
    appendFileSync(journal, '{"command":{"kind":"cho');
    const resumed = new Host(folder);
    expect([lasting(resumed.view), resumed.view.troubles]).toEqual([
      lasting(host.view),
      [{ code: 'torn', path: journal }],
    ]);
    resumed.handle(newTable(), choose('done'));
    expect(new Host(folder).view).toMatchObject({ troubles: [], game: { phase: 'activation' } });
  });

  test('that is damaged in the middle opens up to there, and the original is kept', () => {
    const { folder, journal } = begun();
    const damaged = readFileSync(journal, 'utf8')
      .split('\n')
      .with(4, '{"events":[{"kind":"marked","ship":"nobody","mark":""}]}')
      .join('\n');
    writeFileSync(journal, damaged);
    const { game, troubles } = new Host(folder).view;
    expect([game.prompt.kind, troubles[0].code, readFileSync(troubles[0].path, 'utf8')]).toEqual([
      'edge',
      'cutShort',
      damaged,
    ]);
  });

  test('from a newer version is refused untouched', () => {
    const { folder, journal } = begun();
    const newer = readFileSync(journal, 'utf8').replace(/"version":\d+/, '"version":99');
    writeFileSync(journal, newer);
    expect(new Host(folder).view).toMatchObject({ game: null, troubles: [{ code: 'newer' }] });
    expect(readFileSync(journal, 'utf8')).toBe(newer);
  });

  test('of version 2 opens in the middle of a card, with what lasts for the round, and plays on', () => {
    const folder = temporaryFolder(onTestFinished);
    cpSync(join(ROOT, 'tests/fixtures/formats/current-game-1.json'), join(folder, 'current-game.json'));
    cpSync(join(ROOT, 'tests/fixtures/formats/game-2.holotable'), join(folder, 'games/sample.holotable'));
    const host = new Host(folder);
    expect(host.view.game.prompt).toMatchObject({
      kind: 'target',
      about: [{}, { card: 'pilot/rebel/ewing/corranhorn' }],
    });
    const { ships } = host.handle(newTable(), { name: 'read-position' }).value;
    expect(ships[3].lasting).toMatchObject([{ card: 'upgrade/glitterstim' }]);
    expect(host.handle(newTable(), choose('pass')).ok).toBe(true);
  });

  test('of version 1 opens in the middle of an attack, and plays on', () => {
    const folder = temporaryFolder(onTestFinished);
    cpSync(join(ROOT, 'tests/fixtures/formats/current-game-1.json'), join(folder, 'current-game.json'));
    cpSync(join(ROOT, 'tests/fixtures/formats/game-1.holotable'), join(folder, 'games/sample.holotable'));
    const host = new Host(folder);
    expect(host.view).toMatchObject({
      troubles: [],
      game: { round: 2, canRedo: true, prompt: { kind: 'roll', ship: 'ship2' } },
    });
    host.handle(newTable(), { name: 'play', command: { kind: 'choose', option: 'final', faces: [] } });
    expect(host.view.game.ships[1]).toMatchObject({ shields: 0, damage: [{ faceup: false }] });
  });
});

test('the position that odds and advice are worked out from holds no secret of the other player', () => {
  const { host, call } = begun({ dials: 'app' });
  const correction = { tool: 'deal', ship: 'ship2', faceup: false };
  call(
    { name: 'play', command: { kind: 'set-dial', ship: 'ship1', code: '4KR' } },
    { name: 'play', command: { kind: 'set-dial', ship: 'ship2', code: '2FG' } },
    { name: 'play', command: { kind: 'correct', correction } },
  );
  const page = newTable();
  const position = () => host.handle(page, { name: 'read-position' }).value;
  expect(position()).toMatchObject({
    setup: { seed: 0 },
    ships: [{ dial: null }, { dial: null, damage: [{ id: null }] }, {}],
  });
  host.handle(page, { name: 'take-seat', seat: 0 });
  expect(position().ships.map(({ dial }) => dial)).toEqual(['4KR', null, null]);
});

test('a page is sent a dial only while it sits in that player’s seat', () => {
  const { host, call } = begun({ dials: 'app' });
  const seen = { own: null, table: null };
  const own = newTable();
  host.watch(() => Object.assign(seen, { own: host.tableView(own).game, table: host.view.game }));
  host.handle(own, { name: 'take-seat', seat: 1 });
  call({ name: 'play', command: { kind: 'set-dial', ship: 'ship2', code: '5FW' } });
  expect(seen.own.ships.map(({ planning }) => planning?.dial)).toEqual([undefined, '5FW', null]);
  const withoutPrintedDials = JSON.stringify(seen.table, (key, value) => (key === 'facts' ? undefined : value));
  expect(withoutPrintedDials).not.toContain('5FW');
  expect(withoutPrintedDials).not.toContain('seed');
});

test('an answer to a prompt that has gone is refused, and so is an unknown card', () => {
  const { host, call } = begun();
  call(choose('done'), choose('2FG'));
  const late = { ...choose('focus'), revision: host.view.game.revision };
  call(late, choose('2FG'));
  expect(host.handle(newTable(), late).problem.code).toBe('stale');
  const game = newGame([[['poedameron', 'nosuchcard']], ['omegaace']]);
  expect(host.handle(newTable(), { name: 'start-game', game, camera: false }).problem).toEqual({
    code: 'unknownCard',
    detail: 'upgrade/nosuchcard',
  });
});

/** Gives a function that lets so many minutes pass. */
function stopTime() {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  return (minutes, stride = 1) => {
    for (let minute = 0; minute < minutes; minute += stride) {
      now.mockReturnValue(performance.now() + stride * 60_000);
      awakeMs();
    }
  };
}

test('when the clock runs out, the round is the last; it stands still while the app is closed or the laptop sleeps', () => {
  const pass = stopTime();
  const { folder, call } = begun({ minutes: 30 });
  pass(29);
  call(choose('done'));
  pass(400);
  const resumed = new Host(folder);
  pass(600, 600);
  resumed.handle(newTable(), choose('2FG'));
  expect(resumed.view.game.lastRound).toBeNull();
  pass(1);
  resumed.handle(newTable(), choose('focus'));
  expect(resumed.view.game.lastRound).toBe(1);
});

test('a clock that is paused stands still, also after a restart', () => {
  const pass = stopTime();
  const { folder, call } = begun({ minutes: 30 });
  pass(10);
  call({ name: 'pause-clock', paused: true }, choose('done'));
  const resumed = new Host(folder);
  pass(40);
  expect(resumed.view.game.clock).toMatchObject({ leftMs: 20 * 60_000, runs: false, paused: true });
  resumed.handle(newTable(), { name: 'pause-clock', paused: false });
  pass(5);
  expect(resumed.view.game.clock).toMatchObject({ leftMs: 15 * 60_000, runs: true });
});

test('a random end comes within three minutes of the time, and no view tells when', () => {
  const pass = stopTime();
  const hosts = Array.from({ length: 30 }, () => begun({ minutes: 30, randomEnd: true }).host);
  const up = () => hosts.filter(({ view }) => view.game.timeUp).length;
  pass(27);
  expect([up(), new Set(hosts.map(({ view }) => JSON.stringify(view.game.clock))).size]).toEqual([0, 1]);
  pass(3);
  expect([up() > 0, up() < hosts.length]).toEqual([true, true]);
  pass(3);
  expect(up()).toBe(hosts.length);
});

test('a hidden clock is shown to nobody', () => {
  const { host } = begun({ minutes: 30, hidesClock: true });
  expect([host.view.game.clock.leftMs, host.broadcast.game.clock.leftMs]).toEqual([null, null]);
});

test('a move that the camera made and the players undid is offered, not made again', () => {
  const { host, call } = begun({}, true);
  const bases = host.view.game.ships.map((ship) => ({ ...baseOf(ship), errorMm: 1, errorDeg: 0.5 }));
  const see = (ships) => call(...Array(2).fill({ name: 'see', ships, obstacles: [] }));
  see(bases);
  const moved = bases.with(1, flown(bases[1], '3B'));
  see(moved);
  expect(host.view.game.prompt.kind).toBe('action');
  call({ name: 'travel', way: 'undo' });
  see(moved);
  const { prompt, doubts, revision, canRedo } = host.view.game;
  expect([prompt.kind, canRedo]).toEqual(['maneuver', true]);
  expect(doubts).toMatchObject([{ taken: false, answers: [[{ ship: 'ship2', moves: [[{ maneuver: '3BW' }]] }]] }]);
  call({ name: 'answer-doubt', doubt: 0, answer: 0, revision });
  expect(host.view.game.ships[1].flown).toBe('3BW');
});

describe('a game that the camera tells anew', () => {
  function watched(options) {
    const game = begun(options, true);
    const bases = game.host.view.game.ships.map((ship) => ({ ...baseOf(ship), errorMm: 1, errorDeg: 0.5 }));
    const see = (ships) => game.call(...Array(2).fill({ name: 'see', ships, obstacles: [] }));
    see(bases);
    return { ...game, bases, see };
  }

  test('keeps what the players have said, and is the same after a restart', () => {
    const { folder, host, call, bases, see } = watched();
    see(bases.with(1, flown(bases[1], '3B')));
    call(choose('evade'));
    see(bases.with(1, flown(bases[1], '5F')));
    expect(host.view.game.ships[1]).toMatchObject({ flown: '5FW', tokens: { evade: 1 } });
    const { ships, log } = new Host(folder).view.game;
    expect(JSON.stringify([ships, log])).toBe(JSON.stringify([host.view.game.ships, host.view.game.log]));
  });

  test('leaves an entry with a note as it is', () => {
    const { host, bases, see } = watched();
    see(bases.with(1, flown(bases[1], '3B')));
    const { id, pictureDue: at } = host.view.game;
    expect(host.handle(newTable(), { name: 'write-note', id, at, note: 'Bold', seen: '' }).ok).toBe(true);
    see(bases.with(1, flown(bases[1], '5F')));
    expect([host.view.game.ships[1].flown, host.view.game.camera.misplaced[0].how]).toEqual(['3BW', 'noFit']);
  });

  test('takes a second tap on an answer for stale', () => {
    const { host, call, bases, see } = watched();
    see(bases.with(1, flown(bases[1], '3B')).with(0, flown(bases[0], '2F')));
    const answer = { name: 'answer-doubt', doubt: 0, answer: 1, revision: host.view.game.revision };
    call(answer);
    expect(host.handle(newTable(), answer).problem).toEqual({ code: 'stale' });
  });

  test('takes an answer back with undo, and offers it again', () => {
    const { host, call, bases, see } = watched();
    see(bases.with(1, flown(bases[1], '3B')).with(0, flown(bases[0], '2F')));
    const { ships, doubts, revision } = host.view.game;
    call({ name: 'answer-doubt', doubt: 0, answer: 1, revision });
    expect(host.view.game.ships).not.toEqual(ships);
    call({ name: 'travel', way: 'undo' });
    expect(host.view.game).toMatchObject({ ships, doubts });
  });

  test('goes on following across a reload of the page', () => {
    const { host, call, bases, see } = watched();
    call({ name: 'use-camera', camera: true });
    see(bases.with(1, flown(bases[1], '3B')));
    expect(host.view.game).toMatchObject({ puttingBack: false, prompt: { kind: 'action' } });
  });

  test('in Assist gives one more round to players who were planning when time ran out', () => {
    const { host, bases, see } = watched({ mode: 'assist', minutes: 1 });
    const moved = bases.map((base) => flown(base, '2F'));
    see(moved);
    const [start, now] = [performance.now(), vi.spyOn(performance, 'now')];
    for (let second = 1; second < 70; second++) {
      now.mockReturnValue(start + 1000 * second);
      see(moved);
    }
    expect(host.view.game).toMatchObject({ phase: 'combat', lastRound: null });
    see(moved.with(1, flown(moved[1], '2F')));
    see(moved.with(1, flown(moved[1], '2F')));
    expect(host.view.game).toMatchObject({ round: 2, lastRound: 2, result: null });
  });
});
