import { beforeAll, expect, test } from 'vitest';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { calibrate } from '../../renderer/vision/calibrate/calibration';
import { Detector } from '../../renderer/vision/detector';
import { Follower } from '../../renderer/vision/follow/follower';
import { fitLibrary, isInLibrary } from '../../renderer/vision/obstacles/library-fit';
import { scanPaper } from '../../renderer/vision/obstacles/scan-paper';
import { distance } from '../../shared/geometry/point';
import { centroid, toBorder } from '../../shared/geometry/polygon';
import { place } from '../../shared/geometry/pose';
import { mean, minBy, quantile } from '../../shared/numbers';
import { shapeOf } from '../../shared/obstacle-library';
import { Random } from '../../shared/random';
import { filtered, onPaper, photograph, simulate } from '../support/simulated';

let cv, nets, scene, paper;

beforeAll(async () => {
  ({ cv, nets } = await loadVisionRuntime());
  scene = simulate({ ...DEMO_LAYOUT, mat: 'stars' });
  paper = photograph(onPaper(scene));
});

const scan = ({ picture, camera }, filter = 'blur(0.5px)') =>
  scanPaper(cv, { picture: filtered(picture, filter), camera }, 914.4);
const matching = (outlines, outline) => minBy(outlines, (each) => distance(centroid(each), centroid(outline)));
/** The distance within which 95% of the true outline lies. */
const missOf = (truth, seen) =>
  quantile(
    truth.map((point) => toBorder(seen, point)),
    0.95,
  );

test.each(['blur(0.5px)', 'blur(0.8px) sepia(0.6) brightness(0.6)'])(
  'white paper shows exact outlines with %s',
  (filter) => {
    const { value } = scan(paper, filter);
    expect(value).toHaveLength(paper.obstacles.length);
    for (const outline of paper.obstacles) expect(missOf(outline, matching(value, outline))).toBeLessThan(1);
  },
);

test('a scan says what is missing', () => {
  expect(scan({ ...paper, picture: paper.empty }).problem).toBe('noPaper');
  expect(scan(photograph({ ...onPaper(scene), obstacles: [] })).problem).toBe('nothingOnPaper');
});

test('on a black mat, scanned outlines fit closer than traced ones, and within their bounds', () => {
  const table = photograph(scene);
  const calibration = calibrate(cv, table.picture, table.corners, 914.4).value;
  const [traced, fitted] = [[], scan(paper).value.map(shapeOf)].map((library) => {
    const { obstacles } = new Follower(new Detector(cv, nets, calibration, { library })).look(table.picture);
    expect(obstacles).toHaveLength(table.obstacles.length);
    return table.obstacles.map((truth) => {
      const { outline, errorMm } = minBy(obstacles, (each) => distance(centroid(each.outline), centroid(truth)));
      expect(missOf(truth, outline)).toBeLessThan(errorMm);
      return { miss: missOf(truth, outline), errorMm };
    });
  });
  for (const key of ['miss', 'errorMm'])
    expect(mean(fitted.map((each) => each[key]))).toBeLessThan(0.8 * mean(traced.map((each) => each[key])));
});

test('a shape is found at any heading and either side up, and no other is taken for it', () => {
  const random = new Random(3);
  const library = paper.obstacles.map(shapeOf);
  for (let trial = 0; trial < 30; trial++) {
    const shape = random.pick(library);
    const side = random.pick([-1, 1]);
    const pose = { x: random.between(0, 900), y: random.between(0, 900), heading: random.between(0, 360) };
    const outline = place(
      pose,
      shape.map(({ x, y }) => ({ x: side * x, y })),
    );
    const ragged = outline.map(({ x, y }) => ({ x: x + random.spread(1), y: y + random.spread(1) }));
    expect(missOf(outline, fitLibrary(library, { outline: ragged, errorMm: 3 }).outline)).toBeLessThan(0.8);
    expect([library, library.filter((other) => other !== shape)].map((each) => isInLibrary(each, outline))).toEqual([
      true,
      false,
    ]);
  }
});
