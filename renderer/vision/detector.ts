import { project } from '../../shared/camera/camera-model';
import type { Picture } from '../../shared/camera/picture';
import { TOKEN_HEIGHT_MM, type Base } from '../../shared/geometry/base';
import type { MeasuredOutline } from '../../shared/geometry/doubt';
import type { Point } from '../../shared/geometry/point';
import { circle, type Box, type Polygon } from '../../shared/geometry/polygon';
import { place } from '../../shared/geometry/pose';
import { isBehindMiniature } from './bases/miniatures';
import type { Calibration } from './calibrate/calibration';
import { find, finderSquare, windowOn, type Candidate, type Finds } from './nets/finder';
import type { Net, Nets } from './nets/nets';
import { trace, type Spot } from './nets/outliner';
import { refine, sharpen, type Refined } from './nets/refiner';
import { cut, resample, type Shot, type Square } from './nets/resample';
import { Novelties } from './obstacles/novelties';
import { obstaclesOf } from './obstacles/obstacles';
import type { OpenCv } from './opencv';

const HIDDEN_SPOT_MM = 9;

/** What the players have shown the camera beforehand. */
export interface Knowledge {
  /** With the camera as it stood then. */
  readonly emptyMat?: Shot | null;
  /** The shapes of their obstacles, each about its centroid. */
  readonly library?: readonly Polygon[];
}

/** The stages that find bases and obstacles, for the pictures of one calibrated camera. */
export class Detector {
  readonly square: Square;
  readonly novelties: Novelties;
  /** The finder on a back end that is faster for a whole table. */
  wholeFinder?: Net;
  private readonly empty: Float32Array | null;

  constructor(
    readonly cv: OpenCv,
    private readonly nets: Nets,
    /** Its bounds may be replaced as more is measured, but not its camera. */
    public calibration: Calibration,
    private readonly knowledge: Knowledge = {},
  ) {
    const { emptyMat } = knowledge;
    this.square = finderSquare(calibration.mat);
    this.empty = emptyMat ? resample(emptyMat.picture, emptyMat.camera, this.square) : null;
    this.novelties = new Novelties(cv, this.square, this.empty);
  }

  fromAbove(picture: Picture): Float32Array {
    return resample(picture, this.calibration.camera, this.square);
  }

  findAll(fromAbove: Float32Array): Finds {
    return find(this.cv, this.wholeFinder ?? this.nets.finder, this.square, fromAbove, this.empty);
  }

  findIn(picture: Picture, region: Box): Finds {
    const { square, left, top } = windowOn(this.square, region);
    const empty = this.empty && cut(this.empty, this.square.sizePx, left, top, square.sizePx);
    return find(this.cv, this.nets.finder, square, resample(picture, this.calibration.camera, square), empty);
  }

  refine(picture: Picture, candidates: readonly Candidate[], insertsKnown = false): Refined[] {
    const inView = candidates.filter((candidate) => this.isInView(candidate));
    return refine(this.nets.refiner, this.shotOf(picture), inView, insertsKnown);
  }

  sharpen(picture: Picture, bases: readonly Refined[]): Refined[] {
    return sharpen(this.nets.refiner, this.shotOf(picture), bases);
  }

  outline(picture: Picture, spots: readonly Spot[], ships: readonly Base[]): MeasuredOutline[] {
    const { emptyMat = null, library = [] } = this.knowledge;
    const shot = this.shotOf(picture);
    // Nothing that is found wholly behind a miniature would be believed.
    const isHidden = (spot: Point): boolean =>
      place({ ...spot, heading: 0 }, circle(HIDDEN_SPOT_MM, 4)).every((at) =>
        ships.some((ship) => isBehindMiniature(shot.camera, ship, at)),
      );
    const tracings = spots
      .filter((spot) => spot.isVouchedFor === true || !isHidden(spot))
      .flatMap((spot) => trace(this.cv, this.nets.outliner, shot, emptyMat, spot) ?? []);
    return obstaclesOf(tracings, this.calibration, ships, library);
  }

  private shotOf(picture: Picture): Shot {
    return { picture, camera: this.calibration.camera };
  }

  private isInView(point: Point): boolean {
    const { camera } = this.calibration;
    const { x, y } = project(camera, point, TOKEN_HEIGHT_MM);
    return x >= 0 && y >= 0 && x <= camera.width && y <= camera.height;
  }
}
