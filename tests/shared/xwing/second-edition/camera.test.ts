import { expect, test } from 'vitest';
import { centroid } from '../../../../shared/geometry/polygon';
import { at } from '../../../support/game';
import { FAR, onMat, second, secondGame } from '../../../support/second';
import { flown, shifted, Watched } from '../../../support/watched';

const seen = (x, y) => onMat(x, y, 0, 2);

test('the ship that moves first tells who won a tied player order', () => {
  const table = new Watched(second({ a: [{}, at(0, 0)] }, { b: [{}, at(200, 0)] }));
  expect(table.move({ b: '2F' })).toEqual(['camera done', 'assumed 1', 'camera 2FB']);
});

test('a barrel roll is read at one of its three positions, and a medium base flies its maneuver', () => {
  const table = new Watched(second({ x: [{ size: 'medium' }, at(0, 0)] }, FAR));
  table.move({ x: (base) => shifted(flown(base, '2N'), -80, 18) });
  expect(table.game.moments.at(-1).entry.command).toMatchObject({ option: 'barrelRoll/left1', shift: 20 });
  expect(table.game.ship('x').belongs).toBeNull();
});

test('a boost after a tapped focus is the red one that Autothrusters allow', () => {
  const table = new Watched(second({ x: ['alphasquadronpilot', at(0, 0)] }, FAR));
  table.move({ x: '3F' });
  table.game.choose('focus');
  expect(table.move({ x: '1B' })).toEqual(['camera boost/1B']);
  expect(table.game.ship('x').tokens).toEqual({ focus: 1, stress: 1 });
});

test('markers are taken in any order, the central one is measured, and one that may not lie there can be allowed', () => {
  const table = new Watched(secondGame([{ a: [{}] }, { b: [{}] }], { scenario: 'assault' }).answer('0', 'north'));
  table.markers = [seen(664, 664), seen(465, 457), seen(250, 250), seen(457, 100)];
  table.look();
  expect(table.game.state.markers.map(({ outline }) => Math.round(centroid(outline).x))).toEqual([465, 250, 664]);
  expect(table.notes.rejected).toMatchObject([{ reason: { code: 'notAtRangeOfCentre' } }]);
  expect(table.game.play(table.notes.rejected[0].anyway).state.markers).toHaveLength(4);
});

test('a marker that the nets take for a base or an obstacle is neither, now or later', () => {
  const phantom = { x: 458, y: 456, heading: 0, size: 'small' };
  const setUp = new Watched(secondGame([{ a: [{}] }, { b: [{}] }], { scenario: 'chance' }).answer('0', 'north'));
  setUp.obstacles = [{ outline: setUp.game.state.markers[0].outline, errorMm: 3 }];
  expect([setUp.look(), setUp.notes.rejected]).toEqual([[], []]);

  const table = new Watched(second({ x: [{}, onMat(457, 337)] }, FAR, { scenario: 'chance' }));
  table.bases.phantom = phantom;
  table.look();
  table.look('phantom');
  expect([table.look('x'), table.notes.misplaced]).toEqual([[], []]);
});
