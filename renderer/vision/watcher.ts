import type { Picture } from '../../shared/camera/picture';
import { matCentre } from '../../shared/geometry/play-area';
import { MISSES_TO_DROP } from '../../shared/xwing/open-table/follow-camera';
import type { Calibration } from './calibrate/calibration';
import { resample } from './detect/resample';

const GLANCE_PX = 128;
/** Above a webcam's noise, once a few pixels are averaged. */
const CHANGED_LEVEL = 16;
const MOVING_CELLS = 6;
const CHANGED_CELLS = 2;
/** Flicker or a fidgeting player must not hold the overlay back for ever. */
const LONGEST_WAIT_MS = 2500;
/** A nudge can be too small for a glance. */
const LOOK_AGAIN_MS = 5000;

export type Advice = 'wait' | 'detect' | 'rest';

/** How many cells differ by more than `level`, with a change of exposure taken out. */
function differences(now: Float32Array, before: Float32Array, level: number): number {
  let [totalNow, totalBefore, count] = [1, 1, 0];
  for (let at = 0; at < now.length; at++) {
    totalNow += now[at];
    totalBefore += before[at];
  }
  const gain = totalNow / totalBefore;
  const off = (at: number): number => Math.abs(now[at] - gain * before[at]);
  for (let at = 0; at < now.length; at += 3) if (Math.max(off(at), off(at + 1), off(at + 2)) > level) count++;
  return count;
}

/** Glances at the mat at low resolution, and says when it is worth a full look: after a change, once the hand has gone. */
export class Watcher {
  private previous: Float32Array | null = null;
  private examined: Float32Array | null = null;
  private examinedAt = 0;
  private stillAt = 0;
  /** Several looks follow each change, so that what has left the table is missed often enough to be dropped. */
  private looksOwed = MISSES_TO_DROP;

  constructor(private readonly calibration: Calibration) {}

  lookAgain(): void {
    this.looksOwed = MISSES_TO_DROP;
  }

  advise(picture: Picture, nowMs: number): Advice {
    const { camera, mat } = this.calibration;
    const glance = resample(picture, camera, {
      pose: { ...matCentre(mat), heading: 0 },
      sizePx: GLANCE_PX,
      pxPerMm: GLANCE_PX / mat,
    });
    const moving = this.previous !== null && differences(glance, this.previous, CHANGED_LEVEL) >= MOVING_CELLS;
    this.previous = glance;
    if (moving && nowMs - this.stillAt < LONGEST_WAIT_MS) return 'wait';
    this.stillAt = nowMs;

    const examined = this.examined ?? glance;
    if (differences(glance, examined, CHANGED_LEVEL) >= CHANGED_CELLS) this.lookAgain();
    const overdue = nowMs - this.examinedAt > LOOK_AGAIN_MS && differences(glance, examined, 0) > 0;
    if (this.looksOwed === 0 && !overdue) return 'rest';
    this.looksOwed = Math.max(0, this.looksOwed - 1);
    [this.examined, this.examinedAt] = [glance, nowMs];
    return 'detect';
  }
}
