import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimCamera, changeHeight, project, unproject } from '../../shared/camera/camera-model';
import { anyPose } from '../support/tables';

const lens = { width: 1920, height: 1080, focalPx: 1000, k1: 0 };
const above = aimCamera(lens, { target: { x: 450, y: 450 }, distanceMm: 1000, tilt: 0, heading: 0 });

test('from above, +y is up in the picture and +x to the right', () => {
  expect(project(above, { x: 550, y: 650 })).toEqual({ x: expect.closeTo(1060), y: expect.closeTo(340) });
});

test('a barrel lens pulls points inwards by k1 r²', () => {
  expect(project({ ...above, k1: -0.1 }, { x: 950, y: 450 }).x).toBeCloseTo(960 + 500 * 0.975);
});

test('450 from the middle, a hull appears 26 too far out and a token 2.7', () => {
  expect(changeHeight(above, { x: 900, y: 450 }, 55, 0).x - 900).toBeCloseTo(26, 0);
  expect(changeHeight(above, { x: 900, y: 450 }, 6, 0).x - 900).toBeCloseTo(2.7, 1);
});

test('unprojecting undoes projecting, at any tilt, height and lens', () => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(anyPose(0, 900), number(0, 50), number(-0.15, 0.1), number(0, 60), ({ x, y, heading }, tilt, k1, z) => {
      const camera = aimCamera({ ...lens, k1 }, { target: { x: 450, y: 450 }, distanceMm: 1200, tilt, heading });
      expect(unproject(camera, project(camera, { x, y }, z), z)).toEqual({
        x: expect.closeTo(x, 3),
        y: expect.closeTo(y, 3),
      });
    }),
  );
});
