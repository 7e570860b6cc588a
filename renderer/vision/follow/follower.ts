import { changeHeight } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { square, TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import type { MeasuredOutline } from '../../../shared/geometry/doubt';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { distance, type Point } from '../../../shared/geometry/point';
import { boxesMeet, boxOf, grown, middleOf, type Polygon } from '../../../shared/geometry/polygon';
import { turnBetween } from '../../../shared/geometry/pose';
import type { Sightings } from '../../../shared/xwing/follow/sightings';
import { measured, realBases } from '../bases/bases';
import { isMirrored } from '../bases/mirroring';
import { commonHeight, heightsLike, type Height } from '../bases/token-height';
import { spansOfBase, spansOfFlight, withSpans, type Span } from '../calibrate/spans';
import type { Detector } from '../detector';
import type { Finds } from '../nets/finder';
import type { Spot } from '../nets/outliner';
import { merged, type Held } from './held-bases';
import { HeldObstacles, isCovered } from './held-obstacles';
import type { Regions } from './watcher';

/** Further from where it stood, a base is looked for afresh: the refiner is exact only from a close guess. */
const NUDGE = { mm: 2, degrees: 3 };
/** A change may miss the dark side of a base. */
const REGION_MARGIN_MM = 16;
const SAME_SPOT_MM = 15;
/** Log odds that an obstacle is still where it was, on top of the finder's. So a doubtful one does not flicker. */
const SEEN_BEFORE = 2;
/** So many places that bases have left still count towards the tokens' height. */
const PAST_HEIGHTS = 24;

interface LookOptions {
  readonly fromAbove?: Float32Array;
  readonly shipsOnly?: boolean;
}

/** What is on one table. Each look builds on the ones before, and need only cover what has changed. */
export class Follower {
  private bases: readonly Held[] = [];
  private past: readonly Held[] = [];
  private spans: readonly Span[] = [];
  private hasNews = false;
  private readonly obstacles = new HeldObstacles();

  constructor(private readonly detector: Detector) {}

  /** Of most tokens. */
  get height(): Height {
    return commonHeight([...this.bases, ...this.past].map(({ height }) => height));
  }

  get isMirrored(): boolean {
    return isMirrored([...this.bases, ...this.past]);
  }

  /** The known lengths that have been seen since this was last asked. */
  takeSpans(): Span[] {
    const spans = this.hasNews ? withSpans(this.spans, this.bases.flatMap(spansOfBase)) : [];
    [this.spans, this.hasNews] = [[], false];
    return spans;
  }

  /** A look at all of the table saves time if it is given the picture `fromAbove`. */
  look(picture: Picture, regions: Regions = 'all', { fromAbove, shipsOnly }: LookOptions = {}): Sightings {
    const { detector } = this;
    const touches = (outline: Polygon): boolean =>
      regions === 'all' || regions.some((region) => boxesMeet(grown(region, REGION_MARGIN_MM), boxOf(outline)));
    const finds =
      regions === 'all'
        ? [detector.findAll(fromAbove ?? detector.fromAbove(picture))]
        : regions.map((region) => detector.findIn(picture, region));
    this.followBases(picture, finds, touches);
    if (!shipsOnly) this.followObstacles(picture, finds, touches);
    return {
      mat: detector.calibration.mat,
      // From the near edge to the far one, so that the players' ships get numbers in a row.
      ships: this.bases
        .map((base) => measured(detector.calibration, base, heightsLike(base, [...this.bases, ...this.past])))
        .sort((a, b) => a.y - b.y),
      obstacles: this.obstacles.all,
    };
  }

  private followBases(picture: Picture, finds: readonly Finds[], touches: (outline: Polygon) => boolean): void {
    const { detector } = this;
    const { calibration } = detector;
    const doubted = this.bases.filter((base) => touches(square(base)));
    const untouched = this.bases.filter((base) => !doubted.includes(base));
    const again = detector.sharpen(picture, doubted);
    const unmoved = again.filter(
      (now, index) =>
        // One that seems to face another way may have been turned on the spot.
        now.facing > 0.5 &&
        distance(now, doubted[index]) < NUDGE.mm &&
        Math.abs(turnBetween(now.heading, doubted[index].heading)) < NUDGE.degrees,
    );
    const confirmed = realBases(calibration, unmoved, untouched);
    const known = [...untouched, ...confirmed];
    const candidates = finds.flatMap(({ candidates: found }) => found);
    const insertsKnown = this.bases.some(({ insert }) => insert !== null);
    const fresh = detector.basesAmong(picture, candidates, known, insertsKnown);
    const gone = doubted.filter((_, index) => !confirmed.includes(again[index]));

    const flown = gone.length === 1 && fresh.length === 1 ? spansOfFlight(gone[0], fresh[0]) : [];
    this.spans = withSpans(this.spans, [...gone.flatMap(spansOfBase), ...flown]);
    this.hasNews ||= fresh.length > 0;
    this.past = [...gone, ...this.past].slice(0, PAST_HEIGHTS);
    this.bases = [
      ...untouched,
      ...confirmed.map((now) => merged(doubted[again.indexOf(now)], now)),
      ...fresh.map((now) => merged(undefined, now)),
    ];
  }

  private followObstacles(picture: Picture, finds: readonly Finds[], touches: (outline: Polygon) => boolean): void {
    const { camera } = this.detector.calibration;
    const covered = (obstacle: MeasuredOutline): boolean => isCovered(camera, obstacle, this.bases);
    const placeOf = ({ outline }: MeasuredOutline): Point =>
      changeHeight(camera, middleOf(boxOf(outline)), CARDBOARD_MM, TOKEN_HEIGHT_MM);
    const isAt = (obstacle: MeasuredOutline, spot: Spot): boolean => distance(placeOf(obstacle), spot) < SAME_SPOT_MM;
    const found = finds.flatMap(({ spots }) => spots);
    const looked = this.obstacles.all.filter(
      (obstacle) => touches(obstacle.outline) && !(covered(obstacle) && this.obstacles.isSettled(obstacle)),
    );
    const again = looked.map((obstacle) => ({
      ...placeOf(obstacle),
      evidence: SEEN_BEFORE + Math.max(0, found.find((spot) => isAt(obstacle, spot))?.evidence ?? 0),
    }));
    const fresh = found.filter((spot) => !this.obstacles.all.some((obstacle) => isAt(obstacle, spot)));
    const others = this.obstacles.all.length - looked.length;
    this.obstacles.update(looked, this.detector.outline(picture, [...again, ...fresh], this.bases, others), covered);
  }
}
