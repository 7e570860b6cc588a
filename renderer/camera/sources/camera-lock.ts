import { faultOf, type PictureQuality } from '../../vision/follow/picture-quality';

const SETTLING_MS = 3000;
const MOST_CHANGE = { brightness: 1.5, blur: 1.3 };

/** Locks a camera once it has settled, so that a hand cannot make it hunt, and lets it adjust when the light changes. */
export class CameraLock {
  private lockedAt: PictureQuality | null = null;
  private freeSince: number | null = null;
  private proven = false;
  private refused = false;

  constructor(private readonly lock: (locked: boolean) => Promise<boolean>) {}

  get locked(): boolean {
    return this.lockedAt !== null;
  }

  /** To be called with each new measurement of the picture. */
  async note(quality: PictureQuality, nowMs: number): Promise<void> {
    if (!this.lockedAt) {
      this.freeSince ??= nowMs;
      if (this.refused || nowMs - this.freeSince < SETTLING_MS || faultOf(quality) !== null) return;
      this.refused = !(await this.lock(true));
      [this.lockedAt, this.proven] = [this.refused ? null : quality, false];
      return;
    }
    const brighter = quality.brightness / this.lockedAt.brightness;
    const worse =
      Math.max(brighter, 1 / brighter) > MOST_CHANGE.brightness ||
      quality.edgePx > MOST_CHANGE.blur * this.lockedAt.edgePx ||
      faultOf(quality) !== null;
    // Some cameras report stale values while on automatic, so that locking itself spoils the picture.
    this.refused = worse && !this.proven;
    this.proven = true;
    if (worse) await this.release();
  }

  async release(): Promise<void> {
    if (!this.lockedAt) return;
    [this.lockedAt, this.freeSince] = [null, null];
    await this.lock(false);
  }
}
