import type { Picture } from '../../../shared/camera/picture';
import { sidesOf } from '../../../shared/geometry/play-area';
import { boxOf, centredRectangle, type Box } from '../../../shared/geometry/polygon';
import { place } from '../../../shared/geometry/pose';
import type { Sightings } from '../../../shared/xwing/follow/sightings';
import type { Height } from '../bases/token-height';
import type { Calibration } from '../calibrate/calibration';
import type { Detector } from '../detector';
import { Anchor } from './anchor';
import { Follower } from './follower';
import { faultOf, measureQuality, type PictureQuality } from './picture-quality';
import { Watcher, type Regions } from './watcher';

const TILES = 5;
/** So that every base lies wholly in one tile or another. */
const TILE_OVERLAP_MM = 50;
/** Every so many patrols check the calibration and the light instead of a tile. */
const SURVEY_EVERY = 4;

export type Observation =
  | { readonly kind: 'wait' | 'rest' }
  /** The camera or the mat has moved. Without a calibration, the mat was not found again. */
  | { readonly kind: 'moved'; readonly calibration: Calibration | null }
  /** The picture's quality is measured only on a survey. */
  | {
      readonly kind: 'seen';
      readonly sightings: Sightings;
      readonly height: Height;
      readonly quality?: PictureQuality;
    };

/** Keeps up with a table through the pictures of one calibrated camera. */
export class Lookout {
  private readonly watcher: Watcher;
  private readonly follower: Follower;
  private anchor: Anchor | null = null;
  private lost = false;
  private tile = 0;
  private patrols = 0;

  constructor(private readonly detector: Detector) {
    this.watcher = new Watcher(detector.calibration);
    this.follower = new Follower(detector);
  }

  lookAgain(): void {
    this.watcher.lookAgain();
  }

  /** For a stream: most pictures cost only a glance. */
  observe(picture: Picture, nowMs: number, withMarkers = false): Observation {
    const advice = this.watcher.advise(picture, nowMs);
    if (advice.kind === 'look') {
      this.patrols = 0;
      return this.examine(picture, advice.regions, withMarkers);
    }
    if (advice.kind !== 'patrol') return { kind: advice.kind };
    const surveys = this.patrols++ % SURVEY_EVERY === 0;
    return this.examine(picture, surveys ? [] : [this.nextTile()], withMarkers, surveys);
  }

  /** Looks at once. A survey checks the calibration and the light as well. */
  examine(picture: Picture, wanted: Regions = 'all', withMarkers = false, survey = false): Observation {
    const { detector, follower } = this;
    const regions = this.lost ? 'all' : wanted;
    const surveys = survey || regions === 'all';
    const fromAbove = surveys || withMarkers ? detector.fromAbove(picture) : undefined;
    const quality = surveys ? measureQuality(picture) : undefined;
    // In the dark nothing can be found, and that the picture is dark says more than that the mat is lost.
    if (quality && fromAbove && faultOf(quality) === null) {
      const mooring = this.anchor?.check(picture, fromAbove) ?? 'held';
      this.anchor ??= new Anchor(detector, fromAbove);
      this.lost = mooring !== 'held';
      if (mooring !== 'held') return { kind: 'moved', calibration: mooring === 'lost' ? null : mooring };
    }
    const sightings = follower.look(picture, regions, fromAbove);
    const markers = withMarkers && fromAbove && detector.markerFinder.find(fromAbove, sightings);
    if (fromAbove) detector.markerFinder.remember(fromAbove);
    return {
      kind: 'seen',
      sightings: markers ? { ...sightings, markers } : sightings,
      quality,
      height: follower.height,
    };
  }

  private nextTile(): Box {
    const [width, height] = sidesOf(this.detector.calibration.mat).map((side) => side / TILES);
    const [column, row] = [this.tile % TILES, Math.floor(this.tile / TILES)];
    this.tile = (this.tile + 1) % TILES ** 2;
    const centre = { x: (column + 0.5) * width, y: (row + 0.5) * height, heading: 0 };
    return boxOf(place(centre, centredRectangle(width + TILE_OVERLAP_MM, height + TILE_OVERLAP_MM)));
  }
}
