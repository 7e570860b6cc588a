import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { withPoses } from '../../renderer/simulator/table-scene';
import { calibrate } from '../../renderer/vision/calibrate/calibration';
import { findMat } from '../../renderer/vision/calibrate/find-mat';
import { survey } from '../../renderer/vision/calibrate/survey';
import { Detector } from '../../renderer/vision/detector';
import { Anchor } from '../../renderer/vision/follow/anchor';
import { Lookout } from '../../renderer/vision/follow/lookout';
import { measureQuality } from '../../renderer/vision/follow/picture-quality';
import { distance } from '../../shared/geometry/point';
import { compose } from '../../shared/geometry/pose';
import { mean, median, times } from '../../shared/numbers';
import { shapeOf } from '../../shared/obstacle-library';
import { photograph, withNoise } from '../support/simulated';
import { besideBaseline } from './baseline';
import { medianMs, msOf } from './timing';

const GLANCE_MS = 80;

/** Shows a lookout pictures at the app's pace, and gives what each cost. */
function stream(detector) {
  const lookout = new Lookout(detector);
  let now = 0;
  return (picture) => {
    let observation;
    const ms = msOf(() => (observation = lookout.observe(picture, (now += GLANCE_MS))));
    return { ...observation, ms };
  };
}

/** Each of several small ships flies a straight 2. */
function movesOn(scene) {
  return [0, 1, 2, 3, 4, 5].flatMap((index) => {
    const start = scene.ships[index];
    const ends = [120, -120, 160, -160].map((y) => compose(start, { x: 0, y, heading: 0 }));
    const end = ends.find((each) => scene.ships.every((other) => distance(other, each) > 62));
    if (!end) return [];
    return [{ start, end, moved: withNoise(photograph(withPoses(scene, scene.ships.with(index, end))).picture, 5) }];
  });
}

/** There and back. */
function timeMoves(show, moves, still) {
  return moves.flatMap(({ start, end, moved }) =>
    [
      [moved, end],
      [still, start],
    ].map(([picture, pose]) => {
      const [first, ...confirming] = times(4, () => show(picture)).filter(({ kind }) => kind === 'seen');
      const found = first.sightings.ships.some((ship) => distance(ship, pose) < 1.5);
      return { ms: first.ms, confirmingMs: mean(confirming.map(({ ms }) => ms)), found };
    }),
  );
}

export async function benchDetection(truth, scene) {
  const { cv, nets } = await loadVisionRuntime();
  const frames = times(3, (seed) => withNoise(truth.picture, seed));
  const [picture] = frames;
  const calibration = calibrate(cv, picture, truth.corners, 914.4).value;
  const emptyMat = { picture: withNoise(truth.empty, 9), camera: calibration.camera };
  const detector = new Detector(cv, nets, calibration, { emptyMat });
  const withLibrary = new Detector(cv, nets, calibration, { emptyMat, library: truth.obstacles.map(shapeOf) });
  const [beside, baselines] = [besideBaseline(cv, picture), []];
  const timed = async (measure) => {
    const measured = await beside(measure);
    baselines.push(measured.baseline);
    return measured;
  };
  const against = (name, { result: ms, baseline }, atMost, note) => ({
    name,
    value: ms / baseline,
    unit: '×',
    atMost,
    note: [`${ms.toFixed(1)} ms`, note].filter(Boolean).join(', '),
  });

  const { ships, obstacles } = new Lookout(detector).examine(picture).sightings;
  // Each knows nothing of the table yet.
  const lookouts = times(13, () => new Lookout(detector));
  const whole = await timed(() => medianMs(11, () => lookouts.pop().examine(picture)));
  const show = stream(detector);
  times(4, () => show(picture));
  const moved = movesOn(scene);
  let moves, quiet;
  const following = await timed(() => median((moves = timeMoves(show, moved, picture)).map(({ ms }) => ms)));
  const resting = await timed(() =>
    mean((quiet = times(400, (frame) => show(frames[frame % frames.length]))).map(({ ms }) => ms)),
  );

  const fromAbove = detector.fromAbove(picture);
  const { candidates, spots } = detector.findAll(fromAbove);
  const bases = detector.basesAmong(picture, candidates);
  const anchor = new Anchor(detector, fromAbove);
  const stages = {
    'the mat from above': () => detector.fromAbove(picture),
    'light and focus': () => measureQuality(picture),
    'the check for a bump': () => anchor.check(picture, fromAbove),
    'the finder': () => detector.findAll(fromAbove),
    [`the refiner, ${candidates.length} candidates`]: () => detector.basesAmong(picture, candidates),
    [`the outliner, ${spots.length} places`]: () => detector.outline(picture, spots, bases),
    'the same, with a library': () => withLibrary.outline(picture, spots, bases),
  };
  const glanceMs = median(quiet.filter(({ kind }) => kind === 'rest').map(({ ms }) => ms));
  const timedRuns = (runs, work) => timed(() => medianMs(runs, work));
  const [slowest, confirming] = [
    Math.max(...moves.map(({ ms }) => ms)),
    median(moves.map((move) => move.confirmingMs)),
  ];
  const ofStages = [];
  for (const [name, work] of Object.entries(stages)) ofStages.push(against(`Stage: ${name}`, await timedRuns(5, work)));
  return [
    { name: 'Baseline: detectMarkers on the same 1080p frame', value: median(baselines), unit: 'ms' },
    against('A quiet frame, as the mean with its patrols', resting, 0.08),
    against(
      'Following one moved ship',
      following,
      0.5,
      `slowest ${slowest.toFixed(0)} ms, confirming ${confirming.toFixed(0)} ms, found ${moves.filter(({ found }) => found).length} of ${moves.length}`,
    ),
    against('A whole table', whole, 3.5, `found ${ships.length} of 16 ships, ${obstacles.length} of 6 obstacles`),
    { name: 'A whole 1080p table detected', value: whole.result / 1000, unit: 's', atMost: 0.8 },
    against('The mat found and fitted', await timedRuns(7, () => findMat(cv, picture)), 5),
    against('… and measured by the ships on it', await timedRuns(3, () => survey(cv, nets, picture))),
    against('Stage: the glance', { ...resting, result: glanceMs }),
    ...ofStages,
  ];
}
