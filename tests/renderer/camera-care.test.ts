import { describe, expect, test } from 'vitest';
import { CameraLock } from '../../renderer/camera/sources/camera-lock';
import { tipsFor } from '../../renderer/camera/tips';
import { winsTrial } from '../../renderer/camera/worker/gpu-trial';
import { aimCamera } from '../../shared/camera/camera-model';

const GOOD = { highlights: 200, edgePx: 2.6, brightness: 70, noise: 1.5, burntOut: 0 };

describe('what would help most', () => {
  const tipsWith = ({ tilt = 35, distanceMm = 1400, focalPx = 1400, edgesFitted = 4, quality, ...rest } = {}) => {
    const lens = { width: 1920, height: 1080, focalPx, k1: 0 };
    const camera = aimCamera(lens, { target: { x: 457, y: 420 }, distanceMm, tilt, heading: 0 });
    return tipsFor({
      calibration: { camera, mat: 914.4, edgesFitted },
      quality: { ...GOOD, ...quality },
      sightings: { ships: [{ errorMm: 1 }], obstacles: [{}] },
      hasEmptyMat: true,
      hasLibrary: true,
      ...rest,
    });
  };

  test.each([
    [{}, []],
    [{ tilt: 10 }, ['tiltMore']],
    [{ tilt: 56, distanceMm: 1200 }, ['tiltLess', 'closer']],
    [{ distanceMm: 2300 }, ['closer']],
    [{ distanceMm: 850 }, ['wholeMat']],
    [{ edgesFitted: 0 }, ['edges']],
    [{ quality: { noise: 8 } }, ['light']],
    [{ quality: { burntOut: 0.06 } }, ['glare']],
    [{ sightings: { ships: [{ errorMm: 3 }], obstacles: [] }, hasLibrary: false }, ['inserts']],
    [{ hasEmptyMat: false, hasLibrary: false }, ['library', 'emptyMat']],
    [{ tilt: 20, quality: { highlights: 60, edgePx: 5 } }, ['light', 'focus', 'tiltMore']],
  ])('%j: %j', (conditions, tips) => expect(tipsWith(conditions)).toEqual(tips));
});

describe('locking the camera', () => {
  async function askedWith(qualities, able = true) {
    const asked = [];
    const lock = new CameraLock(async (locked) => (asked.push(locked), locked && able));
    for (const [index, quality] of qualities.entries()) await lock.note({ ...GOOD, ...quality }, 4000 * index);
    return asked;
  }

  test('waits until it has settled on a good picture, and stays', async () => {
    expect(await askedWith([{}])).toEqual([]);
    expect(await askedWith([{}, { edgePx: 9 }])).toEqual([]);
    expect(await askedWith([{}, {}, { brightness: 85 }, {}])).toEqual([true]);
  });

  test('lets it adjust to other light, and locks it again', async () => {
    const dim = { brightness: 30 };
    expect(await askedWith([{}, {}, {}, dim, dim, dim])).toEqual([true, false, true]);
  });

  test('is given up where it spoils the picture or cannot be done', async () => {
    expect(await askedWith([{}, {}, { edgePx: 4 }, {}, {}, {}])).toEqual([true, false]);
    expect(await askedWith([{}, {}, {}, {}], false)).toEqual([true]);
  });
});

test.each([
  ['faster and alike', 0.2, 0.001, true],
  ['hardly faster', 0.9, 0, false],
  ['faster but wrong', 0.2, 0.1, false],
  ['faster but broken', 0.2, NaN, false],
])('a graphics card that is %s', (_, share, off, wins) => {
  let clock = 0;
  const netOf = (speed, error) => (values) => {
    clock += (speed * values.length) / 20_000;
    return [values.subarray(0, 100).map((value) => value + error)];
  };
  expect(winsTrial(netOf(share, off), netOf(1, 0), () => clock)).toBe(wins);
});
