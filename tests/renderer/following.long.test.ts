import { beforeAll, describe, expect, test } from 'vitest';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { withPoses } from '../../renderer/simulator/table-scene';
import { calibrate, calibrateAsPlaced } from '../../renderer/vision/calibrate/calibration';
import { Detector } from '../../renderer/vision/detector';
import { Lookout } from '../../renderer/vision/follow/lookout';
import { aimCamera, project } from '../../shared/camera/camera-model';
import { distance } from '../../shared/geometry/point';
import { centroid, rectangle } from '../../shared/geometry/polygon';
import { compose, turnBetween } from '../../shared/geometry/pose';
import { mean, minBy, times } from '../../shared/numbers';
import { filtered, photograph, simulate, withNoise } from '../support/simulated';

const nearest = (things, point) => minBy(things, (thing) => distance(thing, point));
const aimed = (x, y, tilt, heading) =>
  aimCamera(DEMO_CAMERA, { target: { x, y }, distanceMm: 1.0 * DEMO_CAMERA.focalPx, tilt, heading });
let cv, nets, scene, truth;

beforeAll(async () => {
  ({ cv, nets } = await loadVisionRuntime());
  scene = simulate();
  truth = photograph(scene, aimed(457, 400, 35, 0));
});

const lookoutOn = (shot, calibration = calibrate(cv, shot.picture, shot.corners, 914.4).value) =>
  new Lookout(new Detector(cv, nets, calibration));

/** Shows each picture until the lookout has done with it, and gives the last thing it had to say. */
function watching(lookout) {
  let now = 0;
  return (picture) =>
    times(5, () => lookout.observe(picture, (now += 80))).findLast(({ kind }) => kind === 'seen' || kind === 'moved');
}

function expectShips({ ships }, expected) {
  expect(ships).toHaveLength(expected.length);
  for (const ship of expected) {
    const seen = nearest(ships, ship);
    expect(distance(seen, ship)).toBeLessThan(Math.min(1.3, seen.errorMm));
    expect(Math.abs(turnBetween(seen.heading, ship.heading))).toBeLessThan(Math.min(1, seen.errorDeg));
  }
}

test('a moved ship is followed, a miniature off its peg loses nothing, and the rest is left as it was', () => {
  const show = watching(lookoutOn(truth));
  const first = show(truth.picture).sightings;
  const moved = withPoses(scene, [compose(scene.ships[0], { x: 0, y: 120, heading: 0 })]);
  const later = photograph(
    { ...moved, ships: moved.ships.with(3, { ...moved.ships[3], miniature: null }) },
    truth.camera,
  );
  const { sightings } = show(later.picture);
  expectShips(sightings, later.ships);
  expect(new Set(sightings.obstacles)).toEqual(new Set(first.obstacles));
});

test('an obstacle keeps its outline under a ship, and is followed when it is really moved', () => {
  const show = watching(lookoutOn(truth));
  const first = show(truth.picture).sightings.obstacles;
  const [under, pushed] = scene.obstacles;
  const obstacles = scene.obstacles.with(1, { ...pushed, x: pushed.x + 15 });
  const later = photograph(withPoses({ ...scene, obstacles }, [{ x: under.x + 10, y: under.y }]), truth.camera);
  const now = show(later.picture).sightings.obstacles;
  const at = (outlines, point) => minBy(outlines, ({ outline }) => distance(centroid(outline), point));
  expect(at(now, under)).toBe(at(first, under));
  expect(distance(centroid(at(now, pushed).outline), centroid(later.obstacles[1]))).toBeLessThan(2);
});

test('a worse picture widens the bounds, and still frames narrow them', () => {
  const boundsOf = ({ sightings }) => mean(sightings.ships.map(({ errorDeg }) => errorDeg));
  const lookout = lookoutOn(truth);
  const good = lookout.examine(truth.picture);
  const dim = filtered(truth.picture, 'blur(1.2px) sepia(0.5) brightness(0.6)');
  const fresh = lookoutOn(truth);
  const [once, ...again] = times(4, (seed) => fresh.examine(withNoise(dim, seed, 10)));
  expect(boundsOf(once)).toBeGreaterThan(1.15 * boundsOf(good));
  expect(boundsOf(again.at(-1))).toBeLessThan(boundsOf(once));
  // The change of light is not taken for a bump.
  expectShips(lookout.examine(dim).sightings, truth.ships);
});

test.each([4.6, 7.4])('tokens that lie %f mm up are measured at that height', (tokenHeight) => {
  const tall = photograph(simulate({ ...DEMO_LAYOUT, tokenHeight }), aimed(457, 390, 42, 0));
  const { height, sightings } = lookoutOn(tall).examine(tall.picture);
  expect(Math.abs(height.mm - tokenHeight)).toBeLessThan(Math.min(2 * height.spread, 0.6));
  expectShips(sightings, tall.ships);
});

describe('a camera that is bumped', () => {
  let nudged;
  beforeAll(() => void (nudged = photograph(scene, aimed(461, 394, 35.5, 1))));

  test.each([
    ['a little', () => nudged],
    ['far', () => photograph(scene, aimed(500, 410, 28, 14))],
  ])('%s is calibrated again, and the ships have stayed where they were', (_, bumped) => {
    const show = watching(lookoutOn(truth));
    show(truth.picture);
    const { picture, ships } = bumped();
    const { calibration } = times(7, () => show(picture)).find(Boolean);
    expectShips(lookoutOn(null, calibration).examine(picture).sightings, ships);
  });

  test('over a play area with no edges is followed by the artwork', () => {
    const cornersIn = ({ camera }) => rectangle(100, 100, 800, 800).map((corner) => project(camera, corner));
    const lookout = lookoutOn(truth, calibrateAsPlaced(truth.picture, cornersIn(truth), 700).value);
    lookout.examine(truth.picture);
    const { corners } = lookout.examine(nudged.picture).calibration;
    corners.forEach((corner, index) => expect(distance(corner, cornersIn(nudged)[index])).toBeLessThan(0.7));
  });

  test('off the mat reports no ships until it is back', () => {
    const lookout = lookoutOn(truth);
    lookout.examine(truth.picture);
    expect(lookout.examine(photograph(scene, aimed(1500, 300, 35, 0)).picture)).toEqual({
      kind: 'moved',
      why: 'bumped',
      calibration: null,
    });
    expectShips(lookout.examine(truth.picture).sightings, truth.ships);
  });
});
