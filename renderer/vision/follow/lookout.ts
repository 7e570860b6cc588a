import type { Picture } from '../../../shared/camera/picture';
import type { MeasuredOutline } from '../../../shared/geometry/doubt';
import { sidesOf } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { boxOf, centredRectangle, type Box } from '../../../shared/geometry/polygon';
import { place } from '../../../shared/geometry/pose';
import { sameObstacle, type Sightings } from '../../../shared/xwing/follow/sightings';
import type { Height } from '../bases/token-height';
import type { Calibration } from '../calibrate/calibration';
import { inMirror } from '../calibrate/reframe';
import { gaugeAgain, scaleOf } from '../calibrate/gauge';
import { withSpans } from '../calibrate/spans';
import type { Detector } from '../detector';
import { markersAmong, obstaclesAmong } from '../obstacles/awaited-pieces';
import type { Novelty } from '../obstacles/novelties';
import { Anchor } from './anchor';
import { Follower } from './follower';
import { faultOf, measureQuality, type PictureQuality } from './picture-quality';
import { Watcher, type Regions } from './watcher';

/** Of the outliner, where a player taps. Most bare mat gets less, and a click on that may be a slip. */
const LEAST_TAPPED_LOGIT = -1.5;
const TILES = 5;
/** So that every base lies wholly in one tile or another. */
const TILE_OVERLAP_MM = 50;
/** Every so many patrols check the calibration and the light instead of a tile. */
const SURVEY_EVERY = 4;

/** What a game waits for, and so is found by having newly appeared. */
export interface AwaitedPieces {
  readonly markers?: boolean;
  readonly obstacles?: boolean;
}

export type Recalibration = 'bumped' | 'measured' | 'mirrored';

export type Observation =
  | { readonly kind: 'wait' | 'rest' }
  /** The calibration no longer holds. Without a new one, the mat was not found again. */
  | { readonly kind: 'moved'; readonly why: Recalibration; readonly calibration: Calibration | null }
  /** The picture's quality is measured only on a survey. */
  | {
      readonly kind: 'seen';
      /** Nothing lies on the mat, and that is news. */
      readonly showsEmptyMat: boolean;
      readonly sightings: Sightings;
      readonly height: Height;
      readonly quality?: PictureQuality;
    };

/** What a look is for, beyond finding what is there. */
interface Errands {
  readonly awaited?: AwaitedPieces;
  readonly shipsOnly?: boolean;
  /** Checks for a bump, and the light. */
  readonly survey?: boolean;
  /** Checks the mat's size against the bases. */
  readonly gauge?: boolean;
}

/** Keeps up with a table through the pictures of one calibrated camera. */
export class Lookout {
  private readonly watcher: Watcher;
  private readonly follower: Follower;
  private anchor: Anchor | null = null;
  private lost = false;
  private mayBeEmpty = false;
  private tile = 0;
  private patrols = 0;

  constructor(private readonly detector: Detector) {
    this.watcher = new Watcher(detector.calibration);
    this.follower = new Follower(detector);
  }

  /** With the bounds that it has by now. */
  get calibration(): Calibration {
    return this.detector.calibration;
  }

  /** The obstacle that a player has pointed at. */
  outlineAt(picture: Picture, at: Point): MeasuredOutline | undefined {
    return this.detector.outline(picture, [{ ...at, evidence: Infinity, leastLogit: LEAST_TAPPED_LOGIT }], []).at(0);
  }

  lookAgain(): void {
    this.watcher.lookAgain();
  }

  /** For a stream: most pictures cost only a glance. */
  observe(picture: Picture, nowMs: number, awaited: AwaitedPieces = {}): Observation {
    const advice = this.watcher.advise(picture, nowMs);
    if (advice.kind === 'look') {
      this.patrols = 0;
      // The first look after a move is the one that players wait for. Those that follow it do the rest.
      const shipsOnly = advice.isFirst && advice.regions !== 'all' && !awaited.obstacles;
      const survey = advice.isLast && this.mayBeEmpty;
      return this.examine(picture, advice.regions, { awaited, shipsOnly, survey, gauge: advice.isLast });
    }
    if (advice.kind !== 'patrol') return { kind: advice.kind };
    const survey = this.patrols++ % SURVEY_EVERY === 0;
    return this.examine(picture, survey ? [] : [this.nextTile()], { awaited, survey });
  }

  /** Looks at once. */
  examine(
    picture: Picture,
    wanted: Regions = 'all',
    { awaited = {}, shipsOnly, survey, gauge }: Errands = {},
  ): Observation {
    const { detector, follower } = this;
    const regions = this.lost ? 'all' : wanted;
    const surveys = survey === true || regions === 'all';
    const awaits = awaited.markers === true || awaited.obstacles === true;
    const fromAbove = surveys || awaits ? detector.fromAbove(picture) : undefined;
    const quality = surveys ? measureQuality(picture) : undefined;
    // In the dark nothing can be found, and that the picture is dark says more than that the mat is lost.
    const isClear = quality !== undefined && fromAbove !== undefined && faultOf(quality) === null;
    if (isClear) {
      const mooring = this.anchor?.check(picture, fromAbove) ?? 'held';
      this.anchor ??= new Anchor(detector, fromAbove);
      this.lost = mooring !== 'held';
      if (mooring !== 'held') return { kind: 'moved', why: 'bumped', calibration: mooring === 'lost' ? null : mooring };
    }
    const seen = follower.look(picture, regions, { fromAbove, shipsOnly });
    const recalibration = gauge ? this.gauge() : undefined;
    if (recalibration) return recalibration;
    const wasEmpty = this.mayBeEmpty;
    this.mayBeEmpty = seen.ships.length + seen.obstacles.length === 0;
    const mayShowEmptyMat = isClear && wasEmpty && this.mayBeEmpty && !this.watcher.seesArm;
    const novelties = fromAbove && awaits ? detector.novelties.find(fromAbove) : [];
    const showsEmptyMat = mayShowEmptyMat && detector.novelties.isBarest(fromAbove);
    if (fromAbove) detector.novelties.remember(fromAbove);
    return {
      kind: 'seen',
      sightings: this.withAwaited(picture, seen, novelties, awaited),
      quality,
      height: follower.height,
      showsEmptyMat,
    };
  }

  private withAwaited(
    picture: Picture,
    seen: Sightings,
    novelties: readonly Novelty[],
    awaited: AwaitedPieces,
  ): Sightings {
    const { calibration } = this.detector;
    const markers = awaited.markers ? markersAmong(novelties, calibration, seen) : undefined;
    const spots = awaited.obstacles ? obstaclesAmong(novelties, calibration, seen) : [];
    const fresh = this.detector
      .outline(picture, spots, seen.ships)
      .filter((each) => !seen.obstacles.some((known) => sameObstacle(known, each)));
    return { ...seen, obstacles: [...seen.obstacles, ...fresh], ...(markers && { markers }) };
  }

  /** Learns from the bases that have been placed and moved. */
  private gauge(): Observation | undefined {
    const { detector, follower } = this;
    const before = detector.calibration;
    if (follower.isMirrored) return { kind: 'moved', why: 'mirrored', calibration: inMirror(before) };
    const fresh = follower.takeSpans();
    if (fresh.length === 0) return undefined;
    const calibration = gaugeAgain(detector.cv, before, withSpans(scaleOf(before).spans, fresh));
    if (calibration.camera !== before.camera) return { kind: 'moved', why: 'measured', calibration };
    detector.calibration = calibration;
    return undefined;
  }

  private nextTile(): Box {
    const [width, height] = sidesOf(this.detector.calibration.mat).map((side) => side / TILES);
    const [column, row] = [this.tile % TILES, Math.floor(this.tile / TILES)];
    this.tile = (this.tile + 1) % TILES ** 2;
    const centre = { x: (column + 0.5) * width, y: (row + 0.5) * height, heading: 0 };
    return boxOf(place(centre, centredRectangle(width + TILE_OVERLAP_MM, height + TILE_OVERLAP_MM)));
  }
}
