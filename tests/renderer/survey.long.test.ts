import { beforeAll, expect, test } from 'vitest';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { driftMm } from '../../renderer/vision/calibrate/bounds';
import { overrules } from '../../renderer/vision/calibrate/calibration';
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
    expect(distance(nearest, ship)).toBeLessThan(nearest.errorMm + driftMm(calibration, nearest));
  }
}

const surveyed = (picture, given) => survey(cv, nets, picture, given).value.calibration;

test.each([[914.4], [[1219.2, 914.4]], [[1828.8, 914.4]]])('a mat of %j is known by the bases on it', (mat) => {
  const truth = table(mat);
  const calibration = surveyed(truth.picture);
  expect(calibration.mat).toEqual(mat);
  expectShipsWithinBounds(truth, calibration);
});

test('an empty mat is taken for the usual one of its shape, with bounds that allow for 900 mm', () => {
  const calibration = surveyed(table(900).empty);
  expect(calibration.mat).toBe(914.4);
  expect(driftMm(calibration, { x: 914.4, y: 0 })).toBeGreaterThan(14.4);
  expect(survey(cv, nets, table([1828.8, 914.4]).empty, { turn: 0 }).value.calibration.mat).toEqual([1828.8, 914.4]);
});

test.each([1060, 1500, 850])('a given size of 914.4 is overruled on a mat of %i', (mat) => {
  const truth = table(mat);
  const calibration = surveyed(truth.picture, { corners: truth.corners, mat: 914.4 });
  expect(overrules(calibration)).toBe(true);
  expectShipsWithinBounds(truth, calibration);
});

test('a far edge that is out of the picture is worked out, or without bases not invented', () => {
  const truth = table(914.4, { target: { x: 457, y: 215 }, distanceMm: 1100 });
  expect(Math.max(truth.corners[2].y, truth.corners[3].y)).toBeLessThan(0);
  const calibration = surveyed(truth.picture);
  expect([calibration.mat, calibration.scale.missing]).toEqual([914.4, 2]);
  expectShipsWithinBounds(truth, calibration);
  expect(survey(cv, nets, truth.empty, { turn: 0 }).problem).toBe('noMat');
});

test('a camera that is tilted by 65° is calibrated', () => {
  const truth = table(914.4, { target: { x: 457, y: 330 }, distanceMm: 1350, tilt: 65 });
  const { corners, mat } = surveyed(truth.picture);
  expect(mat).toBe(914.4);
  corners.forEach((corner, index) => expect(distance(corner, truth.corners[index])).toBeLessThan(3));
});

test.each([900, 905, 909])('a mat of %i, which could be either usual size, is taken for one of them', (mat) => {
  const truth = table(mat);
  const calibration = surveyed(truth.picture);
  expect([900, 914.4]).toContain(calibration.mat);
  expectShipsWithinBounds(truth, calibration);
});

test.each([600, 1220, 1370, 1828.8])('a given size of %d does not make other bases of those on a usual mat', (mat) => {
  const { picture, corners } = table(914.4);
  expect(surveyed(picture, { corners, mat, turn: 1 }).mat).toBe(914.4);
});
