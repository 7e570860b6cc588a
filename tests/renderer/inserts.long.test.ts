import { beforeAll, expect, test } from 'vitest';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { lift } from '../../renderer/simulator/face';
import { calibrateAsPlaced } from '../../renderer/vision/calibrate/calibration';
import { Detector } from '../../renderer/vision/detector';
import { Follower } from '../../renderer/vision/follow/follower';
import { aimCamera } from '../../shared/camera/camera-model';
import { BASE_SIZES, halfEdge, TOKEN_WIDTH_MM } from '../../shared/geometry/base';
import { distance } from '../../shared/geometry/point';
import { rectangle } from '../../shared/geometry/polygon';
import { place, turnBetween } from '../../shared/geometry/pose';
import { INSERT_NUMBERS, PATTERNS } from '../../shared/inserts/pattern';
import { minBy, orderedPairs, times } from '../../shared/numbers';
import { Random } from '../../shared/random';
import { filtered, photograph, simulate, withNoise } from '../support/simulated';

let cv, nets;
beforeAll(async () => ({ cv, nets } = await loadVisionRuntime()));

test.each(BASE_SIZES)('any two %s inserts differ in a quarter of any two thirds of their cells', (size) => {
  const { cells } = PATTERNS[size];
  for (let angle = 0.05; angle < 2 * Math.PI; angle += Math.PI / 8) {
    const along = ({ x, y }) => x * Math.sin(angle) + y * Math.cos(angle);
    const seen = cells.toSorted((a, b) => along(a) - along(b)).slice(0, (2 * cells.length) / 3);
    const differences = orderedPairs(INSERT_NUMBERS).map(
      ([a, b]) => seen.filter(({ black }) => black[a - 1] !== black[b - 1]).length,
    );
    expect(Math.min(...differences) / seen.length).toBeGreaterThanOrEqual(0.25);
  }
});

/** Something of any grey that lies over one third of a base's card. */
function coverOf(random, ship) {
  const [w, h] = [TOKEN_WIDTH_MM[ship.size] / 2, halfEdge(ship.size)];
  const third = random.pick([
    rectangle(-w - 5, -h - 5, -w / 3, h + 5),
    rectangle(w / 3, -h - 5, w + 5, h + 5),
    rectangle(-w - 5, -h - 5, w + 5, -h / 3),
    rectangle(-w - 5, h / 3, w + 5, h + 5),
  ]);
  const level = random.between(20, 230);
  return { corners: lift(place(ship, third), 6.3), colour: times(3, () => level) };
}

test.each(BASE_SIZES)('every %s insert gives its number and pose at 0.6 px/mm with a third hidden', (size) => {
  const random = new Random(BASE_SIZES.indexOf(size));
  const ships = INSERT_NUMBERS.map((insert, index) => ({
    size,
    insert,
    shape: 'fighter',
    x: 170 + 190 * (index % 4) + random.spread(20),
    y: 170 + 190 * (index >> 2) + random.spread(20),
    heading: random.between(0, 360),
  }));
  const scene = simulate({ ...DEMO_LAYOUT, ships, obstacles: [], counters: [] });
  const lens = { width: 800, height: 640, focalPx: 1200, k1: 0 };
  const camera = aimCamera(lens, { target: { x: 457, y: 457 }, distanceMm: 2000, tilt: 10, heading: 0 });
  const bare = scene.ships.map((ship) => ({ ...ship, miniature: null }));
  const shot = photograph({ ...scene, ships: bare, solids: ships.map((ship) => coverOf(random, ship)) }, camera);
  const calibration = calibrateAsPlaced(lens, shot.corners, 914.4).value;
  const seen = new Follower(new Detector(cv, nets, calibration)).look(
    withNoise(filtered(shot.picture, 'blur(0.5px)'), 1),
  ).ships;
  expect(ships.map((ship) => minBy(seen, (each) => distance(each, ship)).insert)).toEqual(INSERT_NUMBERS);
  for (const ship of ships) {
    const found = seen.find(({ insert }) => insert === ship.insert);
    expect(found.size).toBe(size);
    expect(distance(found, ship)).toBeLessThan(1);
    expect(Math.abs(turnBetween(found.heading, ship.heading))).toBeLessThan(1.5);
  }
});
