import { expect, test } from 'vitest';
import { clearance, fromEdge } from '../../../shared/geometry/play-area';
import { parseMat } from '../../../shared/geometry/schemas';
import { Random } from '../../../shared/random';
import { readSavedGame } from '../../../shared/saved-game';
import { RandomPlayer } from '../../../shared/xwing/players/random/random-player';
import { playOut } from '../../../shared/xwing/players/random/simulate';
import { journalOf, playedGame } from '../../support/saved-games';

test.each([
  ['914,4', 914.4],
  ['1219 x 914', [1219, 914]],
  ['900×900', 900],
  ['36x48', undefined],
  ['900x', undefined],
  ['900x900x900', undefined],
])('a mat typed as %j', (typed, mat) => expect(parseMat(typed)).toEqual(mat));

test.each([
  ['salvage', [1828.8, 914.4]],
  [undefined, [914.4, 1219.2]],
])('a game (%s) on a mat of %j is set up along its own edges, ends, and is stored', (scenario, mat) => {
  const game = playOut(
    { ...playedGame(3, { scenario, roundLimit: 2 }).setup, mat },
    new RandomPlayer(new Random(3), false),
  );
  const { ships, edges, obstacles } = game.timeline.moments.find(({ state }) => state.round === 1).state;
  const flying = ships.filter(({ status }) => status === 'flying');
  expect([flying.length > 1, obstacles.length > 0]).toEqual([true, true]);
  for (const ship of flying) expect(fromEdge(ship, edges[ship.seat], mat)).toBeLessThan(100);
  for (const { outline } of obstacles)
    expect(Math.min(...outline.map((at) => clearance(at, mat)))).toBeGreaterThan(200);
  const { state } = readSavedGame(journalOf(game)).value.timeline;
  expect([state.setup.mat, state.result !== null]).toEqual([mat, true]);
});
