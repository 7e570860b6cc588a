import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arcOutline, ARCS, ownPartOfArc } from '../../../shared/geometry/arcs';
import { measureAttack } from '../../../shared/geometry/attack';
import { basesOverlap, square } from '../../../shared/geometry/base';
import { callAttack, callInArc, callRange } from '../../../shared/geometry/doubt';
import { boxOf, gap } from '../../../shared/geometry/polygon';
import { compose, place, polar } from '../../../shared/geometry/pose';
import { plainRange, rangeBand, rangeOutline } from '../../../shared/geometry/range';
import { anyBase, anyPose, rock, ship, table } from '../../support/tables';

const attacker = ship(0, 0);
const attack = (defender, { arc = 'front', edition = 'first', obstacles = [] } = {}) =>
  measureAttack({ edition, obstacles }, attacker, defender, arc);

test.each([
  [0, 140, 0, 100, 100, 1],
  [0, 140.5, 0, 100.5, 100.5, 2],
  [0, 150, 45, 101.72, 101.72, 2],
  [0, 340, 0, 300, 300, 3],
  [0, 341, 0, 301, 301, 4],
  [110, 100, 0, 92.2, 112.44, 2],
  [190, 190, 0, 212.13, 235.75, 3],
])(
  'a defender at %d, %d, %d° is %d away, with an attack line of %d at range %d',
  (x, y, heading, plain, line, range) => {
    expect(plainRange(attacker, ship(x, y, heading), 'first').distance).toBeCloseTo(plain, 2);
    expect(attack(ship(x, y, heading))).toMatchObject({ distance: expect.closeTo(line, 2), range, obstructed: false });
  },
);

test('Second Edition’s wider arc shortens the line', () => {
  expect(attack(ship(110, 100), { edition: 'second' }).distance).toBeCloseTo(111.89, 2);
  expect(attack(ship(190, 190), { edition: 'second' }).distance).toBeCloseTo(234.77, 2);
  expect(plainRange(attacker, ship(110, 100), 'second').range).toBe(1);
});

test('a defender inside a 90° cone can be out of arc', () => {
  expect(plainRange(attacker, ship(125, 100), 'first').distance).toBeCloseTo(104.04, 2);
  expect(attack(ship(125, 100))).toBeNull();
});

test('Second Edition arcs end at range 3', () => {
  expect(attack(ship(0, 340), { edition: 'second' }).range).toBe(3);
  expect(attack(ship(0, 341), { edition: 'second' })).toBeNull();
});

test.each([
  ['first', 'small', 17.05],
  ['first', 'large', 36.05],
  ['second', 'small', 17.15],
  ['second', 'medium', 26.45],
  ['second', 'large', 35.71],
])('in %s edition the arc of a %s base crosses its front edge at ±%d', (edition, size, x) => {
  const { minX, maxX } = boxOf(ownPartOfArc(ship(0, 0, 0, size), 'front', edition));
  expect([-minX, maxX]).toEqual([expect.closeTo(x, 1.7), expect.closeTo(x, 1.7)]);
});

test.each([
  [0, ['front', 'fullFront', 'bullseye', 'all']],
  [70, ['right', 'fullFront', 'all']],
  [90, ['right', 'fullFront', 'fullRear', 'all']],
  [140, ['rear', 'right', 'fullRear', 'all']],
  [180, ['rear', 'fullRear', 'all']],
  [250, ['left', 'fullRear', 'all']],
  [320, ['front', 'left', 'fullFront', 'all']],
])('a defender at a bearing of %d° is in %j', (bearing, arcs) => {
  const { x, y } = polar(bearing, 250);
  expect(ARCS.filter((arc) => attack(ship(x, y), { arc, edition: 'second' }))).toEqual(arcs);
});

test('the bullseye is 15 wide and ends 300 from the front edge', () => {
  const inBullseye = (x, y) => attack(ship(x, y), { arc: 'bullseye' }) !== null;
  expect([inBullseye(27.4, 200), inBullseye(27.6, 200), inBullseye(0, 339.9), inBullseye(0, 340.1)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('a touching enemy straight ahead is in the front arc and the bullseye, at range 0 only in Second Edition', () => {
  for (const arc of ['front', 'bullseye']) {
    expect(attack(ship(0, 43.5, 180), { arc, edition: 'second' })).toMatchObject({
      range: 0,
      distance: expect.closeTo(3.5),
    });
    expect(attack(ship(0, 43.5, 180), { arc })).toMatchObject({ range: 1 });
    expect(attack(ship(0, 39, 180), { arc })).toMatchObject({ range: 1, distance: 0 });
  }
  expect(plainRange(attacker, ship(0, 43.6), 'second').range).toBe(1);
});

describe('obstruction between parallel edges', () => {
  const across = (...spans) => attack(ship(0, 140), { obstacles: spans.map(([from, to]) => rock(from, 60, to, 70)) });

  test('the band of equal lines reaches to ±17.05', () => {
    expect(across([-17.06, 17.06]).obstructed).toBe(true);
    expect(across([-17.06, 17.04]).obstructed).toBe(false);
    expect(across([-17.04, 17.06]).obstructed).toBe(false);
  });

  test('the attacker finds a gap between the band’s blocked ends', () => {
    const { obstructed, line } = across([-30, 5], [6, 30]);
    expect(obstructed).toBe(false);
    expect(line).toEqual([
      { x: expect.closeTo(5.5), y: expect.closeTo(20) },
      { x: expect.closeTo(5.5), y: expect.closeTo(120) },
    ]);
  });

  test('two obstacles can close the band together, both ways', () => {
    const obstacles = [rock(-30, 40, 2, 50), rock(-2, 80, 30, 90)];
    const defender = ship(0, 140, 180);
    expect(attack(defender, { obstacles }).obstructed).toBe(true);
    expect(measureAttack(table([], obstacles), defender, attacker, 'front').obstructed).toBe(true);
  });

  test('a longer line may not be chosen to avoid an obstacle', () => {
    expect(attack(ship(0, 150, 45), { obstacles: [rock(-1, 60, 1, 62)] }).obstructed).toBe(true);
  });
});

test('a boundary belongs to the lower band, and bands count on past 3', () => {
  expect([0, 100, 100.001, 200, 300, 300.001, 650].map(rangeBand)).toEqual([1, 1, 2, 2, 3, 4, 7]);
});

test('drawn bands are true offsets of the base, and drawn arcs stay inside them', () => {
  fc.assert(
    fc.property(anyBase(), fc.constantFrom(100, 200, 300), fc.constantFrom(...ARCS), (base, mm, arc) => {
      for (const point of rangeOutline(base, mm)) expect(gap(square(base), [point])).toBeCloseTo(mm, 6);
      expect(Math.max(...arcOutline(base, arc, 'second', mm).map((point) => gap(square(base), [point])))).toBeCloseTo(
        mm,
        0,
      );
    }),
    { numRuns: 40 },
  );
});

test('an attack is never shorter than the plain range, and is the same wherever the table is turned', () => {
  fc.assert(
    fc.property(anyBase(), anyBase(), anyPose(), fc.constantFrom(...ARCS), (from, to, frame, arc) => {
      fc.pre(!basesOverlap(from, to));
      const obstacle = rock(420, 420, 470, 480);
      const here = measureAttack(table([], [obstacle]), from, to, arc);
      const [movedFrom, movedTo] = [from, to].map((base) => ({ ...base, ...compose(frame, base) }));
      const there = measureAttack(table([], [{ outline: place(frame, obstacle.outline) }]), movedFrom, movedTo, arc);
      expect(there).toEqual(here && { ...here, line: expect.anything(), distance: expect.closeTo(here.distance, 6) });
      if (here) expect(here.distance).toBeGreaterThan(plainRange(from, to, 'first').distance - 1e-6);
    }),
  );
});

describe('calls under doubt', () => {
  const seen = (x, y, errorMm = 1, errorDeg = 0.5) => ({ ...ship(x, y), errorMm, errorDeg });

  test('a range within the bounds of a boundary is too close, unless both ships were placed by hand', () => {
    expect([137, 139.5, 141, 143].map((y) => callRange(seen(0, 0), seen(0, y), 'first').range)).toEqual([
      1,
      null,
      null,
      2,
    ]);
    expect(callRange(seen(0, 0, 0, 0), seen(0, 139.99, 0, 0), 'first').range).toBe(1);
  });

  test('contact cannot be seen, so range 0 is the players’ to call', () => {
    expect([43, 50].map((y) => callRange(seen(0, 0), seen(0, y), 'second').range)).toEqual([null, 1]);
  });

  test('the doubt about an arc widens with distance', () => {
    const justOutside = (y) => seen(20 + (y + 20) * Math.tan((40.45 * Math.PI) / 180) + 5, y);
    expect([60, 400].map((y) => callInArc(seen(0, 0), justOutside(y), 'front', 'first'))).toEqual([false, null]);
  });

  test('an obstacle that may or may not reach the line leaves only the obstruction open', () => {
    const defender = { ...seen(0, 200), heading: 45 };
    const past = (left) =>
      callAttack(
        { edition: 'first', obstacles: [{ ...rock(left, 90, 40, 110), errorMm: 3 }] },
        seen(0, 0),
        defender,
        'front',
      );
    expect([-15, 2, 15].map((left) => past(left).obstructed)).toEqual([true, null, false]);
    expect(past(2)).toMatchObject({ inArc: true, range: 2 });
  });

  test('a doubtful scale makes long ranges too close, and leaves short ones and arcs alone', () => {
    const at = (y, scaleError) => ({ ...ship(0, y), errorMm: 1, errorDeg: 0.3, scaleError });
    const calls = (y, scaleError) => {
      const [from, to] = [at(0, scaleError), at(y, scaleError)];
      const { range, inArc } = callAttack({ edition: 'second', obstacles: [] }, from, to, 'front') ?? {};
      return [callRange(from, to, 'second').range, range, inArc];
    };
    expect([calls(236, 0), calls(236, 0.02), calls(136, 0.02)]).toEqual([
      [2, 2, true],
      [null, null, true],
      [1, 1, true],
    ]);
    expect([calls(344, 0)[2], calls(344, 0.02)[2]]).toEqual([undefined, null]);
  });

  test('a definite attack range holds for true poses well inside the bounds, in any arc', () => {
    const near = fc.tuple(anyPose(-260, 260), fc.constantFrom('small', 'medium', 'large'));
    fc.assert(
      fc.property(near, anyPose(-1, 1), fc.constantFrom(...ARCS), ([pose, size], error, arc) => {
        const truth = { ...pose, size };
        const from = { ...attacker, heading: 0.3 * error.x, errorMm: 2, errorDeg: 0.5 };
        const to = { ...truth, x: truth.x + error.x, y: truth.y + error.y, errorMm: 2, errorDeg: 0.5 };
        const call = callAttack({ edition: 'first', obstacles: [] }, from, to, arc);
        if (call?.inArc) expect([null, attack(truth, { arc }).range]).toContain(call.range);
      }),
      { numRuns: 3000 },
    );
  });

  test('a definite call holds for true poses well inside the bounds', () => {
    fc.assert(
      fc.property(anyBase(), anyBase(), anyPose(-1, 1), (from, to, error) => {
        const measured = [from, { ...to, x: to.x + error.x, y: to.y + error.y }].map((base) => ({
          ...base,
          errorMm: 2,
          errorDeg: 0.5,
        }));
        expect([null, plainRange(from, to, 'first').range]).toContain(callRange(...measured, 'first').range);
        expect([null, measureAttack(table(), from, to, 'front') !== null]).toContain(
          callInArc(...measured, 'front', 'first'),
        );
      }),
      { numRuns: 1000 },
    );
  });
});
