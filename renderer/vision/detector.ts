import { project } from '../../shared/camera/camera-model';
import type { Picture } from '../../shared/camera/picture';
import { TOKEN_HEIGHT_MM, type Base } from '../../shared/geometry/base';
import type { MeasuredOutline } from '../../shared/geometry/doubt';
import type { Point } from '../../shared/geometry/point';
import { type Box, type Polygon } from '../../shared/geometry/polygon';
import { mayBeBase, realBases } from './bases/bases';
import type { Calibration } from './calibrate/calibration';
import { find, finderSquare, windowOn, type Candidate, type Finds } from './nets/finder';
import type { Net } from './nets/graph';
import { FINDER } from './nets/manifests';
import type { Nets } from './nets/nets';
import { trace, type Spot } from './nets/outliner';
import { refine, searchAround, sharpen, type Refined } from './nets/refiner';
import { cut, resample, type Shot, type Square } from './nets/resample';
import { Novelties } from './obstacles/novelties';
import { obstaclesOf } from './obstacles/obstacles';
import type { OpenCv } from './opencv';

const { strongHeat, searchHeat } = FINDER.thresholds;
/** Each costs as much as ten plain bases do. */
const MOST_SEARCHES = 2;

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
    return find(this.wholeFinder ?? this.nets.finder, this.square, fromAbove, this.empty);
  }

  findIn(picture: Picture, region: Box): Finds {
    const { square, left, top } = windowOn(this.square, region);
    const empty = this.empty && cut(this.empty, this.square.sizePx, left, top, square.sizePx);
    return find(this.nets.finder, square, resample(picture, this.calibration.camera, square), empty);
  }

  /** Those of the candidates that are bases, beside the `known` ones. */
  basesAmong(
    picture: Picture,
    candidates: readonly Candidate[],
    known: readonly Refined[] = [],
    insertsKnown = false,
  ): Refined[] {
    const { calibration } = this;
    const [shot, refined]: [Shot, Refined[]] = [this.shotOf(picture), []];
    let bases: Refined[] = [];
    const lookAt = (least: number, most: number, improved = (open: Candidate[]): Candidate[] => open): void => {
      const others = [...known, ...bases];
      const amongInserts = insertsKnown || others.some(({ insert }) => insert !== null);
      const open = candidates.filter(
        (candidate) =>
          candidate.heat >= least &&
          candidate.heat < most &&
          this.isInView(candidate) &&
          mayBeBase(calibration.camera, candidate, others, amongInserts),
      );
      refined.push(...refine(this.nets.refiner, shot, improved(open), amongInserts));
      bases = realBases(calibration, refined, known);
    };
    // Most faint candidates are parts of the ships that the strong ones turn out to be.
    lookAt(strongHeat, Infinity);
    lookAt(0, strongHeat);
    lookAt(searchHeat, Infinity, (open) =>
      open.slice(0, MOST_SEARCHES).flatMap((candidate) => searchAround(this.nets.refiner, shot, candidate)),
    );
    return bases;
  }

  sharpen(picture: Picture, bases: readonly Refined[]): Refined[] {
    return sharpen(this.nets.refiner, this.shotOf(picture), bases);
  }

  /** `others` is the number of obstacles that lie elsewhere. */
  outline(picture: Picture, spots: readonly Spot[], ships: readonly Base[], others = 0): MeasuredOutline[] {
    const { emptyMat = null, library = [] } = this.knowledge;
    const tracings = trace(this.cv, this.nets.outliner, this.shotOf(picture), emptyMat, spots);
    return obstaclesOf(tracings, {
      calibration: this.calibration,
      ships,
      others,
      library,
      hasEmptyMat: emptyMat !== null,
    });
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
