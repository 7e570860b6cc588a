import type { Picture } from '../../../shared/camera/picture';
import type { Box } from '../../../shared/geometry/polygon';
import { sum } from '../../../shared/numbers';
import { MISSES_TO_DROP } from '../../../shared/xwing/open-table/follow-camera';
import type { Calibration } from '../calibrate/calibration';
import { finderSquare, windowOn } from '../nets/finder';
import { Glancer, type Change } from './glance';

const MOVING_CELLS = 6;
/** Nothing may hold the overlay back for ever. An arm at work gets longer than a resting one, or flicker. */
const PATIENCE_MS = { short: 2500, long: 10_000 };
/** A nudge or a creeping tripod can be too small for a glance, so a quiet table is checked bit by bit. */
const PATROL_EVERY_MS = 1500;
/** With more of the table changed, one look at all of it costs less than many small ones. */
const MOST_SHARE = 0.5;

/** Parts of the table, or all of it. */
export type Regions = readonly Box[] | 'all';

export type Advice =
  | { readonly kind: 'wait' | 'rest' | 'patrol' }
  /** Several follow each change. */
  | { readonly kind: 'look'; readonly regions: Regions; readonly isFirst: boolean; readonly isLast: boolean };

/** Glances at the mat, and says where it is worth a closer look: after a change, once the hand has gone. */
export class Watcher {
  private readonly glancer: Glancer;
  private previous: Float32Array | null = null;
  private examined: Float32Array | null = null;
  private examinedAt = 0;
  /** The last glance with no arm in it. */
  private clear: Float32Array | null = null;
  private movedAt = 0;
  /** When there was last nothing to wait for. */
  private freeAt = 0;
  private regions: Regions = 'all';
  /** Several looks follow each change, so that what has left the table is missed often enough to be dropped. */
  private looksOwed = MISSES_TO_DROP;

  constructor(private readonly calibration: Calibration) {
    this.glancer = new Glancer(calibration);
  }

  get seesArm(): boolean {
    return this.clear !== this.previous;
  }

  /** Has what is known reported again. */
  lookAgain(): void {
    if (this.looksOwed === 0) this.regions = [];
    this.looksOwed = MISSES_TO_DROP;
  }

  advise(picture: Picture, nowMs: number): Advice {
    const glance = this.glancer.glance(picture);
    if (this.mustWait(glance, nowMs)) return { kind: 'wait' };
    const examined = this.examined ?? glance;
    const changes = this.glancer.changes(glance, examined);
    if (changes.length > 0) [this.regions, this.looksOwed] = [this.regionsOf(changes), MISSES_TO_DROP];
    if (this.looksOwed > 0) {
      this.looksOwed--;
      [this.examined, this.examinedAt] = [glance, nowMs];
      return { kind: 'look', regions: this.regions, isFirst: changes.length > 0, isLast: this.looksOwed === 0 };
    }
    // A photo has nothing more to show.
    if (nowMs - this.examinedAt < PATROL_EVERY_MS || glance.every((value, at) => value === examined[at]))
      return { kind: 'rest' };
    this.examinedAt = nowMs;
    return { kind: 'patrol' };
  }

  private mustWait(glance: Float32Array, nowMs: number): boolean {
    if (!this.previous) this.freeAt = this.movedAt = nowMs;
    const since = (before: Float32Array | null): Change[] => this.glancer.changes(glance, before ?? glance);
    const latest = since(this.previous);
    const moving = sum(latest.map(({ cells }) => cells)) >= MOVING_CELLS;
    const hasArm = (this.clear === this.previous ? latest : since(this.clear)).some(({ isArm }) => isArm);
    this.previous = glance;
    if (moving) this.movedAt = nowMs;
    const [waited, still] = [nowMs - this.freeAt, nowMs - this.movedAt];
    if (hasArm ? still < PATIENCE_MS.short && waited < PATIENCE_MS.long : moving && waited < PATIENCE_MS.short)
      return true;
    this.freeAt = nowMs;
    // What lies still for so long is no arm, but a book or a shadow.
    if (!hasArm || still > PATIENCE_MS.long) this.clear = glance;
    return false;
  }

  private regionsOf(changes: readonly Change[]): Regions {
    const whole = finderSquare(this.calibration.mat);
    const regions = changes.map(({ box }) => box);
    const pixels = sum(regions.map((region) => windowOn(whole, region).square.sizePx ** 2));
    return pixels > MOST_SHARE * whole.sizePx ** 2 ? 'all' : regions;
  }
}
