import type { Picture } from '../../../shared/camera/picture';
import { isSameMat, MAT_MM, matOf, sidesOf, USUAL_MATS, type Mat } from '../../../shared/geometry/play-area';
import { matSchema } from '../../../shared/geometry/schemas';
import { minBy, round, sum } from '../../../shared/numbers';
import { failure, success, type Result } from '../../../shared/result';
import { realBases } from '../bases/bases';
import { gauge, type Stretch } from '../bases/gauge';
import { Detector } from '../detector';
import { REFINER } from '../nets/manifests';
import type { Nets } from '../nets/nets';
import type { Refined } from '../nets/refiner';
import type { OpenCv } from '../opencv';
import { calibrate, type Calibration } from './calibration';
import { fitCamera, usualFocal } from './camera-fit';
import type { CornerProblem, Corners } from './corners';
import { findMat, MOST_SKEW, outlinesIn } from './find-mat';
import { withSideWorkedOut } from './missing-edge';

// Edges alone tell neither a mat's size nor its shape. The bases on it do.

const LEAST_BASES = 3;
const { gaugeBound } = REFINER.thresholds;
/** Within this, as a logarithm, the bases bear a usual size out; beyond the second, they contradict a given one. */
const TOLERANCE = { usual: 0.05, given: 0.08 };
/** As a logarithm. A shape that only a far longer or shorter lens would see so is not tried. */
const MOST_ZOOM = 0.6;
const ROUNDS = 5;
/** The focal lengths that are tried for a mat with a missing edge, in usual ones. */
const ZOOMS = [0.85, 1.1, 0.65, 1.45];

/** `otherSize`: the bases say that the mat has that size, and not the given one. */
export type SurveyProblem = CornerProblem | 'noMat' | { readonly otherSize: Mat };

interface Trial {
  readonly calibration: Calibration;
  readonly bases: readonly Refined[];
  /** Null with too few bases. */
  readonly stretch: Stretch | null;
}

const agrees = ({ stretch }: Trial, tolerance: number): boolean =>
  stretch?.every((by) => Math.abs(by) < tolerance) ?? false;
const sharpnessOf = ({ bases }: Trial): number => sum(bases.map(({ verdict, expectedDeg }) => verdict / expectedDeg));

class Survey {
  constructor(
    private readonly cv: OpenCv,
    private readonly nets: Nets,
    private readonly picture: Picture,
  ) {}

  try(corners: Corners, mat: Mat): Trial | undefined {
    const { cv, nets, picture } = this;
    const fit = calibrate(cv, picture, corners, mat);
    if (!fit.ok) return undefined;
    const detector = new Detector(cv, nets, fit.value);
    const bases = realBases(
      fit.value,
      detector.refine(picture, detector.findAll(detector.fromAbove(picture)).candidates),
    );
    const stretch =
      bases.length < LEAST_BASES ? null : gauge(nets.refiner, { picture, camera: fit.value.camera }, bases);
    return { calibration: fit.value, bases, stretch };
  }

  /** The first that the bases agree with, or else the one in which they are sharpest. */
  best<Guess>(guesses: readonly Guess[], attempt: (guess: Guess) => Trial | undefined): Trial | undefined {
    const trials: Trial[] = [];
    for (const guess of guesses) {
      const trial = attempt(guess);
      if (trial && agrees(trial, TOLERANCE.usual)) return trial;
      if (trial?.stretch) trials.push(trial);
    }
    return minBy(trials, (trial) => -sharpnessOf(trial));
  }

  /** Follows the bases from a rough size to the one that they agree with. */
  measure(start: Trial, next: (trial: Trial, stretch: Stretch) => Trial | undefined): Calibration | undefined {
    let trial: Trial | undefined = start;
    for (let step = 0; step < ROUNDS && trial?.stretch; step++) {
      const isClose = agrees(trial, gaugeBound);
      trial = next(trial, trial.stretch);
      if (isClose && trial && agrees(trial, gaugeBound)) return { ...trial.calibration, scaleError: gaugeBound };
    }
    return undefined;
  }

  resized({ calibration: { corners, mat } }: Trial, stretch: Stretch): Trial | undefined {
    const [width, height] = sidesOf(mat).map((side, axis) => round(side * Math.exp(stretch[axis]), 1));
    const other = matSchema.safeParse(matOf(width, height)).data;
    return other === undefined ? undefined : this.try(corners, other);
  }

  withAllCorners(corners: Corners, given: Mat | undefined, usual = USUAL_MATS): Calibration | undefined {
    const { cv, picture } = this;
    const possible = usual.filter((mat) => {
      const { skew, camera } = fitCamera(cv, picture, corners, mat);
      return (
        mat === MAT_MM || (skew < MOST_SKEW / 2 && Math.abs(Math.log(camera.focalPx / usualFocal(picture))) < MOST_ZOOM)
      );
    });
    const start = this.best(given === undefined ? possible : [given], (mat) => this.try(corners, mat));
    if (!start) return undefined;
    if (agrees(start, TOLERANCE[given === undefined ? 'usual' : 'given'])) return start.calibration;
    return this.measure(start, (trial, stretch) => this.resized(trial, stretch));
  }

  /** How deep the mat looks depends on the focal length, which the bases' shape then settles. Its width is assumed. */
  withThreeEdges(seen: Corners, side: number, mat: Mat): Calibration | undefined {
    const { picture } = this;
    const focals = new WeakMap<Trial, number>();
    const at = (focalPx: number): Trial | undefined => {
      const trial = this.try(withSideWorkedOut(picture, seen, side, mat, focalPx), mat);
      if (trial) focals.set(trial, focalPx);
      return trial;
    };
    const start = this.best(ZOOMS, (zoom) => at(zoom * usualFocal(picture)));
    return (
      start &&
      this.measure(start, (trial, stretch) => {
        const tooShallow = side % 2 === 0 ? stretch[1] - stretch[0] : stretch[0] - stretch[1];
        return at((focals.get(trial) ?? 0) * Math.exp(tooShallow / leverage(trial.calibration)));
      })
    );
  }
}

/** By how much of a change in focal length a tilted table's depth changes. From straight above it does not. */
function leverage({ camera: { axes } }: Calibration): number {
  const [east, north, up] = axes[2];
  return Math.max(0.15, 1 - up ** 2 / (east ** 2 + north ** 2 + up ** 2));
}

/**
 * Calibrates from the mat's edges and the bases on it. With too few bases, the mat is taken to be of the given size, or
 * a square of three feet.
 */
export function survey(
  cv: OpenCv,
  nets: Nets,
  picture: Picture,
  given: { readonly corners?: Corners; readonly mat?: Mat } = {},
): Result<Calibration, SurveyProblem> {
  const [surveyor, assumed] = [new Survey(cv, nets, picture), given.mat ?? MAT_MM];
  const checked = (measured: Calibration): Result<Calibration, SurveyProblem> =>
    given.mat !== undefined && !isSameMat(measured.mat, given.mat)
      ? failure({ otherSize: measured.mat })
      : success(measured);
  if (given.corners) {
    const measured = surveyor.withAllCorners(given.corners, given.mat);
    return measured ? checked(measured) : calibrate(cv, picture, given.corners, assumed);
  }

  const corners = findMat(cv, picture, assumed);
  const plain = corners ? surveyor.try(corners, assumed) : undefined;
  const isWhole = plain?.calibration.edgesFitted === 4;
  if (plain && isWhole && agrees(plain, TOLERANCE.usual)) return success(plain.calibration);
  // Either the mat is empty, or it is oblong and shows no base when it is taken for a square.
  const seemsEmpty = plain && isWhole && !plain.stretch;
  if (seemsEmpty && given.mat !== undefined) return success(plain.calibration);
  for (const { corners: outline, missing } of outlinesIn(cv, picture)) {
    if (seemsEmpty && missing !== null) continue;
    const measured =
      missing === null
        ? surveyor.withAllCorners(outline, given.mat, seemsEmpty ? USUAL_MATS.slice(1) : USUAL_MATS)
        : surveyor.withThreeEdges(outline, missing, assumed);
    if (measured) return checked(measured);
  }
  // A side that is not seen is only a line in the mat's art, unless the bases bear it out.
  return plain && (seemsEmpty || agrees(plain, TOLERANCE.usual)) ? success(plain.calibration) : failure('noMat');
}
