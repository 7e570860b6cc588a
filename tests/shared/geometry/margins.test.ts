import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partInArc } from '../../../shared/geometry/arcs';
import { square } from '../../../shared/geometry/base';
import { againstBase, againstEdge, arcMargin, obstructionMargin, rangeMargin } from '../../../shared/geometry/margins';
import { add } from '../../../shared/geometry/point';
import { rectangle } from '../../../shared/geometry/polygon';
import { polar } from '../../../shared/geometry/pose';
import '../../support/seeded';

const small = (x, y, heading = 0) => ({ x, y, heading, size: 'small' });

test('a range’s margin is to the nearest border, and contact is one only in Second Edition', () => {
  expect([rangeMargin(97), rangeMargin(204), rangeMargin(3), rangeMargin(3, true)]).toEqual([3, 4, 97, 3]);
});

test('an obstruction’s margin is the gap, or how deep the deepest obstacle reaches across the line', () => {
  const shot = { line: [small(0, 0), small(0, 200)] };
  const marginOf = (...lefts) =>
    obstructionMargin(
      shot,
      lefts.map((left) => ({ outline: rectangle(left, 80, left + 40, 120) })),
    );
  expect([marginOf(4, 9), marginOf(-3), marginOf(-3, -6, 1)]).toEqual([4, expect.closeTo(3, 0), expect.closeTo(6, 0)]);
});

test('bases count with their guides, against each other and the edge', () => {
  const margins = [
    againstBase(small(0, 0), small(0, 45)),
    againstBase(small(0, 0), small(39, 0)),
    againstEdge(small(100, 21), 900),
  ];
  expect(margins.map(({ hit, margin }) => [hit, margin()])).toEqual([
    [false, 1.5],
    [true, expect.closeTo(1)],
    [true, 0.75],
  ]);
});

test('a shift of less than the arc’s margin never changes the call, and one of a little more can', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(between(25, 65), between(90, 300), between(0, 90), (bearing, mm, heading) => {
      const [from, to] = [small(0, 0), { ...small(0, 0, heading), ...polar(bearing, mm) }];
      const isInArc = (by) => partInArc(from, 'front', 'first', square({ ...to, ...add(to, by) })).length > 0;
      const margin = arcMargin(from, to, 'front', 'first');
      const flips = (shift) =>
        Array.from({ length: 72 }, (_, step) => polar(5 * step, shift)).some(
          (by) => isInArc(by) !== isInArc({ x: 0, y: 0 }),
        );
      if (margin > 0.5 && margin < 100)
        expect([flips(0.95 * margin - 0.15), flips(1.02 * margin + 0.1)]).toEqual([false, true]);
    }),
  );
});
