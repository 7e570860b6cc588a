import { describe, expect, test } from 'vitest';
import { sum, times } from '../../../shared/numbers';
import { fewOrAll } from '../../support/effort';
import { at, match, Match } from '../../support/game';
import { sloppyGame } from '../../support/sloppy/sloppy-game';
import { flown, shifted, Watched } from '../../support/watched';

/** They move in this order: e, x, z. */
const table = () =>
  new Watched(
    match(
      { x: ['bluesquadronnovice', at(0, -300)] },
      { e: ['epsilonsquadronpilot', at(-200, 400, 180)], z: ['zetasquadronpilot', at(200, 400, 180)] },
    ),
  );
const roll = (base) => shifted(base, -80, 5);
const movesOf = ({ game }, name) =>
  game.events.filter((event) => event.kind === 'moved' && event.path && event.ship === game.ids[name]).length;

describe('out of turn', () => {
  test('a ship is followed at once, flagged, and does not fly a second time', () => {
    const watched = table();
    watched.move({ x: '2F' });
    expect([watched.game.asking, watched.game.ship('x').breach, watched.notes.misplaced]).toEqual([
      'x action',
      'early',
      [],
    ]);
    watched.move({ e: '2F' });
    watched.game.choose('evade');
    expect([watched.game.asking, watched.game.ship('x').breach, movesOf(watched, 'x')]).toEqual([
      'z maneuver',
      null,
      1,
    ]);
  });

  test('it is taken back when the ship is, with all that was assumed for it', () => {
    const watched = table();
    watched.move({ e: '2F' });
    const home = watched.bases.z;
    watched.move({ z: '3F' });
    watched.move({ z: () => home });
    expect([watched.game.asking, watched.game.ship('e').tokens, movesOf(watched, 'z')]).toEqual(['e action', {}, 0]);
  });

  test('one that no move fits, and is left there, has had its maneuver', () => {
    const watched = table();
    watched.move({ x: (base) => shifted(base, 33, 140, 20) });
    watched.game.correct('position', 'x', { pose: watched.notes.misplaced[0].seen, flown: true });
    watched.move({ e: '2F' });
    expect(watched.game.choose('focus').asking).toBe('x action');
  });

  test('the late ship keeps its action', () => {
    const watched = table();
    watched.move({ x: '2F' });
    watched.move({ e: '2F' });
    expect(watched.move({ e: roll })).toEqual(['camera barrelRoll/left1']);
    expect([watched.game.ship('e').tokens, watched.notes.misplaced]).toEqual([{}, []]);
  });

  test('a barrel roll after the next ship has moved takes the place of the focus that was assumed', () => {
    const watched = table();
    watched.move({ e: '2F' });
    watched.move({ x: '2F' });
    watched.game.choose('focus');
    watched.move({ e: roll });
    const { game, notes } = watched;
    expect([game.ship('e').tokens, game.ship('x').tokens, game.asking, notes.misplaced]).toEqual([
      {},
      { focus: 1 },
      'z maneuver',
      [],
    ]);
  });
});

test('an assumed focus becomes another action with one tap', () => {
  const watched = table();
  watched.move({ e: '2F', x: '2F' });
  watched.answer(
    0,
    watched.doubts[0].answers.findIndex(([{ term }]) => term === 'evade'),
  );
  expect([watched.game.ship('e').tokens, watched.game.asking]).toEqual([{ evade: 1 }, 'x action']);
});

test('a stressed ship’s red maneuver is named as that, and becomes a white straight 2 when it is put right', () => {
  const watched = table();
  watched.game.give('x', 'stress');
  watched.move({ e: '2F' });
  const start = watched.bases.x;
  watched.move({ x: '4K' });
  expect([watched.game.ship('x').breach, watched.notes.misplaced]).toEqual(['flouted', []]);
  watched.move({ x: () => flown(start, '2F') });
  expect(watched.game.ship('x')).toMatchObject({ breach: null, flown: '2FW', tokens: { stress: 1 } });
});

describe('a straight 1 and a boost', () => {
  const stressed = () => {
    const watched = table();
    watched.game.give('x', 'stress');
    watched.move({ e: '2F' });
    watched.game.choose('focus');
    return watched;
  };

  test('are told from a straight 3 by what was seen between them', () => {
    const watched = stressed();
    expect([...watched.move({ x: '1F' }), ...watched.move({ x: '1F' })]).toEqual(['camera 1FG', 'camera boost/1F']);
  });

  test('under one hand are one tap away', () => {
    const watched = stressed();
    expect(watched.move({ x: ['1F', '1F'] })).toEqual(['camera 3FG']);
    watched.answer(0, 1);
    expect([watched.game.ship('x').flown, watched.game.asking]).toEqual(['1FG', 'z maneuver']);
  });
});

test('a ship that flies on from where it was nudged to is on its template', () => {
  const watched = table();
  watched.move({ e: (base) => shifted(base, 15, 0, 12) });
  expect(watched.move({ e: '4F' })).toEqual(['camera done', 'camera 4FW']);
  expect(watched.game.ship('e').belongs).toBeNull();
});

test('a ship that is slid after its deployment stays that ship', () => {
  const squads = [{ x: ['bluesquadronnovice'] }, { e: ['epsilonsquadronpilot'], f: ['epsilonsquadronpilot'] }];
  const watched = new Watched(new Match(squads).answer('0', 'pass', 'north'));
  watched.move({ e: () => ({ x: 400, y: 860, heading: 180, size: 'small' }) });
  expect(watched.move({ e: (base) => shifted(base, 70, 0) })).toEqual([]);
  expect(watched.game.state.ships.slice(1)).toMatchObject([{ x: 330 }, { status: 'reserve' }]);
});

// `npm run bench -- sloppy` plays 500.
test.each(['assist', 'referee'])(
  'sloppy players are followed in %s without a silent error or an undo',
  (mode) => {
    const games = times(fewOrAll(1, 40), (seed) => sloppyGame(mode, seed));
    for (const { lapse, story } of games) expect(lapse, story.slice(-30).join('\n')).toBeUndefined();
    const total = (name) => sum(games.map((game) => game[name]));
    expect(total('moves')).toBeGreaterThan(10 * games.length);
    if (games.length > 1) expect(total('questions') + total('rulings')).toBeLessThanOrEqual(total('moves') / 10);
  },
  400_000,
);

test.each([
  ['Director Krennic gives a shield at set-up', 'assist', 44],
  ['a miniature falls onto a hidden base', 'assist', 132],
  ['a cache is jettisoned for a ship that has fled', 'assist', 231],
  ['Lightning Reflexes are tapped before the ship is turned', 'referee', 399],
  ['a ship that seemed blocked has only waited for room', 'referee', 99],
  ['Night Beast bumps with a white maneuver where a green one would too', 'referee', 100],
])('sloppy players are followed when %s', (_, mode, seed) => {
  expect(sloppyGame(mode, seed).lapse).toBeUndefined();
});
