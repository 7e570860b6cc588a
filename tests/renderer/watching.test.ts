import { beforeAll, expect, test } from 'vitest';
import { withPoses } from '../../renderer/simulator/table-scene';
import { pictureFault } from '../../renderer/vision/picture-quality';
import { Watcher } from '../../renderer/vision/watcher';
import { filtered, photograph, simulate } from '../support/simulated';

let before, after;

beforeAll(() => {
  const scene = simulate();
  before = photograph(scene);
  after = photograph(withPoses(scene, [{ x: 430, y: 330, heading: 12 }]));
});

function adviceOn(pictures, everyMs = 150) {
  const watcher = new Watcher({ camera: before.camera, mat: 914.4 });
  return pictures.map((picture, index) => watcher.advise(picture, index * everyMs)).join(' ');
}

test('a quiet table is left alone, and a changed one is examined once it is still', () => {
  const [a, b] = [before.picture, after.picture];
  expect(adviceOn([a, a, a, a, b, b, b, b, b])).toBe('detect detect detect rest wait detect detect detect rest');
});

test('a change of exposure is no movement', () => {
  const a = before.picture;
  expect(adviceOn([a, a, a, filtered(a, 'brightness(0.75)')])).toBe('detect detect detect rest');
});

test('a table that never comes to rest is examined all the same', () => {
  const [a, b] = [before.picture, after.picture];
  expect(adviceOn([a, b, a, b, a], 1000)).toBe('detect wait wait detect wait');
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
