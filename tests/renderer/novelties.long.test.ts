import { beforeAll, expect, test } from 'vitest';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { MAT_STYLES } from '../../renderer/simulator/art/mat-art';
import { DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { withPoses } from '../../renderer/simulator/table-scene';
import { calibrate } from '../../renderer/vision/calibrate/calibration';
import { Detector } from '../../renderer/vision/detector';
import { Lookout } from '../../renderer/vision/follow/lookout';
import { distance } from '../../shared/geometry/point';
import { centroid } from '../../shared/geometry/polygon';
import { photograph, simulate } from '../support/simulated';

let runtime;
beforeAll(async () => (runtime = await loadVisionRuntime()));

const MARKERS = [
  { x: 457, y: 457, heading: 0 },
  { x: 250, y: 250, heading: 30 },
  { x: 664, y: 664, heading: 55 },
];

function watching({ picture, corners }) {
  const lookout = new Lookout(
    new Detector(runtime.cv, runtime.nets, calibrate(runtime.cv, picture, corners, 914.4).value),
  );
  lookout.examine(picture);
  return (scene) => lookout.examine(photograph(scene).picture, 'all', { awaited: { markers: true } }).sightings.markers;
}

test.each(MAT_STYLES)('markers that are put down on a mat of %s are found within their bounds', (mat) => {
  const scene = simulate(
    { ...DEMO_LAYOUT, mat, tints: undefined, ships: [], obstacles: [], counters: [], markers: MARKERS },
    40 + MAT_STYLES.indexOf(mat),
  );
  const found = watching(photograph({ ...scene, clutter: [] }))(scene);
  expect(MARKERS.map((marker) => found.filter((each) => distance(each, marker) <= each.errorMm).length)).toEqual([
    1, 1, 1,
  ]);
  expect(found).toHaveLength(3);
});

test('a marker that is taken away and ships that move are no new markers, but one beside a ship is', () => {
  const scene = simulate({ ...DEMO_LAYOUT, markers: [{ x: 120, y: 760, heading: 10 }] });
  const markersIn = watching(photograph(scene));
  const moved = withPoses(
    { ...scene, clutter: scene.clutter.slice(0, -1) },
    scene.ships.map(({ x, y, heading }, index) => ({ x: x + 70 * Number(index < 2), y, heading })),
  );
  expect(markersIn(moved)).toEqual([]);
  const beside = { ...scene.clutter.at(-1), x: 435, y: 225 };
  expect(
    markersIn({ ...moved, clutter: [...moved.clutter, beside] }).map((each) => distance(each, beside) < 5),
  ).toEqual([true]);
});

test('while a game waits for an obstacle, anything flat of that size that is put down is one', () => {
  const scene = simulate({ ...DEMO_LAYOUT, ships: [], obstacles: [], counters: [] });
  const { picture, corners } = photograph(scene);
  const lookout = new Lookout(
    new Detector(runtime.cv, runtime.nets, calibrate(runtime.cv, picture, corners, 914.4).value),
  );
  lookout.examine(picture);
  const white = { width: 2, height: 2, data: new Uint8ClampedArray(16).fill(255) };
  const slip = { x: 400, y: 500, heading: 20, seed: 1, top: 0.3, art: { picture: white, widthMm: 36, lengthMm: 55 } };
  const later = photograph({ ...scene, clutter: [slip] }).picture;
  const { obstacles } = lookout.examine(later, 'all', { awaited: { obstacles: true } }).sightings;
  expect(obstacles.map(({ outline }) => distance(centroid(outline), slip) < 4)).toEqual([true]);
});

test('the empty mat is noticed once it is cleared, and not while anything has been put on it', () => {
  const scene = simulate({ ...DEMO_LAYOUT, markers: MARKERS });
  const { picture, empty, corners, camera } = photograph(scene);
  const calibration = calibrate(runtime.cv, picture, corners, 914.4).value;
  const verdicts = (knowledge, ...pictures) => {
    const lookout = new Lookout(new Detector(runtime.cv, runtime.nets, calibration, knowledge));
    return pictures.map((each) => lookout.examine(each).showsEmptyMat);
  };
  expect(verdicts({}, picture, picture, empty, empty)).toEqual([false, false, false, true]);
  const withMarkers = photograph({ ...scene, ships: [], obstacles: [] }).picture;
  expect(verdicts({ emptyMat: { picture: empty, camera } }, empty, empty, withMarkers, withMarkers)).not.toContain(
    true,
  );
});
