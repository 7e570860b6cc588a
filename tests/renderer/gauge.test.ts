import { beforeAll, expect, test } from 'vitest';
import { loadOpenCv } from '../../electron/cli/vision-runtime';
import { driftMm } from '../../renderer/vision/calibrate/bounds';
import { calibrateAsPlaced } from '../../renderer/vision/calibrate/calibration';
import { inMirror } from '../../renderer/vision/calibrate/reframe';
import { gauge, gaugeAgain } from '../../renderer/vision/calibrate/gauge';
import { spansOfFlight, withSpans } from '../../renderer/vision/calibrate/spans';
import { aimCamera, mirrors, project, unproject } from '../../shared/camera/camera-model';
import { matOutline, sidesOf } from '../../shared/geometry/play-area';
import { add, distance } from '../../shared/geometry/point';
import { polar } from '../../shared/geometry/pose';
import { mean, times } from '../../shared/numbers';
import { Random } from '../../shared/random';

const lens = { width: 1920, height: 1080, focalPx: 1400, k1: 0 };
const camera = aimCamera(lens, { target: { x: 457, y: 400 }, distanceMm: 1400, tilt: 35, heading: 6 });
let cv;
beforeAll(async () => (cv = await loadOpenCv()));

/** Takes the quadrilateral for a square of three feet. */
const assuming = (outline, scale = {}) => ({
  ...calibrateAsPlaced(
    lens,
    outline.map((corner) => project(camera, corner)),
    914.4,
  ).value,
  scale: { spans: [], doubts: [], ...scale },
});
const seenBy = (calibration, place) => unproject(calibration.camera, project(camera, place));

/** Of so many bases, each measured with an error of its own. */
function spansOn(calibration, random, bases, spread = 0.008) {
  return times(bases, () => ({ x: random.between(100, 800), y: random.between(100, 700) })).flatMap((centre) =>
    [0, 45, 90, 135].map((heading) => {
      const half = 20 * (1 + spread * (random.spread(1) + random.spread(1) + random.spread(1)));
      const [from, to] = [-half, half].map((way) => seenBy(calibration, add(centre, polar(heading, way))));
      return { kind: 'base', from, to, mm: 40, edgeMm: 40, across: 0, spread };
    }),
  );
}

test('any size and any unseen far edge come out within their bounds', () => {
  const random = new Random(1);
  const within = times(60, (round) => {
    const [width, height] = times(2, () => random.between(870, 1020));
    const missing = round % 2 === 0 ? undefined : 2;
    const [first, second] = times(2, () => (missing ? height + random.spread(15) : height));
    const rough = assuming(
      [
        { x: 0, y: 0 },
        { x: width, y: 0 },
        { x: width, y: first },
        { x: 0, y: second },
      ],
      { missing },
    );
    const { best } = gauge(cv, rough, spansOn(rough, random, 8));
    const place = { x: random.between(200, 850), y: random.between(200, 850) };
    expect(driftMm(best, place)).toBeLessThan(25);
    return Number(distance(seenBy(best, place), place) <= driftMm(best, place));
  });
  expect(mean(within)).toBeGreaterThanOrEqual(0.93);
});

test('a table in use keeps its calibration while bases and maneuvers agree, with shrinking bounds, and loses it when they do not', () => {
  const random = new Random(2);
  const start = (mm) => gauge(cv, assuming(matOutline(mm)), []).best;
  const flown = (calibration) =>
    times(16, (index) => {
      const from = { x: random.between(100, 600), y: random.between(100, 600) };
      const to = add(from, polar(90 * (index % 2), 160 + random.spread(2.5)));
      const [seenFrom, seenTo] = [from, to].map((place) => seenBy(calibration, place));
      return { kind: 'flight', from: seenFrom, to: seenTo, mm: 160, edgeMm: 40, across: 0, spread: 1.5 / 160 };
    });
  const [usual, small] = [914.4, 900].map((mm) =>
    gaugeAgain(cv, start(mm), [...spansOn(start(mm), random, 10), ...flown(start(mm))]),
  );
  expect([usual.mat, usual.camera, small.mat]).toEqual([914.4, start(914.4).camera, 900]);
  const far = { x: 900, y: 900 };
  expect(driftMm(usual, far)).toBeLessThan(driftMm(start(914.4), far) / 2);
});

test('a straight maneuver is a known length, and any other move is not', () => {
  const at = (x, y, heading = 0) => ({ x, y, heading, size: 'small' });
  expect(spansOfFlight(at(100, 100), at(101, 262))).toMatchObject([{ mm: 160 }]);
  for (const end of [at(100, 280), at(110, 260), at(100, 260, 180)])
    expect(spansOfFlight(at(100, 100), end)).toEqual([]);
});

test('a second look at one place is no second measurement', () => {
  const spans = spansOn(assuming(matOutline(914.4)), new Random(3), 3);
  expect(withSpans(spans, spans.slice(0, 4))).toHaveLength(12);
});

test('a mirrored calibration sees the same pixels with east and west swapped, from above the table', () => {
  const plain = assuming(matOutline(914.4));
  const { camera: turned } = inMirror(plain);
  expect([mirrors(plain.camera), mirrors(turned)]).toEqual([false, true]);
  expect(distance(project(turned, { x: 814.4, y: 300 }, 50), project(camera, { x: 100, y: 300 }, 50))).toBeLessThan(
    0.3,
  );
});

test('a given size stands against bases that look a little unusual, with bounds that reach to what they say', () => {
  const gauged = (mm) => {
    const rough = assuming(matOutline(mm), { given: 914.4 });
    return gauge(cv, rough, spansOn(rough, new Random(4), 8)).best;
  };
  expect(gauged(945).mat).toBe(914.4);
  expect(driftMm(gauged(945), { x: 914.4, y: 0 })).toBeGreaterThan(945 - 914.4);
  for (const side of sidesOf(gauged(990).mat)) expect(Math.abs(side - 990)).toBeLessThan(10);
});
