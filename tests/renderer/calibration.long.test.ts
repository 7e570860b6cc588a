import { beforeAll, describe, expect, test } from 'vitest';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { calibrationErrorMm } from '../../renderer/vision/calibrate/bounds';
import { calibrate, calibrateAsPlaced, checkRuler } from '../../renderer/vision/calibrate/calibration';
import { inViewingOrder } from '../../renderer/vision/calibrate/corners';
import { findMat } from '../../renderer/vision/calibrate/find-mat';
import { aimCamera, project, unproject } from '../../shared/camera/camera-model';
import { distance } from '../../shared/geometry/point';
import { rectangle } from '../../shared/geometry/polygon';
import { photograph, simulate } from '../support/simulated';

const PLACES = [{ x: 457, y: 457 }, ...rectangle(60, 60, 854, 854)];
const camera = (k1, focalPx, distanceMm, tilt, heading, y = 410) =>
  aimCamera({ width: 1280, height: 720, focalPx, k1 }, { target: { x: 457, y }, distanceMm, tilt, heading });
let cv;

beforeAll(async () => ({ cv } = await loadVisionRuntime()));

/** How far off a token's place comes out. */
const missAt = (truth, calibration, place) =>
  distance(place, unproject(calibration.camera, project(truth.camera, place, 6), 6));

describe.each([
  ['straight above', 'stars', camera(0, 1000, 1450, 0, 4, 457)],
  ['tilted', 'planet', camera(0.02, 1000, 1300, 40, -8)],
  ['wide-angled', 'nebula', camera(-0.08, 700, 980, 30, 0, 360)],
  ['very wide-angled', 'stars', camera(-0.2, 633, 880, 33, 3, 350)],
  ['too close for the near corners', 'stars', camera(0, 1000, 880, 45, 0, 300)],
])('a camera that is %s', (_, mat, lens) => {
  let truth;
  beforeAll(() => void (truth = photograph(simulate({ ...DEMO_LAYOUT, mat }), lens)));

  test('is fitted to the mat’s edges from corners that are a few pixels off', () => {
    const clicked = truth.corners.map(({ x, y }, index) => ({
      x: x + [3, -2, 1, 2][index],
      y: y + [-2, -3, 2, 3][index],
    }));
    const { value } = calibrate(cv, truth.picture, clicked, 914.4);
    expect(value.edgesFitted).toBe(4);
    for (const place of PLACES)
      expect(missAt(truth, value, place)).toBeLessThan(Math.min(1, calibrationErrorMm(value, place)));
  });

  test('finds the mat unaided', () => {
    const { value } = calibrate(cv, truth.picture, findMat(cv, truth.picture), 914.4);
    value.corners.forEach((corner, index) => expect(distance(corner, truth.corners[index])).toBeLessThan(1.5));
  });
});

test('corners with no edge near them stay where they were put, and the bounds widen', () => {
  const truth = photograph(simulate({ ...DEMO_LAYOUT, mat: 'stars' }), camera(0, 1000, 1300, 30, 0));
  const marked = rectangle(150, 150, 750, 750).map((corner) => project(truth.camera, corner));
  const { value } = calibrate(cv, truth.picture, marked, 600);
  expect(value).toMatchObject({ edgesFitted: 0, corners: marked });
  expect(calibrationErrorMm(value, PLACES[0])).toBeGreaterThan(
    2 * calibrationErrorMm({ ...value, edgesFitted: 4 }, PLACES[0]),
  );
});

test('a strip of a mat is not taken for a whole one', () => {
  const { picture } = photograph(simulate({ ...DEMO_LAYOUT, mat: 'stars' }), camera(0, 1000, 1300, 35, 0));
  picture.data.fill(255, 4 * picture.width * 260);
  expect(findMat(cv, picture)).toBeNull();
});

test('the ruler reveals a mat that is smaller than assumed', () => {
  const lens = camera(0, 1000, 1300, 35, 10);
  const { value } = calibrateAsPlaced(
    lens,
    rectangle(0, 0, 900, 900).map((corner) => project(lens, corner)),
    914.4,
  );
  const ends = [
    { x: 200, y: 300 },
    { x: 440, y: 480 },
  ].map((end) => project(lens, end, 2));
  expect(checkRuler(value, ends)).toEqual({ rulerMm: expect.closeTo(304.8, 1), impliedMat: expect.closeTo(900, 1) });
});

test('corners in any order round the mat start at its bottom left', () => {
  const corners = [
    { x: 100, y: 600 },
    { x: 1100, y: 650 },
    { x: 900, y: 50 },
    { x: 300, y: 40 },
  ];
  expect(inViewingOrder([2, 1, 0, 3].map((index) => corners[index]))).toEqual(corners);
});
