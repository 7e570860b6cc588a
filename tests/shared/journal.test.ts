import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerpt, journalText, readJournal } from '../../shared/journal/journal';
import { XWING } from '../../shared/xwing/xwing-game';
import { fewOrAll } from '../support/effort';
import { entriesOf, journalOf, playedGame } from '../support/saved-games';

const game = playedGame(3, { scenario: 'salvage', players: [{ name: 'Jörg 🚀' }, {}] });
const COUNT = 40;
const bytes = Buffer.from(journalOf(game, COUNT));
const read = (content) => readJournal(XWING, content.toString());
const linesBefore = (at) => bytes.subarray(0, at).filter((byte) => byte === 10).length;
const lineEnds = [...bytes.keys()].filter((at) => bytes[at] === 10);

/** Anywhere, and half the time about the end of a line, where the checksum is. */
const anyByte = fc.oneof(
  fc.nat(bytes.length - 1),
  fc.tuple(fc.constantFrom(...lineEnds), fc.nat(22)).map(([end, back]) => end - back),
);

/** Gives how many entries were read, having checked that they lead to the state that the game had. */
function countTrue({ timeline }) {
  const count = timeline.moments.length;
  expect(timeline.state).toEqual(game.timeline.moments[count - 1].state);
  return count;
}

test('cut at any byte, it opens with every whole line, and says when one was torn', () => {
  fc.assert(
    fc.property(anyByte, (at) => {
      const whole = linesBefore(at + 1);
      const journal = read(bytes.subarray(0, at));
      if (whole < 2) return void expect(journal.ok).toBe(false);
      expect(countTrue(journal.value)).toBe(whole - 1);
      const between = bytes[at] === 10 || bytes[at - 1] === 10;
      expect(journal.value.fault).toEqual(between ? null : { kind: 'torn', line: whole + 1 });
      expect(journal.value.intact).toBe(journalOf(game, whole - 1));
    }),
    { numRuns: fewOrAll(50, 200) },
  );
});

test('with any byte changed, lost or added, it opens up to there, and never as another game', () => {
  const put = fc.oneof(fc.uint8Array({ maxLength: 2 }), fc.constantFrom([10], [48], [57], [34], [125]));
  fc.assert(
    fc.property(anyByte, put, (at, instead) => {
      const journal = read(Buffer.concat([bytes.subarray(0, at), Buffer.from(instead), bytes.subarray(at + 1)]));
      if (!journal.ok) return void expect(linesBefore(at)).toBeLessThan(2);
      const count = countTrue(journal.value);
      expect(count).toBeGreaterThanOrEqual(linesBefore(at) - 1);
      if (count < COUNT) expect(journal.value.fault?.kind).toBe('damaged');
    }),
    { numRuns: fewOrAll(50, 400) },
  );
});

test('a line that is missing or doubled is noticed', () => {
  const lines = bytes.toString().split('\n');
  for (const changed of [lines.toSpliced(9, 1), lines.toSpliced(9, 0, lines[8])])
    expect(read(changed.join('\n')).value.fault).toEqual({ kind: 'damaged', line: 10 });
});

test('an editor’s byte-order mark, line ends and empty lines do no harm', () => {
  const { value } = read(`\uFEFF${bytes.toString().replaceAll('\n', '\r\n\r\n')}`);
  expect([countTrue(value), value.fault]).toEqual([COUNT, null]);
});

test('an excerpt leaves out what was undone, and its notes stay with their moments', () => {
  const [opening, first, second] = entriesOf(game);
  const notes = [1, 2, 3].map((at) => ({ at, note: `on ${at}` }));
  const lines = [opening, first, { travel: 'undo' }, first, second, ...notes];
  const { value } = read(journalText('xwing', { startedAt: null, setup: game.setup }, lines));
  expect(excerpt(value, 2)).toEqual([opening, first, { at: 1, note: 'on 2' }]);
  expect(excerpt(value, 1)).toBeNull();
});
