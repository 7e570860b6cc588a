import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAT_MM } from '../../../shared/geometry/play-area';
import { centroid } from '../../../shared/geometry/polygon';
import { ORIGIN } from '../../../shared/geometry/pose';
import { Random } from '../../../shared/random';
import { obstacleFault, obstacleNear, rockOutline } from '../../../shared/xwing/engine/setup/placement';

const rock = (seed, at = ORIGIN) => rockOutline(new Random(seed), at);
const FIELD = {
  obstacles: [{ id: 'first', outline: rock(1, { x: 457, y: 457, heading: 0 }), errorMm: 0 }],
  markers: [],
  setup: { mat: MAT_MM },
};
const faultOf = (click, seed) => obstacleFault(FIELD, { outline: obstacleNear(FIELD, click, rock(seed)), errorMm: 0 });

test('a click just inside the legal area puts a whole obstacle there', () => {
  fc.assert(
    fc.property(fc.integer({ min: 202, max: 712 }), fc.nat(), (x, seed) => {
      expect(faultOf({ x, y: 202 }, seed)).toBeUndefined();
      expect(centroid(obstacleNear(FIELD, { x, y: 202 }, rock(seed))).y).toBeLessThan(260);
    }),
  );
  expect(faultOf({ x: 457, y: 597 }, 2)).toBeUndefined();
});

test('a click outside it is refused with its reason', () => {
  expect([faultOf({ x: 457, y: 195 }, 2), faultOf({ x: 457, y: 560 }, 2)]).toEqual([
    { code: 'tooNearEdge' },
    { code: 'tooNearObstacle' },
  ]);
});
