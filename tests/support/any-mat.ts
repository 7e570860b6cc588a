import { createCanvas, ImageData } from '@napi-rs/canvas';
import { detectionReport } from '../../electron/cli/detection-report';
import { MAT_STYLES } from '../../renderer/simulator/art/mat-art';
import { MINIATURE_SHAPES } from '../../renderer/simulator/miniature';
import { render } from '../../renderer/simulator/render';
import { survey } from '../../renderer/vision/calibrate/survey';
import { Detector } from '../../renderer/vision/detector';
import { Follower } from '../../renderer/vision/follow/follower';
import { aimCamera, project } from '../../shared/camera/camera-model';
import { partInArc } from '../../shared/geometry/arcs';
import { basesOverlap, square } from '../../shared/geometry/base';
import { matOutline } from '../../shared/geometry/play-area';
import { distance } from '../../shared/geometry/point';
import { boxOf } from '../../shared/geometry/polygon';
import { turnBetween } from '../../shared/geometry/pose';
import { plainRange } from '../../shared/geometry/range';
import { minBy, times } from '../../shared/numbers';
import { Random } from '../../shared/random';
import { track } from '../../shared/xwing/follow/track';
import { simulate } from './simulated';

const CROPS = ['none', 'corners', 'far edge', 'left edge', 'corners', 'right edge', 'far edge'];

/** As near as it can be with all of the mat in view. */
function cameraOn(random, [width, height]) {
  const lens = { width: 1920, height: 1080, focalPx: random.between(1150, 1650), k1: random.between(-0.03, 0.02) };
  const [tilt, heading] = [random.between(20, 50), random.spread(6)];
  const target = { x: width / 2, y: height * (0.5 - tilt / 480) };
  return times(80, (step) => aimCamera(lens, { target, distanceMm: 800 + 40 * step, tilt, heading })).find((camera) => {
    const { minX, minY, maxX, maxY } = boxOf(matOutline([width, height]).map((corner) => project(camera, corner)));
    return Math.min(minX, minY, 1920 - maxX, 1080 - maxY) > 25;
  });
}

function viewportOf(random, crop, [nearLeft, nearRight, farRight, farLeft]) {
  const more = () => random.between(15, 60);
  const [left, top, right] = {
    none: [0, 0, 1920],
    corners: [nearLeft.x + more(), 0, nearRight.x - random.between(-25, 60)],
    'far edge': [0, Math.max(farLeft.y, farRight.y) + more(), 1920],
    'left edge': [Math.max(farLeft.x, nearLeft.x) + more(), 0, 1920],
    'right edge': [0, 0, Math.min(farRight.x, nearRight.x) - more()],
  }[crop].map(Math.round);
  return { x: left, y: top, width: right - left, height: 1080 - top };
}

export function mirrored({ data, width, height }) {
  const [plain, pen] = [createCanvas(width, height), createCanvas(width, height).getContext('2d')];
  plain.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  pen.setTransform(-1, 0, 0, 1, width, 0);
  pen.drawImage(plain, 0, 0);
  return pen.getImageData(0, 0, width, height);
}

/** A dogfight on a mat of any size, in a picture that may be cropped and mirrored. */
export function anyTable(seed) {
  const random = new Random(seed);
  const mat = times(2, () => Math.round(850 + 980 * random.next() ** 1.5));
  const [camera, crop] = [cameraOn(random, mat), CROPS[seed % CROPS.length]];
  const viewport = viewportOf(
    random,
    crop,
    matOutline(mat).map((corner) => project(camera, corner)),
  );
  const ships = [];
  while (ships.length < 9) {
    const [x, y] = mat.map((side) => side / 2 + random.spread(ships.length % 3 ? 220 : side / 2 - 70));
    const size = ['medium', 'large'][ships.length] ?? 'small';
    const ship = { x, y, heading: random.between(0, 360), size, shape: random.pick(MINIATURE_SHAPES) };
    const pixel = project(camera, ship);
    const isInView = Math.min(pixel.x - viewport.x, viewport.x + viewport.width - pixel.x, pixel.y - viewport.y) > 55;
    if (isInView && !ships.some((other) => basesOverlap(ship, other))) ships.push(ship);
  }
  const edition = random.pick(['first', 'second']);
  const layout = {
    edition,
    mat: random.pick(MAT_STYLES.slice(0, 4)),
    matMm: mat,
    tokenHeight: random.between(5, 7),
    ships,
  };
  const { picture, visible } = render(simulate({ ...layout, obstacles: [], counters: [] }, seed), camera, { viewport });
  const isMirrored = seed % 3 === 0;
  return {
    mat,
    crop,
    edition,
    isMirrored,
    picture: isMirrored ? mirrored(picture) : picture,
    ships: ships.filter((_, at) => visible[at] >= 0.5),
  };
}

/** What `detect` says of such a table, told nothing, against the truth. */
export function judge({ cv, nets }, { picture, mat, edition, ships }) {
  const calibration = survey(cv, nets, picture).value?.calibration;
  if (!calibration) return { found: ships.map(() => false), bounded: [], calls: [] };
  const seen = new Follower(new Detector(cv, nets, calibration)).look(picture);
  const report = detectionReport({ calibration, edition, ships: track([], seen.ships), obstacles: [], ms: 0 });
  // Places count from the west edge. Where that is not seen, the one that is stays put.
  const shift = report.assumedEdge === 'west' ? mat[0] - report.mat : 0;
  const sighted = report.ships.map((ship) => ({ ...ship, x: ship.x + shift }));
  const pairs = sighted.length === 0 ? [] : ships.map((ship) => [ship, minBy(sighted, (each) => distance(each, ship))]);
  const matched = pairs.filter(
    ([ship, each]) =>
      minBy(ships, (other) => distance(other, each)) === ship && distance(ship, each) < 35 + each.errorMm,
  );
  const truthOf = (id) => matched.find(([, each]) => each.id === id)?.[0];
  return {
    report,
    found: ships.map((ship) => matched.some(([other]) => other === ship)),
    bounded: matched.flatMap(([ship, each]) => [
      distance(ship, each) <= each.errorMm,
      Math.abs(turnBetween(ship.heading, each.heading)) <= each.errorDeg,
    ]),
    calls: report.calls.flatMap(({ range, inArc, ...pair }) => {
      const [from, to] = [truthOf(pair.from), truthOf(pair.to)];
      if (!from || !to) return [];
      return [
        [range, plainRange(from, to, edition).range],
        [inArc, partInArc(from, 'front', edition, square(to)).length > 0],
      ].map(([said, truth]) => (said === null ? 'close' : said === truth ? 'right' : 'wrong'));
    }),
  };
}
