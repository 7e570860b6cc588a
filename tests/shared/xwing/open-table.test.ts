import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rectangle } from '../../../shared/geometry/polygon';
import { track } from '../../../shared/xwing/follow/track';
import { applyCommand, tableCommandSchema } from '../../../shared/xwing/open-table/commands';
import { EMPTY_TABLE, openTableSchema } from '../../../shared/xwing/open-table/state';
import { anyBase, anyPose } from '../../support/tables';

const base = (x, y, heading = 0, size = 'small') => ({ x, y, heading, size, errorMm: 1.2, errorDeg: 0.6 });
const outline = (x, y, width = 40) => ({ outline: rectangle(x, y, x + width, y + 40), errorMm: 3 });
const sight = (ships, obstacles = []) => ({ kind: 'sight', source: 'camera', ships, obstacles });
const thrice = (command) => [command, command, command];

function after(...commands) {
  return [{ kind: 'look-through', source: 'camera', mat: 914.4 }, ...commands].reduce((table, command) => {
    const outcome = applyCommand(table, tableCommandSchema.parse(command));
    if (!outcome.ok) throw new Error(outcome.problem);
    return outcome.value;
  }, EMPTY_TABLE);
}

describe('following the camera', () => {
  const named = [sight([base(100, 100), base(300, 100)]), { kind: 'describe-ship', id: '1', type: 'xwing' }];

  test('a ship keeps its type when it is moved', () => {
    expect(after(...named, sight([base(300, 100), base(152, 226, 45)])).ships).toMatchObject([
      { id: '1', type: 'xwing', x: 152 },
      { id: '2', x: 300 },
    ]);
  });

  test('of two ships that are both missing, the one whose template fits has moved, not the nearer', () => {
    const table = after(sight([base(100, 100), base(130, 260)]), sight([base(100, 300)]));
    expect(table.ships).toMatchObject([
      { id: '1', y: 300, misses: 0 },
      { id: '2', y: 260, misses: 1 },
    ]);
  });

  test('a ship goes by its insert’s number, and is known by it after any move', () => {
    const marked = (x, y, insert) => ({ ...base(x, y), insert });
    const before = sight([base(100, 100), marked(300, 100, 1), marked(500, 100, 7)]);
    const { ships } = after(before, sight([base(100, 100), marked(300, 220, 7), marked(500, 220, 1)]));
    expect(ships.map(({ number, x }) => [number, x])).toEqual([
      [1, 500],
      [7, 300],
      [2, 100],
    ]);
  });

  test('a small ship under a large one’s miniature is not dropped', () => {
    const large = (y) => base(100, y, 0, 'large');
    expect(after(sight([base(100, 300), large(60)]), ...thrice(sight([large(220)]))).ships).toHaveLength(2);
  });

  test('jitter changes nothing', () => {
    expect(after(...named, sight([base(100.1, 100, 0.05), base(300, 99.9)]))).toEqual(after(...named));
  });

  test('out of sight, a named ship stays and an unnamed one is dropped', () => {
    expect(after(...named, sight([])).ships).toHaveLength(2);
    expect(after(...named, ...thrice(sight([]))).ships).toMatchObject([{ type: 'xwing', x: 100, misses: 3 }]);
  });

  test('a late picture from another source is ignored, and a new source starts afresh', () => {
    expect(after({ ...sight([base(1, 1)]), source: 'other' }).ships).toEqual([]);
    expect(after(...named, { kind: 'look-through', source: 'other', mat: 900 })).toMatchObject({ ships: [], mat: 900 });
    expect(after(...named, { kind: 'look-through', source: null, mat: 914.4 }).ships).toHaveLength(2);
  });

  test('an obstacle keeps its outline under a ship, follows a move, and goes when it is taken away', () => {
    const start = sight([], [outline(400, 400)]);
    expect(after(start, ...thrice(sight([base(450, 400)], [outline(400, 400, 20)]))).obstacles).toMatchObject([
      outline(400, 400),
    ]);
    expect(after(start, ...thrice(sight([base(420, 420)]))).obstacles).toHaveLength(1);
    expect(after(start, sight([], [outline(600, 300)])).obstacles).toMatchObject([{ id: '1', ...outline(600, 300) }]);
    expect(after(start, ...thrice(sight([]))).obstacles).toEqual([]);
  });
});

describe('corrections by hand', () => {
  const turned = [sight([base(100, 100)]), { kind: 'move-ship', id: '1', pose: { x: 102, y: 100, heading: 180 } }];

  test('stand while the camera sees the same, even when it flips its mind', () => {
    const table = after(...turned, sight([base(100.5, 100)]), sight([base(100, 100, 90)]));
    expect(table.ships).toMatchObject([{ x: 102, heading: 180, byHand: true }]);
  });

  test('give way when the ship really moves', () => {
    expect(after(...turned, sight([base(100, 20, 180)])).ships).toMatchObject([
      { id: '1', y: 20, byHand: false, errorMm: 1.2 },
    ]);
  });

  test('a corrected size survives a move', () => {
    const table = after(
      sight([base(100, 100)]),
      { kind: 'describe-ship', id: '1', size: 'medium' },
      sight([base(100, 200)]),
    );
    expect(table.ships).toMatchObject([{ id: '1', size: 'medium', y: 200 }]);
  });

  test('an added ship is not doubled once the camera finds it, and never goes missing before', () => {
    const added = { kind: 'add-ship', base: base(105, 100) };
    expect(after(added, ...thrice(sight([]))).ships).toMatchObject([{ misses: 0 }]);
    expect(after(added, sight([base(100, 100)]), sight([base(100, 220)])).ships).toMatchObject([{ id: '1', y: 220 }]);
  });

  test('what was removed stays away until it has really been gone, or the table is cleared', () => {
    const both = sight([base(100, 100)], [outline(400, 400)]);
    const removed = [both, { kind: 'remove', id: '1' }, { kind: 'remove', id: '2' }];
    expect(after(...removed, sight([]), both)).toMatchObject({ ships: [], obstacles: [] });
    expect(after(...removed, ...Array(10).fill(sight([])), both).ships).toHaveLength(1);
    expect(after(...removed, { kind: 'clear' }, both).obstacles).toHaveLength(1);
  });

  test('an outline drawn round an obstacle replaces it for good', () => {
    const [seen, drawn] = [sight([], [outline(400, 400)]), rectangle(390, 390, 450, 450)];
    expect(after(seen, { kind: 'add-obstacle', outline: drawn }, seen).obstacles).toMatchObject([
      { outline: drawn, errorMm: 0 },
    ]);
  });

  test('impossible ones are refused with their cause', () => {
    expect(() => after({ kind: 'remove', id: '9' })).toThrow('pieceGone');
    expect(() => after({ kind: 'add-obstacle', outline: rectangle(0, 0, 2, 2) })).toThrow('outlineTooSmall');
    expect(() => after(...Array(65).fill({ kind: 'add-ship', base: base(1, 1) }))).toThrow('tableFull');
  });
});

test('whatever happens, the table can be stored, and no id or number is used twice', () => {
  const id = fc.integer({ min: 1, max: 8 }).map(String);
  const seenBase = anyBase().map((place) => ({ ...place, errorMm: 1, errorDeg: 1 }));
  const command = fc.oneof(
    fc
      .tuple(
        fc.array(seenBase, { maxLength: 4 }),
        fc.array(
          anyPose().map(({ x, y }) => outline(x, y)),
          { maxLength: 3 },
        ),
      )
      .map((both) => sight(...both)),
    fc.record({ kind: fc.constant('add-ship'), base: anyBase() }),
    fc.record({ kind: fc.constant('move-ship'), id, pose: anyPose() }),
    fc.record({ kind: fc.constant('remove'), id }),
  );
  fc.assert(
    fc.property(fc.array(command, { maxLength: 20, size: 'max' }), (commands) => {
      const table = commands.reduce((state, next) => applyCommand(state, next).value ?? state, after());
      expect(openTableSchema.parse(JSON.parse(JSON.stringify(table)))).toEqual(table);
      expect(new Set([...table.ships, ...table.obstacles].map((piece) => piece.id)).size).toBe(
        table.ships.length + table.obstacles.length,
      );
      expect(new Set(table.ships.map(({ number }) => number)).size).toBe(table.ships.length);
    }),
    { numRuns: 60 },
  );
});

test('a tracked ship keeps its id under an arm and through its move', () => {
  const covered = track(track([], [base(100, 100), base(300, 100)]), [base(300, 100)]);
  expect(covered).toMatchObject([
    { id: 1, y: 100, hidden: true },
    { id: 2, hidden: false },
  ]);
  expect(track(covered, [base(300, 100), base(100, 220), base(600, 600, 0, 'large')])).toMatchObject([
    { id: 1, y: 220, hidden: false },
    { id: 2 },
    { id: 3, size: 'large' },
  ]);
});
