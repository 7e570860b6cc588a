import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONFLICT, freeName, merge, without } from '../../shared/merge';

const list = fc.array(fc.nat(4), { maxLength: 6 });
const value = fc.record({ name: fc.constantFrom('a', 'b', 'c'), items: list });

test('a change by one side alone, or the same by both, is taken as it is', () => {
  fc.assert(
    fc.property(value, value, (seen, changed) => {
      for (const both of [merge(seen, changed, seen), merge(seen, seen, changed), merge(seen, changed, changed)])
        expect(both).toEqual(changed);
    }),
  );
});

test('a merge loses nothing that either side has added, and invents nothing', () => {
  fc.assert(
    fc.property(list, list, list, (seen, mine, stored) => {
      const both = merge(seen, mine, stored);
      fc.pre(both !== CONFLICT);
      for (const side of [mine, stored]) expect(without(without(side, seen), both)).toEqual([]);
      expect(without(both, [...mine, ...stored])).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['two names', { name: 'a' }, { name: 'b' }, { name: 'c' }],
  ['two edits of one item', [{ at: 1 }], [{ at: 2 }], [{ at: 3 }]],
  ['an edit and a removal of one item', [{ at: 1 }], [{ at: 2 }], []],
  ['two values where the writer saw none', undefined, [1], [2]],
])('%s clash', (_, seen, mine, stored) => expect(merge(seen, mine, stored)).toBe(CONFLICT));

test('a free name keeps to its length', () => {
  expect(freeName('Rebels', (name) => ['Rebels', 'Reb (2)'].includes(name), 7)).toBe('Reb (3)');
});
