import { BASE_EDGE_MM, type Base } from '../../shared/geometry/base';
import { distance } from '../../shared/geometry/point';
import { compose, normalizeHeading, toTable, turnBetween } from '../../shared/geometry/pose';
import { groupBy, mean, minBy, times } from '../../shared/numbers';
import { readInsert, SURE_MATCH } from './inserts/insert-reader';
import { channelsIn, inputBuffer, REFINER } from './nets/manifests';
import { sigmoid, softmax } from './nets/nets';
import type { Net } from './nets/graph';
import { levelsOf, resample, type Shot } from './nets/resample';

const { cropPx: CROP_PX, basePx, shiftUnitPx, turnUnitDeg, stretchUnit, mirroredShare, leastSpread } = REFINER.scales;
const { depth: OUTPUTS, channels: POSE } = REFINER.outputs.pose;

/** A closer look at a guessed base. Its place is where the token appears at the usual height. */
export interface Look extends Base {
  /** The chance that a base of this size is there, facing any way. */
  readonly presence: number;
  /** The chance that it is there and faces the way that the guess did. */
  readonly verdict: number;
  /** The chance that it faces as this look says, if it is there. */
  readonly facing: number;
  /** For none to three quarter turns of the guess, the chance that it faces that way if it is there. */
  readonly facings: readonly number[];
  /** The mean errors that the net expects of its own answer. */
  readonly expectedMm: number;
  readonly expectedDeg: number;
  /** By what share it looks too wide, too long and skewed, and the mean errors that the net expects of these. */
  readonly stretch: readonly number[];
  readonly stretchErrors: readonly number[];
  /** How much likelier it would look so in a mirror, as a logarithm. */
  readonly mirroring: number;
  /** Whether the net takes the token for a printed insert, be it readable or not. */
  readonly chequered: boolean;
  readonly insertChance: number;
  readonly insert: number | null;
  /** How well that insert matches; 0 without one. */
  readonly insertMatch: number;
}

/** Ranks looks at one place. An insert that is read counts for more than the net's word. */
export const worthOf = ({ presence, insert, insertMatch, size }: Look): number =>
  insert === null ? presence : 1 + insertMatch / SURE_MATCH[size];

export const mmPerPx = ({ size }: Base): number => BASE_EDGE_MM[size] / basePx;

function standardize(crop: Float32Array, into: Float32Array): void {
  const { middle, spread } = levelsOf(crop, leastSpread);
  const factor = 1 / spread;
  const offset = middle * factor;
  for (let at = 0; at < crop.length; at++) into[at] = crop[at] * factor - offset;
}

/** Red and green, in which the front arc's yellow is as bright as paper, over about 3 × 3 pixels. */
function levelIn(crop: Float32Array, x: number, y: number): number {
  let total = 0;
  for (let row = Math.round(y) - 2; row <= Math.round(y) + 1; row++) {
    for (let column = Math.round(x) - 2; column <= Math.round(x) + 1; column++) {
      const weight = Math.max(0, 2 - Math.abs(row + 0.5 - y)) * Math.max(0, 2 - Math.abs(column + 0.5 - x));
      const at = 3 * (row * CROP_PX + column);
      if (Math.min(row, column) >= 0 && Math.max(row, column) < CROP_PX) total += weight * (crop[at] + crop[at + 1]);
    }
  }
  return total;
}

function lookOf(guess: Base, answer: Float32Array, crop: Float32Array): Look {
  const [[right, forward], [turn], [logShift, logTurn], [insertLogit]] = [
    POSE.shift,
    POSE.turn,
    POSE.logErrors,
    POSE.insert,
  ].map((span) => channelsIn(answer, span));
  const chequered = insertLogit > REFINER.thresholds.leastInsertLogit;
  const [absent, ...quarters] = softmax(channelsIn(answer, POSE.verdicts));
  const unit = shiftUnitPx * mmPerPx(guess);
  const correction = { x: right * unit, y: forward * unit, heading: turn * turnUnitDeg };
  const read = chequered
    ? readInsert(guess.size, (cell) => {
        const { x, y } = toTable(correction, cell);
        return levelIn(crop, CROP_PX / 2 + x / mmPerPx(guess), CROP_PX / 2 - y / mmPerPx(guess));
      })
    : null;
  const reading = read && ((absent < 0.5 && insertLogit > 0) || read.match >= SURE_MATCH[guess.size]) ? read : null;
  const quarter = reading?.quarters ?? quarters.indexOf(Math.max(...quarters));
  const turned = ([wide, long, skew]: number[], sign: number): number[] =>
    quarter % 2 === 0 ? [wide, long, skew] : [long, wide, sign * skew];
  return {
    ...compose(guess, { ...correction, heading: correction.heading + 90 * quarter }),
    size: guess.size,
    // A pattern that can be read says more than the net does.
    presence: reading ? 1 : 1 - absent,
    verdict: reading ? Number(quarter === 0) : quarters[0],
    facing: reading ? 1 : quarters[quarter] / (1 - absent + 1e-9),
    facings: softmax(channelsIn(answer, POSE.verdicts).subarray(1)),
    expectedMm: Math.exp(logShift) * unit,
    expectedDeg: Math.exp(logTurn) * turnUnitDeg,
    stretch: turned([...channelsIn(answer, POSE.stretch)], -1).map((share) => share * stretchUnit),
    stretchErrors: turned([...channelsIn(answer, POSE.logStretchErrors)], 1).map((log) => Math.exp(log) * stretchUnit),
    mirroring: channelsIn(answer, POSE.mirrored)[0] - Math.log(mirroredShare / (1 - mirroredShare)),
    chequered,
    insertChance: sigmoid(insertLogit),
    insert: reading?.number ?? null,
    insertMatch: reading?.match ?? 0,
  };
}

/** Looks at groups of guesses in one batch, and answers in the same groups. */
export function lookAt(net: Net, { picture, camera }: Shot, groups: readonly (readonly Base[])[]): Look[][] {
  const guesses = groups.flat();
  if (guesses.length === 0) return groups.map(() => []);
  const size = 3 * CROP_PX ** 2;
  const crops = inputBuffer(guesses.length * size);
  guesses.forEach((guess, index) => {
    const crop = resample(picture, camera, { pose: guess, sizePx: CROP_PX, pxPerMm: 1 / mmPerPx(guess) });
    standardize(crop, crops.subarray(index * size));
  });
  const [answers] = net(crops, [guesses.length, CROP_PX, CROP_PX, REFINER.input.depth], ['pose']);
  const looks = guesses.map((guess, index) =>
    lookOf(guess, answers.subarray(OUTPUTS * index), crops.subarray(size * index)),
  );
  return groups.map((group) => looks.splice(0, group.length));
}

/** Several looks at one base, which faces the way that `around` does. */
export function average(looks: readonly Look[], around: Base): Look {
  const of = (value: (look: Look) => number): number => mean(looks.map(value));
  // A look that wants another quarter turn has said so in its verdict; only its fine turn counts here.
  const fineTurn = (look: Look): number => turnBetween(4 * around.heading, 4 * look.heading) / 4;
  const centre = { x: of(({ x }) => x), y: of(({ y }) => y) };
  const read = looks.filter(({ insert, verdict }) => insert !== null && verdict > 0);
  const commonest = minBy(groupBy(read, ({ insert }) => insert).values(), ({ length }) => -length) ?? [];
  return {
    ...centre,
    heading: normalizeHeading(around.heading + of(fineTurn)),
    size: around.size,
    presence: of(({ presence }) => presence),
    verdict: of(({ verdict }) => verdict),
    facing: of(({ verdict }) => verdict) / (of(({ presence }) => presence) + 1e-9),
    facings: times(4, (at) => of(({ facings }) => facings[at])),
    expectedMm: Math.max(
      of(({ expectedMm }) => expectedMm),
      of((look) => distance(look, centre)),
    ),
    expectedDeg: of(({ expectedDeg }) => expectedDeg),
    stretch: times(3, (at) => of(({ stretch }) => stretch[at])),
    stretchErrors: times(3, (at) => of(({ stretchErrors }) => stretchErrors[at])),
    mirroring: of(({ mirroring }) => mirroring),
    chequered: looks.some(({ chequered }) => chequered),
    insertChance: of(({ insertChance }) => insertChance),
    insertMatch: of(({ insertMatch }) => insertMatch),
    insert: commonest.length > read.length / 2 ? commonest[0].insert : null,
  };
}
