import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BASE_EDGE_MM, BASE_SIZES, basesOverlap, square } from '../../../shared/geometry/base';
import { DIAL_MOVES } from '../../../shared/geometry/dial';
import { courseOf, endPose, fly, tallonShifts } from '../../../shared/geometry/maneuver';
import { area, gap, intersects } from '../../../shared/geometry/polygon';
import { inContact } from '../../../shared/geometry/range';
import { template, templateOutline } from '../../../shared/geometry/template';
import { anyBase, expectPose, move, rock, ship, table } from '../../support/tables';

test.each([
  ['straight', [40, 80, 120, 160, 200]],
  ['bank', [62.83, 102.1, 141.37]],
  ['turn', [54.98, 98.17, 141.37]],
])('%s templates are 20 wide and as long as %j', (shape, lengths) => {
  lengths.forEach((length, index) => {
    expect(template(shape, index + 1).length).toBeCloseTo(length, 2);
    expect(area(templateOutline(template(shape, index + 1))) / length).toBeCloseTo(20, 2);
  });
});

describe.each([
  ['1F', 0, [0, 80], [0, 100], [0, 120]],
  ['2F', 0, [0, 120], [0, 140], [0, 160]],
  ['3F', 0, [0, 160], [0, 180], [0, 200]],
  ['4F', 0, [0, 200], [0, 220], [0, 240]],
  ['5F', 0, [0, 240], [0, 260], [0, 280]],
  ['1N', 45, [37.57, 90.71], [44.64, 107.78], [51.72, 124.85]],
  ['2N', 45, [52.22, 126.07], [59.29, 143.14], [66.36, 160.21]],
  ['3N', 45, [66.86, 161.42], [73.93, 178.49], [81.01, 195.56]],
  ['1Y', 90, [55, 55], [65, 65], [75, 75]],
  ['2Y', 90, [82.5, 82.5], [92.5, 92.5], [102.5, 102.5]],
  ['3Y', 90, [110, 110], [120, 120], [130, 130]],
])('the template of %s', (code, heading, ...ends) => {
  test.each(BASE_SIZES)('with a %s base, in every way that it is used', (size) => {
    const [x, y] = ends[BASE_SIZES.indexOf(size)];
    const end = (bearing, shift) => endPose(ship(0, 0, 0, size), move(code[0] + bearing), shift);
    const slip = (kind) => endPose(ship(0, 0, 0, size), { kind, speed: Number(code[0]), side: -1 });
    expectPose(end(code[1]), x, y, heading);
    if (code[1] === 'F') {
      expectPose(end('K'), 0, y, 180);
      expectPose(end('S'), 0, -y, 0);
    } else if (code[1] === 'N') {
      expectPose(end('B'), -x, y, -45);
      expectPose(end('P'), x, y, 225);
      expectPose(end('L'), -x, y, 135);
      expectPose(end('D'), x, -y, -45);
      expectPose(end('A'), -x, -y, 45);
      expectPose(slip('bankSideslip'), y, x, -45);
    } else {
      expectPose(end('T'), -x, y, -90);
      expectPose(end('R', 10), x, y + 10, 180);
      expectPose(end('E', -10), -x, y - 10, 180);
      expectPose(slip('turnSideslip'), y, x, -90);
    }
  });
});

test('a stationary maneuver stays put, and suffers the obstacle under it', () => {
  const flight = fly(table([], [rock(290, 290, 310, 310)]), ship(300, 300, 30), move('0O'));
  expect(flight).toMatchObject({
    pose: { x: 300, y: 300, heading: 30 },
    template: null,
    bumped: false,
    obstacles: ['rock'],
  });
});

describe('backing up', () => {
  test.each([
    ['small', '2N', -20, 0.77, 19.99, 2.21],
    ['small', '2N', 0, 3.08, 39.76, 8.85],
    ['small', '2N', 50, 19.76, 85.94, 30.89],
    ['small', '2N', 90, 43.87, 117.32, 44.19],
    ['small', '2N', 69.48, 30.76, 101.73, 39.16],
    ['small', '1Y', -20, 2.99, 19.78, 8.58],
    ['small', '1Y', 0, 11.43, 36.41, 34.85],
    ['small', '1Y', 30, 31.63, 50.73, 77.67],
    ['large', '1Y', -40, 14.57, 37.25, 21.36],
    ['large', '1Y', -10, 33.07, 52.5, 55.77],
    ['large', '1Y', 20, 44.75, 66.96, 78.41],
  ])('a %s base on %s at s = %d', (size, code, s, x, y, heading) => {
    expectPose(courseOf(ship(0, 0, 0, size), move(code)).poseAt(s), x, y, heading);
  });

  test('without guides, bank 2 into a ship at (60, 140) would stop at s = 69.48; the guides stop it no later', () => {
    const [mover, blocker] = [ship(0, 0), ship(60, 140)];
    const squaresMeetAt = (s) =>
      intersects(square({ ...courseOf(mover, move('2N')).poseAt(s), size: 'small' }), square(blocker));
    expect([squaresMeetAt(69.47), squaresMeetAt(69.49)]).toEqual([false, true]);
    const { pose, touching } = fly(table([mover, blocker]), mover, move('2N'));
    expect(touching).toEqual([blocker.id]);
    expect(pose.y).toBeLessThanOrEqual(101.74);
    expect(pose.y).toBeGreaterThan(101.73 - 3.5);
  });

  test('straight 2 at a ship 130 ahead stops where guide meets guide, 3.5 short of the squares meeting', () => {
    const [mover, blocker] = [ship(0, 0), ship(0, 130)];
    expectPose(fly(table([mover, blocker]), mover, move('2F')).pose, 0, 86.5, 0);
    expect(gap(square(ship(0, 90)), square(blocker))).toBe(0);
    expect(gap(square(ship(0, 89.9)), square(blocker))).toBeCloseTo(0.1);
  });

  test('a ship on the template is flown over', () => {
    const mover = ship(0, 0);
    expect(fly(table([mover, ship(0, 100)]), mover, move('4F'))).toMatchObject({ bumped: false, pose: { y: 200 } });
  });

  test('backing into a second ship means backing further, and only that one is touched', () => {
    const ships = [ship(0, 0), ship(0, 200), ship(0, 130)];
    const flight = fly(table(ships), ships[0], move('4F'));
    expectPose(flight.pose, 0, 86.5, 0);
    expect(flight.touching).toEqual(['0,130']);
  });

  test('the first gap on the way back is taken, however narrow', () => {
    const ships = [ship(0, 0), ship(0, 200), ship(0, 112.5)];
    expectPose(fly(table(ships), ships[0], move('4F')).pose, 0, 156.5, 0);
  });

  test('two ships met at once are both touched', () => {
    const ships = [ship(0, 0), ship(-23.5, 130), ship(23.5, 130)];
    expect(fly(table(ships), ships[0], move('2F')).touching).toEqual(['-23.5,130', '23.5,130']);
  });

  test('a Koiogran turn that bumps loses its about-face', () => {
    const ships = [ship(0, 0), ship(0, 200)];
    expectPose(fly(table(ships), ships[0], move('4K')).pose, 0, 156.5, 0);
  });

  test('a reverse maneuver backs up forwards', () => {
    const ships = [ship(0, 0), ship(0, -100)];
    expectPose(fly(table(ships), ships[0], move('1S')).pose, 0, -56.5, 0);
  });

  test.each([43.5, 43])('a ship blocked from %d ahead stays where it is, touching', (y) => {
    const ships = [ship(0, 0), ship(0, y)];
    const flight = fly(table(ships), ships[0], move('1F'));
    expectPose(flight.pose, 0, 0, 0);
    expect(flight).toMatchObject({ bumped: true, touching: [ships[1].id] });
  });

  test('only the part of the template that was flown meets obstacles', () => {
    const ships = [ship(0, 0), ship(0, 200), ship(0, 130)];
    const obstacles = [rock(-5, 40, 5, 50, 'flown'), rock(-5, 155, 5, 170, 'beyond'), rock(11, 40, 30, 50, 'beside')];
    expect(fly(table(ships, obstacles), ships[0], move('4F')).obstacles).toEqual(['flown']);
  });

  test('it ends free, in contact with what stopped it, and at the first free place that a plain scan finds', () => {
    const moves = DIAL_MOVES.filter(({ kind }) => kind !== 'stationary' && kind !== 'tallon');
    let bumps = 0;
    fc.assert(
      fc.property(
        anyBase(440, 460),
        fc.array(anyBase(250, 650), { minLength: 12, maxLength: 12 }),
        fc.constantFrom(...moves),
        (base, crowd, chosen) => {
          const mover = { ...base, id: 'mover' };
          const others = crowd
            .filter((other) => !basesOverlap(other, mover))
            .map((other, index) => ({ ...other, id: String(index) }));
          const isFree = (pose) => !others.some((other) => basesOverlap({ ...mover, ...pose }, other));
          const { pose, bumped, touching } = fly(table([mover, ...others]), mover, chosen);
          expect(isFree(pose)).toBe(true);
          expect(bumped).toBe(!isFree(endPose(mover, chosen)));
          if (!bumped) return;
          bumps++;
          for (const id of touching) expect(inContact({ ...mover, ...pose }, others[id])).toBe(true);
          const course = courseOf(mover, chosen);
          let s = course.template.length;
          while (!isFree(course.poseAt(s))) s = Math.max(-BASE_EDGE_MM[mover.size], s - 0.1);
          const { x, y, heading } = course.poseAt(s);
          expectPose(pose, x, y, heading, 0.4);
        },
      ),
    );
    expect(bumps).toBeGreaterThan(50);
  });
});

describe('a Tallon roll', () => {
  test('slides within its limits', () => {
    expect([tallonShifts('small', 'first').at(0), tallonShifts('large', 'first').at(-1)]).toEqual([-10, 30]);
    for (const size of BASE_SIZES) expect(tallonShifts(size, 'second')).toEqual([-10, 0, 10]);
  });

  test.each([
    ['first', 105.5],
    ['second', 100],
  ])('must take a free position in %s edition', (edition, y) => {
    const ships = [ship(0, 0), ship(110, 149)];
    const flight = fly(table(ships, [], edition), ships[0], move('3R'));
    expectPose(flight.pose, 110, y, 180);
    expect(flight.bumped).toBe(false);
  });

  test('with no free position is a plain turn that backs up', () => {
    const ships = [ship(0, 0), ship(120, 110)];
    const [roll, turn] = ['3R', '3Y'].map((code) => fly(table(ships), ships[0], move(code)));
    expect(roll).toEqual(turn);
    expect(roll.bumped).toBe(true);
  });

  test('meets only the obstacles under the position taken', () => {
    const past = table([], [rock(100, 126, 120, 140)]);
    expect(fly(past, ship(0, 0), move('3R')).obstacles).toEqual(['rock']);
    expect(fly(past, ship(0, 0), move('3R'), -10).obstacles).toEqual([]);
  });
});

test('a ship flees when a guide is outside, but not when only its template was', () => {
  expect(fly(table(), ship(400, 812), move('1F')).flees).toBe(false);
  expect(fly(table(), ship(400, 813), move('1F')).flees).toBe(true);
  expect(fly(table(), ship(30, 400, -45), move('3Y')).flees).toBe(false);
});
