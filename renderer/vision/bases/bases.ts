import { changeHeight, tiltAt, type CameraModel } from '../../../shared/camera/camera-model';
import { halfEdge, overlapDepth, square, TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { clearance } from '../../../shared/geometry/play-area';
import { distance, type Point } from '../../../shared/geometry/point';
import { radians } from '../../../shared/geometry/pose';
import { median } from '../../../shared/numbers';
import type { SightedBase } from '../../../shared/xwing/follow/sightings';
import { calibrationErrorMm, strainAt } from '../calibrate/bounds';
import { restsOnEdges, type Calibration } from '../calibrate/calibration';
import { worthOf } from '../look';
import type { Candidate } from '../nets/finder';
import { REFINER } from '../nets/manifests';
import type { Refined } from '../nets/refiner';
import { isBehindMiniature } from './miniatures';
import { heightAmong, type Height } from './token-height';

const TUNED = REFINER.thresholds;
/** A real base has straight edges. One whose heading is this vague, in a picture that allows better, is suspect. */
const VAGUE = { degrees: 1.2, ofUsual: 3 };
/** Real bases cannot reach into each other: of two that do, one is a mistake. */
const MOST_OVERLAP_MM = 6;
const OVER_EDGE_MM = 5;
const CALIBRATION_ERROR_DEG = { fitted: 0.15, clicked: 0.4 };

/** The refiner sees more than the finder does, and so counts for more. */
const FINDERS_SHARE = 0.3;

function scoreOf(base: Refined, vagueDeg: number): number {
  if (base.insert !== null) return worthOf(base);
  const straightness = 1 / Math.hypot(1, base.expectedDeg / vagueDeg);
  // A chequered thing that is no insert is a card, unless much of it is hidden.
  const asToken = 1 - TUNED.unreadPenalty * base.insertChance;
  return (
    asToken * base.heat ** FINDERS_SHARE * ((base.presence + base.verdict) / 2) ** (1 - FINDERS_SHARE) * straightness
  );
}

const leastScoreAt = (camera: CameraModel, at: Point, bases: readonly Refined[]): number =>
  bases.some((other) => isBehindMiniature(camera, other, at)) ? TUNED.leastScoreAtMiniature : TUNED.leastScore;

/** Whether a closer look could still make a candidate a base beside these. An insert needs no word from the finder. */
export const mayBeBase = (
  camera: CameraModel,
  candidate: Candidate,
  bases: readonly Refined[],
  amongInserts: boolean,
): boolean =>
  bases.every((base) => distance(base, candidate) > halfEdge(base.size)) &&
  (amongInserts || candidate.heat ** FINDERS_SHARE >= leastScoreAt(camera, candidate, bases));

/** Those of the refined candidates that are bases, beside the ones that are `known` to be. */
export function realBases(
  { camera, mat }: Calibration,
  refined: readonly Refined[],
  known: readonly Refined[] = [],
): Refined[] {
  const bases = [...known];
  const sure = [...known, ...refined].filter(({ heat, verdict }) => heat * verdict > TUNED.sure);
  const vagueDeg = Math.max(VAGUE.degrees, VAGUE.ofUsual * (median(sure.map(({ expectedDeg }) => expectedDeg)) || 0));
  const score = (base: Refined): number => scoreOf(base, vagueDeg);
  for (const base of refined.toSorted((a, b) => score(b) - score(a))) {
    const onMat = clearance(base, mat) > -halfEdge(base.size);
    const isOverEdge = square(base).some((corner) => clearance(corner, mat) < -OVER_EDGE_MM);
    const convincing = score(base) >= (isOverEdge ? TUNED.leastScoreOverEdge : leastScoreAt(camera, base, bases));
    if (onMat && convincing && bases.every((other) => overlapDepth(base, other) < MOST_OVERLAP_MM)) bases.push(base);
  }
  return bases.slice(known.length);
}

/** Where a base stands on the mat, with 95% bounds. `heights` are those of the table's tokens. */
export function measured(calibration: Calibration, base: Refined, heights: readonly Height[]): SightedBase {
  const { camera } = calibration;
  const height = heightAmong(base.height, heights);
  const place = changeHeight(camera, base, TOKEN_HEIGHT_MM, height.mm);
  const heightErrorMm = 2 * height.spread * Math.tan(radians(tiltAt(camera, place)));
  const strain = strainAt(calibration, place);
  return {
    ...place,
    heading: base.heading,
    size: base.size,
    errorMm: Math.hypot(
      TUNED.boundPerMm * base.expectedMm,
      calibrationErrorMm(calibration, place, halfEdge(base.size)),
      heightErrorMm,
    ),
    errorDeg:
      base.facing < TUNED.sureFacing
        ? 180
        : Math.hypot(
            TUNED.boundPerDeg * base.expectedDeg,
            CALIBRATION_ERROR_DEG[restsOnEdges(calibration) ? 'fitted' : 'clicked'],
            strain.degrees,
          ),
    scaleError: strain.share,
    ...(base.insert === null ? {} : { insert: base.insert }),
  };
}
