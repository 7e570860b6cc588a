import { expect, test } from 'vitest';
import { barrelRoll, boost, sideways, sidewaysShiftLimit } from '../../../shared/geometry/reposition';
import { expectPose, rock, ship, table } from '../../support/tables';

const inMiddle = (size) => ship(400, 400, 0, size);
const open = (edition) => table([], [], edition);

test.each([
  ['first', 'small', 80, 20],
  ['first', 'large', 100, 40],
  ['second', 'small', 80, 10],
  ['second', 'medium', 80, 20],
  ['second', 'large', 100, 20],
])('in %s edition a %s base rolls %d aside and up to %d along', (edition, size, aside, along) => {
  expect(sidewaysShiftLimit(size, edition)).toBe(along);
  expectPose(barrelRoll(open(edition), inMiddle(size), 1, along).pose, 400 + aside, 400 + along, 0);
  expectPose(barrelRoll(open(edition), inMiddle(size), -1, -along).pose, 400 - aside, 400 - along, 0);
  expect(() => barrelRoll(open(edition), inMiddle(size), 1, along + 1)).toThrow(RangeError);
});

test('only First Edition rolls to any place between', () => {
  expectPose(barrelRoll(open('first'), inMiddle('small'), 1, 7).pose, 480, 407, 0);
  expect(() => barrelRoll(open('second'), inMiddle('small'), 1, 7)).toThrow(RangeError);
});

test('a boost ends where the maneuver of speed 1 does', () => {
  expectPose(boost(open('first'), inMiddle('small'), 0).pose, 400, 480, 0);
  expectPose(boost(open('first'), inMiddle('large'), -1).pose, 400 - 51.72, 524.85, -45);
});

test('ships, obstacles and the edge rule a move out, but its template may cross a ship', () => {
  const mover = inMiddle('small');
  expect(barrelRoll(table([mover, ship(500, 400)]), mover, 1).hindrances).toEqual(['ship']);
  expect(boost(table([mover], [rock(395, 430, 405, 440)]), mover, 0).hindrances).toEqual(['obstacle']);
  expect(barrelRoll(table(), ship(60, 400), -1).hindrances).toEqual(['edge']);
  expect(sideways(table([mover, ship(460, 400)]), mover, 1, 0, 2).hindrances).toEqual([]);
});

test('First Edition slides the template past an obstacle, as far as the roll’s end allows', () => {
  const obstacles = [rock(430, 405, 450, 430)];
  expect(barrelRoll(table([], obstacles, 'first'), inMiddle('small'), 1).hindrances).toEqual([]);
  expect(barrelRoll(table([], obstacles, 'first'), inMiddle('small'), 1, 10).hindrances).toEqual(['obstacle']);
  expect(barrelRoll(table([], obstacles, 'second'), inMiddle('small'), 1).hindrances).toEqual(['obstacle']);
});
