import { project, unproject } from '../../../shared/camera/camera-model';
import { homographyOf, warp } from '../../../shared/camera/homography';
import type { Picture } from '../../../shared/camera/picture';
import type { Matrix3 } from '../../../shared/camera/space';
import { longerSide, MAT_MM, matOutline, type Mat } from '../../../shared/geometry/play-area';
import { distance } from '../../../shared/geometry/point';
import { bearing, polar, toTable } from '../../../shared/geometry/pose';
import { minBy, sum } from '../../../shared/numbers';
import { failure, success, type Result } from '../../../shared/result';
import { isMirrored } from '../bases/mirroring';
import { Detector } from '../detector';
import type { Nets } from '../nets/nets';
import { sharpen, type Refined } from '../nets/refiner';
import type { OpenCv } from '../opencv';
import { calibrate, calibrateAgain, type Calibration } from './calibration';
import { inMirror } from './reframe';
import type { CornerProblem, Corners } from './corners';
import { outlinesIn } from './find-mat';
import { gauge, scaleOf, type Gauged } from './gauge';
import { guessesFor } from './guesses';
import { SPANS_OF_A_BASE, spansOfBase, warpedSpans, type Span } from './spans';

/** Three edges may be any three lines, unless so many bases bear them out. */
const LEAST_BASES = { fourEdges: 1, threeEdges: 2 };
/** So many small bases settle the size: at a wrong scale they are seldom taken for others, as larger ones are. */
const CONVINCING_BASES = 4;
/** At a wrong scale a small base passes for a large one, and a die for a small one. So likely sizes count for more. */
const LIKELIHOOD = { named: 2, odd: 1, tiny: 0.5 };
const TINY_MM = 800;
/** How much better than an outline another must do, that is less likely by its edges. */
const CLEARLY_BETTER = 1.3;
/** For any guess but the likeliest: about two clear bases. Over many guesses, something or other passes for a faint one. */
const LEAST_WORTH = 1.4;
/**
 * By how much a correction changes the bases' size: below the first it is final, above the second all is seen anew.
 * The first is more than lies between 900 and 914.4 mm, or a mat that could be either would never settle.
 */
const CHANGE = { settled: 0.02, great: 0.04 };
/** Most bases are small. A table of larger ones only is more likely seen at a wrong scale. */
const USUALNESS = { small: 1, medium: 0.6, large: 0.6 };
/** A base that looks so much too large, small or skewed contradicts a calibration. */
const MOST_STRETCH = 0.07;
const ROUNDS = 6;
const LOOKS = 2;

export interface Given {
  readonly corners?: Corners;
  /** False takes the corners exactly as they are. */
  readonly snap?: boolean;
  readonly mat?: Mat;
  /** For a live picture: a calibration that may still hold, and a count by which unlikely sizes are tried in turn. */
  readonly known?: Calibration;
  readonly turn?: number;
}

export interface Surveyed {
  readonly calibration: Calibration;
  readonly bases: readonly Refined[];
}

interface Measured extends Surveyed {
  readonly isNamed: boolean;
}

const spansOf = (bases: readonly Refined[]): Span[] => bases.flatMap(spansOfBase);
const fits = ({ stretch }: Refined): boolean => stretch.every((share) => Math.abs(share) < MOST_STRETCH);
const worthOf = ({ bases }: Surveyed): number =>
  sum(bases.filter(fits).map(({ verdict, heat, size }) => verdict * heat * USUALNESS[size]));
const meritOf = (trial: Measured): number =>
  worthOf(trial) * LIKELIHOOD[trial.isNamed ? 'named' : longerSide(trial.calibration.mat) < TINY_MM ? 'tiny' : 'odd'];
const isConvincing = ({ bases }: Surveyed): boolean =>
  bases.filter((base) => base.size === 'small' && fits(base)).length >= CONVINCING_BASES;

function carried(base: Refined, correction: Matrix3): Refined {
  const place = warp(correction, base);
  return { ...base, ...place, heading: bearing(place, warp(correction, toTable(base, polar(0, 1)))) };
}

const changeOf = (before: readonly Span[], { best }: Gauged): number =>
  Math.max(
    ...scaleOf(best).spans.map(({ from, to }, at) =>
      Math.abs(Math.log(distance(from, to) / distance(before[at].from, before[at].to))),
    ),
  );

class Survey {
  constructor(
    private readonly cv: OpenCv,
    private readonly nets: Nets,
    private readonly picture: Picture,
  ) {}

  private basesFor(calibration: Calibration): Refined[] {
    const detector = new Detector(this.cv, this.nets, calibration);
    return detector.basesAmong(this.picture, detector.findAll(detector.fromAbove(this.picture)).candidates);
  }

  /** Follows the bases from a rough size to the one that they agree with. */
  settle(guess: Calibration): Measured | undefined {
    const { cv, nets, picture } = this;
    const least = LEAST_BASES[scaleOf(guess).missing === undefined ? 'fourEdges' : 'threeEdges'];
    let [calibration, bases] = [guess, this.basesFor(guess)];
    let isExact = false;
    for (let round = 0; round < ROUNDS; round++) {
      const spans = spansOf(bases);
      if (spans.length < least * SPANS_OF_A_BASE) return undefined;
      const gauged = gauge(cv, calibration, spans);
      const change = changeOf(spans, gauged);
      calibration = gauged.best;
      bases = bases.map((base) => carried(base, gauged.correction));
      if (isExact && change < CHANGE.settled)
        return bases.filter(fits).length > bases.length / 2
          ? { calibration, bases, isNamed: gauged.isNamed }
          : undefined;
      isExact = change < CHANGE.great;
      bases = isExact
        ? sharpen(nets.refiner, { picture, camera: calibration.camera }, bases, LOOKS)
        : this.basesFor(calibration);
    }
    return undefined;
  }

  measure(outline: Calibration, turn: number | undefined): Measured | undefined {
    const [likeliest, ...others] = guessesFor(this.cv, outline);
    const first = this.settle(likeliest);
    if (first && isConvincing(first)) return first;
    const trials = first ? [first] : [];
    const tried = turn === undefined ? others : others.filter((_, index) => index + 1 === turn % (others.length + 1));
    for (const guess of tried) {
      const trial = this.settle(guess);
      if (!trial || worthOf(trial) < LEAST_WORTH) continue;
      trials.push(trial);
      if (isConvincing(trial)) break;
    }
    return minBy(trials, (trial) => -meritOf(trial));
  }

  /** Another outline in the same picture, by the bases that have been measured already. */
  remeasure({ calibration, bases }: Measured, outline: Calibration): Measured {
    const corners = matOutline(calibration.mat);
    const across = homographyOf(
      corners,
      corners.map((corner) => unproject(outline.camera, project(calibration.camera, corner))),
    );
    const { best, correction, isNamed } = gauge(this.cv, outline, warpedSpans(scaleOf(calibration).spans, across));
    return { calibration: best, bases: bases.map((base) => carried(carried(base, across), correction)), isNamed };
  }

  /** The right way round, and with the edges fitted for the size that is known now. */
  finish({ calibration, bases }: Surveyed): Surveyed {
    const fit = calibration.edgesFitted > 0 && calibrateAgain(this.cv, this.picture, calibration.corners, calibration);
    const exact = fit && fit.ok && fit.value.edgesFitted >= calibration.edgesFitted ? fit.value : calibration;
    if (!isMirrored(bases)) return { calibration: exact, bases };
    const turned = inMirror(exact);
    return { calibration: turned, bases: this.basesFor(turned) };
  }
}

/** Calibrates from the mat's edges and the bases on it. With no bases, the mat has the given or the likeliest size. */
export function survey(
  cv: OpenCv,
  nets: Nets,
  picture: Picture,
  given: Given = {},
): Result<Surveyed, CornerProblem | 'noMat'> {
  const surveyor = new Survey(cv, nets, picture);
  const still = given.known && calibrateAgain(cv, picture, given.known.corners, given.known);
  const holds = still?.ok === true && still.value.edgesFitted === given.known?.edgesFitted;
  let measured = holds ? surveyor.settle(still.value) : undefined;
  if (measured && isConvincing(measured)) return success(surveyor.finish(measured));
  const placed = given.corners && calibrate(cv, picture, given.corners, given.mat, { snap: given.snap });
  if (placed?.ok === false) return placed;
  let empty: Calibration | undefined;
  for (const found of placed ? [placed.value] : outlinesIn(cv, picture, given.mat ?? MAT_MM)) {
    const missing = placed ? undefined : found.unseen?.at(0);
    const outline = { ...found, scale: { given: given.mat, missing, spans: [], doubts: [] } };
    if (!measured || !isConvincing(measured)) {
      const trial = surveyor.measure(outline, empty || measured?.isNamed ? 0 : given.turn);
      if (trial && (!measured || meritOf(trial) > CLEARLY_BETTER * meritOf(measured))) measured = trial;
      if (measured?.isNamed && isConvincing(measured)) break;
      if (!measured && missing === undefined) empty ??= gauge(cv, outline, []).best;
    } else if (missing === undefined) {
      // The table's edge in place of one of the mat's makes a good rectangle too, but hardly one of a usual size.
      const other = surveyor.remeasure(measured, outline);
      if (other.isNamed) return success(surveyor.finish(other));
    }
  }
  if (measured) return success(surveyor.finish(measured));
  return empty ? success(surveyor.finish({ calibration: empty, bases: [] })) : failure('noMat');
}
