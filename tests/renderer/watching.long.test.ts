import { beforeAll, expect, test } from 'vitest';
import { armFaces } from '../../renderer/simulator/solids';
import { withPoses } from '../../renderer/simulator/table-scene';
import { pictureFault } from '../../renderer/vision/follow/picture-quality';
import { Watcher } from '../../renderer/vision/follow/watcher';
import { boxesMeet, boxOf } from '../../shared/geometry/polygon';
import { Random } from '../../shared/random';
import { filtered, photograph, simulate, withNoise } from '../support/simulated';

const END = { x: 430, y: 330, heading: 12 };
let before, after, withArm;

beforeAll(() => {
  const scene = simulate();
  before = photograph(scene);
  after = photograph(withPoses(scene, [END]));
  withArm = photograph({ ...scene, solids: armFaces(new Random(1), { ...END, heading: 180 }, scene.light.towards) });
});

function adviceFor(pictures, everyMs = 150) {
  const watcher = new Watcher({ camera: before.camera, mat: 914.4 });
  return pictures.map((picture, index) => watcher.advise(picture, index * everyMs));
}

const adviceOn = (...given) =>
  adviceFor(...given)
    .map(({ kind }) => kind)
    .join(' ');

test('a quiet table is left alone, and a changed one is examined once it is still', () => {
  const [a, b] = [before.picture, after.picture];
  expect(adviceOn([a, a, a, a, b, b, b, b, b])).toBe('look look look rest wait look look look rest');
});

test('only the places that have changed are examined', () => {
  const [a, b] = [before.picture, after.picture];
  const { regions } = adviceFor([a, b, b]).at(-1);
  const isCovered = (point) => regions.some((region) => boxesMeet(region, boxOf([point])));
  expect([END, ...before.ships].map(isCovered)).toEqual([true, true, ...before.ships.slice(1).map(() => false)]);
});

test('a change of exposure is no movement', () => {
  const a = before.picture;
  expect(adviceOn([a, a, a, filtered(a, 'brightness(0.75)')])).toBe('look look look rest');
});

test('a table that never comes to rest is examined all the same', () => {
  const [a, b] = [before.picture, after.picture];
  expect(adviceOn([a, b, a, b, a], 1000)).toBe('look wait wait look wait');
});

test('an arm that holds still is waited for, and costs no look if it changes nothing', () => {
  const [a, arm] = [before.picture, withArm.picture];
  expect(adviceOn([a, a, a, arm, arm, arm, a, a])).toBe('look look look wait wait wait wait rest');
});

test('an arm that has rested long enough to be examined is not waited for again when it leaves', () => {
  const [a, arm, b] = [before.picture, withArm.picture, after.picture];
  expect(adviceOn([a, a, a, arm, arm, arm, arm, b, b], 1000)).toBe('look look look wait wait wait look wait look');
});

test('bands of flicker on a bright mat are no movement', () => {
  const bright = filtered(before.picture, 'contrast(0.4) brightness(1.6)');
  const banded = (phase) => ({
    width: bright.width,
    height: bright.height,
    data: bright.data.map((level, at) => level * (1 + 0.08 * Math.sin(phase + at / (4 * bright.width * 30)))),
  });
  const [one, other] = [0, Math.PI].map(banded);
  expect(adviceOn([one, other, one, other])).toBe('look look look rest');
});

test('a live picture is patrolled, even through heavy noise, and a photo is not', () => {
  const a = before.picture;
  const noisy = [0, 1, 2, 3, 4].map((seed) => withNoise(a, seed, 20));
  expect(adviceOn(noisy, 1000)).toBe('look look look rest patrol');
  expect(adviceOn([a, a, a, a, a], 1000)).toBe('look look look rest rest');
});

test.each([
  ['none', null],
  ['brightness(0.6) blur(0.8px)', null],
  ['brightness(0.15)', 'dark'],
  ['blur(3px)', 'blurred'],
  ['blur(12px)', 'blurred'],
])('a picture with the filter %s has the fault %s', (filter, fault) => {
  expect(pictureFault(filtered(before.picture, filter))).toBe(fault);
});
