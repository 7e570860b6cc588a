import { project, type CameraModel } from '../../../shared/camera/camera-model';
import { homographyOf, warp } from '../../../shared/camera/homography';
import { invert, multiply, type Matrix3 } from '../../../shared/camera/space';
import {
  isSameMat,
  MAT_MM,
  matCentre,
  matOf,
  matOutline,
  sidesOf,
  USUAL_MATS,
  type Mat,
} from '../../../shared/geometry/play-area';
import { BASE_EDGE_MM } from '../../../shared/geometry/base';
import { cross, distance, dot, lerp, subtract, unit } from '../../../shared/geometry/point';
import { MAT_LIMITS_MM } from '../../../shared/geometry/schemas';
import { clamp, times } from '../../../shared/numbers';
import { REFINER } from '../nets/manifests';
import type { OpenCv } from '../opencv';
import { driftMm } from './bounds';
import type { Calibration, Scale } from './calibration';
import { bendOf, fitCamera, FOCAL_SPREAD, planeOf, ROUGH_SKEW_SPREAD, skewsOf } from './camera-fit';
import { leastSquares, modesOf } from './least-squares';
import { beliefIn, type Measurement } from './mat-sizes';
import { SPANS_OF_A_BASE, warpedSpans, type Span } from './spans';

// Edges tell where a mat lies, but neither its size nor its shape. Things of known length on it do.

/** Of a logarithm: next to nothing is assumed. */
const OPEN = 0.5;
/** Errors that all spans of a kind share, so that no number of them averages out. A base's lie in its edges. */
const { sharedSizeError, sharedShapeError, sharedWidthError } = REFINER.thresholds;
const SHARED_ERRORS = [sharedSizeError, sharedShapeError, sharedWidthError, 0.003];
const TOLERANCES = [50, 10, 3, 3];
/** An unseen side lies a square's depth away, or from this length on three feet, or beyond all that is seen. */
const LONG_SIDE_MM = 1100;
/** Everything on the table shifts with the calibration, so that changes only if its bounds shrink to this share. */
const WORTH_MOVING = 0.7;
const LEAST_SPANS = 2 * SPANS_OF_A_BASE;

/** The ways in which a calibration can be wrong while the seen edges stay where they are. */
interface Freedom {
  readonly count: number;
  readonly sides: Measurement['sides'];
  readonly matFor: (values: readonly number[], named?: Mat) => Mat;
  /** From the calibration's places to the true ones on that mat. */
  readonly correction: (values: readonly number[], mat: Mat) => Matrix3;
}

const sideOf = (mm: number, log: number): number =>
  clamp(Math.round(mm * Math.exp(log)), MAT_LIMITS_MM.least, MAT_LIMITS_MM.most);

function withFourSides(mat: Mat): Freedom {
  const [width, height] = sidesOf(mat);
  return {
    count: 2,
    sides: [width, height].map((mm, axis) => ({ axis, unknown: axis, mm })),
    matFor: ([x, y], named) => named ?? matOf(sideOf(width, x), sideOf(height, y)),
    correction: ([x, y]) => homographyOf(matOutline(mat), matOutline([width * Math.exp(x), height * Math.exp(y)])),
  };
}

/** The unknowns are the length of the side opposite the missing one, and how far out each of its corners really lies. */
function withThreeSides(mat: Mat, missing: number, spans: readonly Span[]): Freedom {
  const axis = missing % 2;
  const [length, depth] = [sidesOf(mat)[axis], sidesOf(mat)[1 - axis]];
  const oriented = (along: number, across: number): Mat => (axis === 0 ? matOf(along, across) : matOf(across, along));
  const [farFirst, farSecond, nearFirst, nearSecond] = times(4, (step) => (missing + step) % 4);
  const outline = matOutline(mat);
  const along = unit(subtract(outline[nearSecond], outline[nearFirst]));
  const deepest = Math.max(0, ...spans.map(({ to }) => cross(along, subtract(to, outline[nearFirst]))));
  return {
    count: 3,
    sides: [{ axis, unknown: 0, mm: length }],
    matFor([log, first, second], named) {
      const side = named === undefined ? sideOf(length, log) : sidesOf(named)[axis];
      const likeliest = named === undefined ? (side < LONG_SIDE_MM ? side : MAT_MM) : sidesOf(named)[1 - axis];
      const depths = [likeliest, ...USUAL_MATS.map((usual) => sidesOf(usual)[0]).filter((mm) => mm > 1.1 * likeliest)];
      return oriented(
        side,
        depths.find((mm) => 1.05 * mm > deepest * Math.exp((first + second) / 2)) ?? Math.max(...depths),
      );
    },
    correction([log, first, second], trueMat) {
      const trueDepth = sidesOf(trueMat)[1 - axis];
      const to = matOutline(oriented(length * Math.exp(log), trueDepth));
      const slid = to
        .with(farFirst, lerp(to[nearSecond], to[farFirst], (depth * Math.exp(first)) / trueDepth))
        .with(farSecond, lerp(to[nearFirst], to[farSecond], (depth * Math.exp(second)) / trueDepth));
      return homographyOf(outline, slid);
    },
  };
}

function measure(cv: OpenCv, camera: CameraModel, mat: Mat, freedom: Freedom, spans: readonly Span[]): Measurement {
  const { count } = freedom;
  const plane = planeOf(camera);
  const eye = { x: camera.position[0], y: camera.position[1] };
  // From 1 along the line of sight to -1 across it.
  const slants = spans.map(
    ({ from, to }) => 2 * dot(unit(subtract(to, from)), unit(subtract(from, eye))) ** 2 - 1 || 0,
  );
  const { values, covariance } = leastSquares(cv, {
    spreads: [...times(count, () => OPEN), FOCAL_SPREAD, ...SHARED_ERRORS],
    tolerances: TOLERANCES,
    misses(unknowns) {
      const correction = freedom.correction(unknowns, mat);
      const [logZoom, ofSizes, ofShapes, ofWidths, ofFlights] = unknowns.slice(count);
      return [
        ...spans.map(({ kind, from, to, mm, edgeMm, across, spread }, at) => {
          const shared =
            kind === 'base'
              ? ((ofSizes + ofShapes * slants[at] + ofWidths * across) * BASE_EDGE_MM.small) / edgeMm
              : ofFlights;
          return (Math.log(distance(warp(correction, from), warp(correction, to)) / mm) - shared) / spread;
        }),
        ...skewsOf(multiply(plane, invert(correction)), Math.exp(logZoom)).map((skew) => skew / ROUGH_SKEW_SPREAD),
      ];
    },
  });
  return {
    sides: freedom.sides,
    values: values.slice(0, count),
    covariance: covariance.slice(0, count).map((row) => row.slice(0, count)),
  };
}

/** Without a scale, a calibration's size is as it was given. */
export const scaleOf = ({ scale, mat }: Calibration): Scale => scale ?? { given: mat, spans: [], doubts: [] };

export interface Gauged {
  /** With the size, the shape and the unseen corners that are likeliest. */
  readonly best: Calibration;
  /** From the earlier calibration's places to its. */
  readonly correction: Matrix3;
  /** Whether its size is a usual one, or the given one. */
  readonly isNamed: boolean;
  /** The earlier calibration, with the bounds that it has now. */
  readonly kept: Calibration;
}

export function gauge(cv: OpenCv, calibration: Calibration, spans: readonly Span[]): Gauged {
  const { camera, mat: before } = calibration;
  const scale = scaleOf(calibration);
  const freedom = scale.missing === undefined ? withFourSides(before) : withThreeSides(before, scale.missing, spans);
  const { named, values, doubtAbout } = beliefIn(measure(cv, camera, before, freedom, spans), scale.given);
  const doubtsOf = (used: readonly number[], mat: Mat): Matrix3[] =>
    modesOf(doubtAbout(used)).map((mode) =>
      multiply(
        freedom.correction(
          used.map((value, at) => value + mode[at]),
          mat,
        ),
        invert(freedom.correction(used, mat)),
      ),
    );
  const mat = freedom.matFor(values, named);
  const correction = freedom.correction(values, mat);
  const corners = matOutline(mat).map((corner) => project(camera, warp(invert(correction), corner)));
  return {
    best: {
      ...calibration,
      mat,
      corners,
      camera: fitCamera(camera, corners, mat, bendOf(camera)).camera,
      scale: { ...scale, spans: warpedSpans(spans, correction), doubts: doubtsOf(values, mat) },
    },
    correction,
    isNamed: named !== undefined,
    kept: {
      ...calibration,
      scale: {
        ...scale,
        spans,
        doubts: doubtsOf(
          values.map(() => 0),
          before,
        ),
      },
    },
  };
}

/** For a table in use. The result has the same camera unless another is clearly better. */
export function gaugeAgain(cv: OpenCv, calibration: Calibration, spans: readonly Span[]): Calibration {
  if (spans.length < LEAST_SPANS) return calibration;
  const { best, kept } = gauge(cv, calibration, spans);
  const [bestMm, keptMm] = [best, kept].map((each) => driftMm(each, matCentre(each.mat)));
  // With four sides, the same size is the same calibration.
  const isSame = isSameMat(best.mat, kept.mat) && scaleOf(kept).missing === undefined;
  return !isSame && bestMm < WORTH_MOVING * keptMm ? best : kept;
}
