import fc from 'fast-check';
import { expect, test } from 'vitest';
import { basesOverlap, footprint } from '../../../shared/geometry/base';
import { devicePose, pieceOutline } from '../../../shared/geometry/pieces';
import { matCentre } from '../../../shared/geometry/play-area';
import { boxOf, gap, intersects, rectangle } from '../../../shared/geometry/polygon';
import { ORIGIN } from '../../../shared/geometry/pose';
import { anyBase, ship } from '../../support/tables';

const extent = (parts) => {
  const { minX, minY, maxX, maxY } = boxOf(parts.flat());
  return [maxX - minX, maxY - minY].map((mm) => Number(mm.toFixed(2)));
};

test('bases are 3.5 longer over their guides', () => {
  expect(['small', 'medium', 'large'].map((size) => extent(footprint(ship(0, 0, 0, size))))).toEqual([
    [40, 43.5],
    [60, 63.5],
    [80, 83.5],
  ]);
});

test('flush bases do not overlap', () => {
  expect([40, 39.99].map((x) => basesOverlap(ship(0, 0), ship(x, 0)))).toEqual([false, true]);
  expect([41.75, 41.7].map((y) => basesOverlap(ship(0, 0), ship(0, y, 90)))).toEqual([false, true]);
});

test('the quick overlap test agrees with the general one on polygons', () => {
  fc.assert(
    fc.property(anyBase(0, 90), anyBase(0, 90), (a, b) => {
      expect(basesOverlap(a, b)).toBe(
        footprint(a).some((part) => footprint(b).some((other) => intersects(part, other))),
      );
    }),
    { numRuns: 2000 },
  );
});

test('the hollow of a concave outline is outside it', () => {
  const horseshoe = [
    [0, 0],
    [30, 0],
    [30, 30],
    [20, 30],
    [20, 10],
    [10, 10],
    [10, 30],
    [0, 30],
  ].map(([x, y]) => ({ x, y }));
  expect(gap(horseshoe, rectangle(13, 15, 18, 40))).toBe(2);
  expect(intersects(horseshoe, rectangle(2, 2, 4, 4))).toBe(true);
});

test.each([
  ['objective', 36, 36],
  ['bomb', 31, 32.5],
  ['proximityMine', 68, 68],
  ['clusterMines', 123, 42],
  ['connerNet', 44, 81],
])('the %s measures %d × %d', (piece, width, length) => {
  expect(extent(pieceOutline(piece, ORIGIN))).toEqual([width, length]);
});

test('a device lies one template from the base, behind it or ahead', () => {
  const boxAfter = (way) => boxOf(pieceOutline('bomb', devicePose(ship(0, 0, 0, 'large'), 'bomb', way)).flat());
  expect(boxAfter('drop').maxY).toBeCloseTo(-80);
  expect(boxAfter('launch').minY).toBeCloseTo(80);
});

test('the scenarios’ centre is the true one', () => expect(matCentre(914.4)).toEqual({ x: 457.2, y: 457.2 }));
