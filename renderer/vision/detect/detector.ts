import { project } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { halfEdge, overlapDepth, TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import type { MeasuredBase } from '../../../shared/geometry/doubt';
import { clearance } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import type { Sightings } from '../../../shared/xwing/sightings';
import { calibrationErrorMm, type Calibration } from '../calibrate/calibration';
import type { OpenCv } from '../opencv';
import { find, finderSquare } from './finder';
import { MarkerFinder } from './markers';
import { isBehindMiniature } from './miniatures';
import type { Nets } from './nets';
import { obstacleOutlines } from './outlines';
import { refine, type Refined } from './refiner';
import { resample, type Square } from './resample';

/** A TIE's wing or a freighter's hull can pass for a base, so more is asked of one where a miniature is expected. */
const LEAST_SCORE = { inTheOpen: 0.62, atMiniature: 0.75 };
/** Real bases cannot reach into each other: of two that do, one is a mistake. */
const MOST_OVERLAP_MM = 6;
/** From the mean error that the refiner expects to a 95% bound. */
const BOUND_FACTOR = { mm: 2.2, degrees: 2.6 };
const CALIBRATION_ERROR_DEG = { fitted: 0.15, clicked: 0.4 };

/** The refiner sees more than the finder does, and so counts for more. */
const scoreOf = ({ heat, verdict }: Refined): number => heat ** 0.3 * verdict ** 0.7;

/** Finds the bases and obstacles in the pictures of one calibrated camera. */
export class Detector {
  private readonly square: Square;
  private readonly empty: Float32Array | null;
  private readonly markerFinder: MarkerFinder;

  constructor(
    private readonly cv: OpenCv,
    private readonly nets: Nets,
    readonly calibration: Calibration,
    emptyMat: Picture | null,
  ) {
    this.square = finderSquare(calibration.mat);
    this.empty = emptyMat && resample(emptyMat, calibration.camera, this.square);
    this.markerFinder = new MarkerFinder(cv, calibration, this.square, this.empty);
  }

  detect(picture: Picture, withMarkers = false): Sightings {
    const { cv, nets, calibration, square } = this;
    const fromAbove = resample(picture, calibration.camera, square);
    const { candidates, obstacleMap } = find(nets.finder, square, fromAbove, this.empty);
    const refined = refine(
      nets.refiner,
      picture,
      calibration.camera,
      candidates.filter((candidate) => this.isInView(candidate)),
    );
    const ships: Refined[] = [];
    for (const base of refined.sort((a, b) => scoreOf(b) - scoreOf(a))) {
      const onMat = clearance(base, calibration.mat) > -halfEdge(base.size);
      const atMiniature = ships.some((other) => isBehindMiniature(calibration.camera, other, base));
      const convincing = scoreOf(base) >= LEAST_SCORE[atMiniature ? 'atMiniature' : 'inTheOpen'];
      if (onMat && convincing && ships.every((other) => overlapDepth(base, other) < MOST_OVERLAP_MM)) ships.push(base);
    }
    const sightings = {
      // From the near edge to the far one, so that the players' ships get numbers in a row.
      ships: ships.toSorted((a, b) => a.y - b.y).map((base) => this.withBounds(base)),
      obstacles: obstacleOutlines(cv, obstacleMap, calibration, ships),
    };
    const markers = withMarkers ? this.markerFinder.find(fromAbove, sightings) : undefined;
    this.markerFinder.remember(fromAbove);
    return markers ? { ...sightings, markers } : sightings;
  }

  private isInView(point: Point): boolean {
    const { camera } = this.calibration;
    const { x, y } = project(camera, point, TOKEN_HEIGHT_MM);
    return x >= 0 && y >= 0 && x <= camera.width && y <= camera.height;
  }

  private withBounds({ x, y, heading, size, expectedMm, expectedDeg }: Refined): MeasuredBase {
    const calibrationDeg = CALIBRATION_ERROR_DEG[this.calibration.edgesFitted === 4 ? 'fitted' : 'clicked'];
    return {
      x,
      y,
      heading,
      size,
      errorMm: Math.hypot(BOUND_FACTOR.mm * expectedMm, calibrationErrorMm(this.calibration, { x, y })),
      errorDeg: Math.hypot(BOUND_FACTOR.degrees * expectedDeg, calibrationDeg),
    };
  }
}
