import type { CameraModel } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { BASE_EDGE_MM, type Base } from '../../../shared/geometry/base';
import { distance } from '../../../shared/geometry/point';
import { compose, normalizeHeading, turnBetween } from '../../../shared/geometry/pose';
import { mean, minBy, times } from '../../../shared/numbers';
import type { Candidate } from './finder';
import { softmax, type Net } from './nets';
import { resample } from './resample';

const CROP_PX = 64;
const BASE_PX = 44;
const SHIFT_UNIT_PX = 2;
const TURN_UNIT_DEG = 4;
const OUTPUTS = 10;

/** Below this, the other headings and the next size are tried too. */
const CONVINCING = 0.9;
/** Below this after the second guesses, a candidate is not worth the final looks. */
const HOPELESS = 0.15;

/** The final pose is the mean over these nudges (in crop pixels and degrees), which cancels the net's own jitter. */
const NUDGES = [
  { x: 0.5, y: 0.25, heading: 1 },
  { x: -0.25, y: 0.5, heading: -1 },
  { x: -0.5, y: -0.25, heading: 0.5 },
  { x: 0.25, y: -0.5, heading: -0.5 },
];

/** A closer look at a guessed base. */
export interface Look extends Base {
  /** The chance that a base of this size is there, facing the way that the guess did. */
  readonly verdict: number;
  /** The mean errors that the net expects of its own answer. */
  readonly expectedMm: number;
  readonly expectedDeg: number;
}

export interface Refined extends Look {
  readonly heat: number;
}

/** Takes brightness and contrast out of a crop. */
function standardize(crop: Float32Array): Float32Array {
  let total = 0;
  let squares = 0;
  for (let i = 0; i < crop.length; i++) {
    total += crop[i];
    squares += crop[i] * crop[i];
  }
  const middle = total / crop.length;
  const spread = Math.sqrt(Math.max(0, squares / crop.length - middle * middle)) + 4;
  for (let i = 0; i < crop.length; i++) crop[i] = (crop[i] - middle) / spread;
  return crop;
}

const mmPerPx = ({ size }: Base): number => BASE_EDGE_MM[size] / BASE_PX;

/** Looks at groups of guesses in one batch, and answers in the same groups. */
function lookAt(net: Net, picture: Picture, camera: CameraModel, groups: readonly (readonly Base[])[]): Look[][] {
  const guesses = groups.flat();
  if (guesses.length === 0) return groups.map(() => []);
  const crops = new Float32Array(guesses.length * 3 * CROP_PX ** 2);
  guesses.forEach((guess, index) => {
    const crop = resample(picture, camera, { pose: guess, sizePx: CROP_PX, pxPerMm: 1 / mmPerPx(guess) });
    crops.set(standardize(crop), index * crop.length);
  });
  const [answers] = net(crops, [guesses.length, CROP_PX, CROP_PX, 3], ['pose']);
  const looks = guesses.map((guess, index): Look => {
    const [right, forward, turn, logShift, logTurn, ...verdicts] = answers.subarray(
      OUTPUTS * index,
      OUTPUTS * (index + 1),
    );
    const [, ...quarters] = softmax(verdicts);
    const shiftUnit = SHIFT_UNIT_PX * mmPerPx(guess);
    const heading = turn * TURN_UNIT_DEG + 90 * quarters.indexOf(Math.max(...quarters));
    return {
      ...compose(guess, { x: right * shiftUnit, y: forward * shiftUnit, heading }),
      size: guess.size,
      verdict: quarters[0],
      expectedMm: Math.exp(logShift) * shiftUnit,
      expectedDeg: Math.exp(logTurn) * TURN_UNIT_DEG,
    };
  });
  return groups.map((group) => looks.splice(0, group.length));
}

function secondGuesses(look: Look, candidate: Candidate): Base[] {
  if (look.verdict >= CONVINCING) return [look];
  const turned = times(4, (quarter) => ({ ...look, heading: look.heading + 90 * quarter }));
  return [...turned, { ...candidate, size: candidate.sizes[1] }];
}

function average(looks: readonly Look[], around: Look): Look {
  const of = (value: (look: Look) => number): number => mean(looks.map(value));
  // A look that wants another quarter turn has said so in its verdict; only its fine turn counts here.
  const fineTurn = (look: Look): number => turnBetween(4 * around.heading, 4 * look.heading) / 4;
  const centre = { x: of(({ x }) => x), y: of(({ y }) => y) };
  return {
    ...centre,
    heading: normalizeHeading(around.heading + of(fineTurn)),
    size: around.size,
    verdict: of(({ verdict }) => verdict),
    expectedMm: Math.max(
      of(({ expectedMm }) => expectedMm),
      of((look) => distance(look, centre)),
    ),
    expectedDeg: of(({ expectedDeg }) => expectedDeg),
  };
}

/** Each candidate at the camera's full resolution: its exact pose, and whether it is a base at all. */
export function refine(net: Net, picture: Picture, camera: CameraModel, candidates: readonly Candidate[]): Refined[] {
  const look = (groups: readonly (readonly Base[])[]): Look[][] => lookAt(net, picture, camera, groups);
  const first = look(candidates.map((candidate) => [{ ...candidate, size: candidate.sizes[0] }]));
  const second = look(first.map(([seen], index) => secondGuesses(seen, candidates[index])));
  const hopeful = second
    .map((looks, index) => ({ ...(minBy(looks, ({ verdict }) => -verdict) ?? looks[0]), heat: candidates[index].heat }))
    .filter(({ verdict }) => verdict > HOPELESS);
  const nudged = hopeful.map((best) =>
    NUDGES.map(({ x, y, heading }) => ({
      ...compose(best, { x: x * mmPerPx(best), y: y * mmPerPx(best), heading }),
      size: best.size,
    })),
  );
  return look(nudged).map((looks, index) => ({ ...average(looks, hopeful[index]), heat: hopeful[index].heat }));
}
