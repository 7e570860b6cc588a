import { beforeAll, expect, test } from 'vitest';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { survey } from '../../renderer/vision/calibrate/survey';
import { Detector } from '../../renderer/vision/detector';
import { Follower } from '../../renderer/vision/follow/follower';
import { aimCamera } from '../../shared/camera/camera-model';
import { sidesOf } from '../../shared/geometry/play-area';
import { distance } from '../../shared/geometry/point';
import { minBy } from '../../shared/numbers';
import { photograph, simulate } from '../support/simulated';

let cv, nets;
beforeAll(async () => ({ cv, nets } = await loadVisionRuntime()));

function table(matMm, aim = {}) {
  const [width, height] = sidesOf(matMm);
  const distanceMm = Math.max(1.15 * width, 1.4 * height);
  const lens = aimCamera(DEMO_CAMERA, {
    target: { x: width / 2, y: 0.41 * height },
    distanceMm,
    tilt: 35,
    heading: 2,
    ...aim,
  });
  return photograph(simulate({ ...DEMO_LAYOUT, matMm }), lens);
}

function expectShipsWithinBounds({ picture, ships }, calibration) {
  const seen = new Follower(new Detector(cv, nets, calibration)).look(picture).ships;
  expect(seen).toHaveLength(ships.length);
  for (const ship of ships) {
    const nearest = minBy(seen, (each) => distance(each, ship));
    expect(distance(nearest, ship)).toBeLessThan(nearest.errorMm);
  }
}

test.each([[[1219.2, 914.4]], [[1828.8, 914.4]]])('a mat of %j is known by the bases on it', (mat) => {
  const truth = table(mat);
  const { value } = survey(cv, nets, truth.picture);
  expect([value.mat, value.scaleError]).toEqual([mat, undefined]);
  expectShipsWithinBounds(truth, value);
});

test('a mat of no usual size is measured, and its bounds say how well', () => {
  const truth = table([1060, 1000]);
  const { value } = survey(cv, nets, truth.picture);
  for (const [side, mm] of [1060, 1000].entries())
    expect(Math.abs(value.mat[side] / mm - 1)).toBeLessThan(value.scaleError);
  expectShipsWithinBounds(truth, value);
});

test('a given size that the bases contradict is refused', () => {
  const { picture, corners } = table(1060);
  const { otherSize } = survey(cv, nets, picture, { corners, mat: 914.4 }).problem;
  expect(sidesOf(otherSize).map((side) => Math.abs(side - 1060) < 32)).toEqual([true, true]);
});

test('a far edge that is out of the picture is worked out, or without bases not invented', () => {
  const truth = table(914.4, { target: { x: 457, y: 215 }, distanceMm: 1100 });
  expect(Math.max(truth.corners[2].y, truth.corners[3].y)).toBeLessThan(0);
  const { value } = survey(cv, nets, truth.picture);
  expect(value.unseen).toEqual([2]);
  expectShipsWithinBounds(truth, value);
  expect(survey(cv, nets, truth.empty).problem).toBe('noMat');
});
