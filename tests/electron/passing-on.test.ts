import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { newTable } from '../../shared/protocol/callers';
import { DEFAULT_HOUSE_RULES } from '../../shared/prsks/house-rules';
import { Random } from '../../shared/random';
import { joinJournals, readSavedGame, toPassOn } from '../../shared/saved-game';
import { RandomPlayer } from '../../shared/xwing/players/random/random-player';
import { playToEnd } from '../../shared/xwing/players/random/simulate';
import { recordingOf } from '../../shared/xwing/replay/recording';
import { newGame } from '../support/catalogue';
import { fewOrAll } from '../support/effort';
import { launch } from '../support/host';
import { journalOf, playedGame, storeGame } from '../support/saved-games';

const play = (command) => ({ name: 'play', command });
const journalIn = (file) => strFromU8(unzipSync(file)['journal.jsonl']);
const note = (id, at, text, seen = '') => ({ name: 'write-note', id, at, note: text, seen });
const send = async (from, id, to, more = '') =>
  (await to.post('/games', await from.get(`/games?id=${id}${more}`))).value;
const seedIn = (journal) => JSON.parse(journal.split('\n')[0]).setup.seed;

describe('the file of an unfinished game', () => {
  async function planned() {
    const home = await launch();
    const game = newGame([['rookiepilot'], ['academypilot']], { dials: 'app' });
    home.call(
      { name: 'start-game', game, camera: false },
      ...['0', 'pass', 'north', 'line-up'].map((option) => play({ kind: 'choose', option })),
    );
    home.call(play({ kind: 'correct', correction: { tool: 'deal', ship: 'ship2', faceup: false } }));
    home.call(
      play({ kind: 'set-dial', ship: 'ship2', code: '5FW' }),
      { name: 'travel', way: 'undo' },
      play({ kind: 'set-dial', ship: 'ship2', code: '3KR' }),
    );
    const { id } = home.host.view.game;
    return { home, id, stored: readFileSync(home.host.gameFiles.pathOf(id), 'utf8') };
  }

  test('holds no dial, undone or not, no facedown card and no seed, and gets dice of its own', async () => {
    const [{ home, id, stored }, away] = [await planned(), await launch()];
    const [, ...lines] = journalIn(await home.get(`/games?id=${id}`)).split('\n');
    for (const secret of ['5FW', '3KR', 'damage/'])
      expect([secret, stored.includes(secret), lines.join().includes(secret)]).toEqual([secret, true, false]);
    expect(seedIn(journalIn(await home.get(`/games?id=${id}`)))).toBe(0);
    const there = readFileSync(away.host.gameFiles.pathOf((await send(home, id, away)).id), 'utf8');
    expect([0, seedIn(stored)]).not.toContain(seedIn(there));
  });

  test('has them all when asked, and then completes a copy without them', async () => {
    const [{ home, id, stored }, away] = [await planned(), await launch()];
    await send(home, id, away);
    const whole = await send(home, id, away, '&secrets');
    expect([Object.keys(away.list()), readFileSync(away.host.gameFiles.pathOf(whole.id), 'utf8')]).toEqual([
      [whole.id],
      stored,
    ]);
  });

  test.each(fewOrAll([1], [1, 2, 3, 4]))(
    'looks the same, plays to its end and joins its original, wherever game %i was left',
    (seed) => {
      const game = playedGame(seed, {
        scenario: seed % 2 ? 'salvage' : undefined,
        dials: 'app',
        damageCards: 'virtual',
      });
      for (const share of [0.1, 0.35, 0.6, 0.85]) {
        const stored = journalOf(game, Math.floor(share * game.timeline.moments.length));
        const passed = toPassOn(readSavedGame(stored).value);
        const [here, there] = [stored, passed].map((text) => readSavedGame(text).value);
        expect(recordingOf(there)).toEqual(recordingOf(here));
        expect(joinJournals(stored, passed)).toBe(stored);
        playToEnd(there.timeline, new RandomPlayer(new Random(seed), false));
      }
    },
  );

  test('of the card game holds no hand and no deck, and can only be watched', async () => {
    const [home, away] = [await launch(), await launch()];
    const players = ['guard', 'raiders'].map((deck) => ({ name: '', deckId: `practice:${deck}-deck` }));
    home.call({
      name: 'start-card-game',
      game: { hands: 'app', actionCards: 'app', house: DEFAULT_HOUSE_RULES, language: 'en', players },
    });
    const { id } = home.host.view.cardGame;
    expect(journalIn(await home.get(`/games?id=${id}`)).replaceAll(/practice:\w+-deck/g, '')).not.toMatch(
      /practice:|secret-card/,
    );
    const there = (await send(home, id, away)).id;
    expect(away.call({ name: 'read-game', id: there })).toEqual(home.call({ name: 'read-game', id }));
    for (const at of [undefined, 0])
      expect(away.host.handle(newTable(), { name: 'open-game', id: there, at, camera: false }).problem.code).toBe(
        'handsWithheld',
      );
    await send(home, id, away, '&secrets');
    away.call({ name: 'open-game', id: there, camera: false });
  });
});

test.each([
  ['finished', Infinity],
  ['unfinished', 40],
])('a %s game that goes to a friend and back stays one game, with the notes of both', async (_, entries) => {
  const [home, away] = [await launch(), await launch()];
  storeGame(home.folder, 'renamed', journalOf(playedGame(5), entries));
  home.call(note('renamed', 2, 'Draft'));
  const there = (await send(home, 'renamed', away)).id;
  home.call(note('renamed', 0, 'From home'), note('renamed', 1, 'Mine'));
  away.call(note(there, 1, 'Yours'), note(there, 2, 'Better', 'Draft'));
  for (const time of [1, 2])
    expect([time, await send(away, there, home)]).toEqual([time, { id: 'renamed', doubled: false }]);
  await send(home, 'renamed', away);
  const notes = (app, id) =>
    app.call({ name: 'read-game', id }).value.recording.entries.flatMap((entry) => entry.note ?? []);
  for (const [app, id] of [
    [home, 'renamed'],
    [away, there],
  ])
    expect([Object.keys(app.list()), notes(app, id)]).toEqual([[id], ['From home', 'Mine\n\nYours', 'Better']]);
});
