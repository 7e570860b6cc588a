import type { Picture } from '../../../shared/camera/picture';
import { clearance, longerSide, matCentre } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { boxOf, grown, type Box } from '../../../shared/geometry/polygon';
import { median, times } from '../../../shared/numbers';
import type { Calibration } from '../calibrate/calibration';
import { resample, tablePoint, type Square } from '../nets/resample';

const SIZE_PX = 144;
/** Beyond the mat: further than a miniature at its edge reaches, so that what comes from there is an arm. */
const MARGIN_MM = 100;
const ARM_REACH_MM = 40;
/** A change begins with cells that differ by the first level, and takes in those round them above the second. */
const LEVEL = { strong: 16, weak: 7 };
/** The same, in multiples of the picture's noise. */
const NOISES = { strong: 6, weak: 3.5 };
/** Mains light rolls through the picture in bands of up to this share, which shows only above the dark levels. */
const FLICKER = 0.2;
const DARK = 30;
const LEAST_STRONG_CELLS = 2;
/** Cells this far apart still belong together, as a miniature does with its base. */
const LINK_PX = 2;

/** Something on the mat that differs between two glances. */
export interface Change {
  readonly box: Box;
  readonly cells: number;
  /** It reaches onto the mat from outside. */
  readonly isArm: boolean;
}

/** Sees the mat and its surroundings at a resolution that costs next to nothing. */
export class Glancer {
  private readonly square: Square;
  private readonly places: readonly Point[];
  private readonly depths: Float32Array;

  constructor(private readonly calibration: Calibration) {
    const { mat } = calibration;
    const pxPerMm = SIZE_PX / (longerSide(mat) + 2 * MARGIN_MM);
    this.square = { pose: { ...matCentre(mat), heading: 0 }, sizePx: SIZE_PX, pxPerMm, mostSamples: 2 };
    this.places = times(SIZE_PX ** 2, (cell) =>
      tablePoint(this.square, { x: (cell % SIZE_PX) + 0.5, y: Math.floor(cell / SIZE_PX) + 0.5 }),
    );
    this.depths = Float32Array.from(this.places, (place) => clearance(place, mat));
  }

  glance(picture: Picture): Float32Array {
    return resample(picture, this.calibration.camera, this.square);
  }

  changes(now: Float32Array, before: Float32Array): Change[] {
    const off = differences(now, before);
    const noise = median(times(200, (sample) => off[sample * 103]));
    const strong = Math.max(LEVEL.strong, NOISES.strong * noise);
    const weak = Math.max(LEVEL.weak, NOISES.weak * noise);
    const taken = new Uint8Array(off.length);
    const changes: Change[] = [];
    for (let seed = 0; seed < off.length; seed++) {
      if (off[seed] <= strong || taken[seed] || this.depths[seed] < 0) continue;
      const cells = spread(seed, (cell) => off[cell] > weak, taken);
      const onMat = cells.filter((cell) => this.depths[cell] >= 0);
      const strongCells = onMat.filter((cell) => off[cell] > strong).length;
      if (strongCells < LEAST_STRONG_CELLS) continue;
      const halfCell = 0.5 / this.square.pxPerMm;
      changes.push({
        box: grown(boxOf(onMat.map((cell) => this.places[cell])), halfCell),
        cells: strongCells,
        isArm:
          cells.some((cell) => this.depths[cell] < 4 * halfCell - MARGIN_MM) &&
          cells.some((cell) => this.depths[cell] > ARM_REACH_MM),
      });
    }
    return changes;
  }
}

/** How much each cell differs, with a change of exposure or of the light's colour taken out. */
function differences(now: Float32Array, before: Float32Array): Float32Array {
  // The median, because an arm would shift the mean.
  const gains = times(3, (channel) =>
    median(times(300, (sample) => 3 * 69 * sample + channel).map((at) => (now[at] + 1) / (before[at] + 1))),
  );
  return beyondFlicker(now, before, gains);
}

function beyondFlicker(now: Float32Array, before: Float32Array, gains: readonly number[]): Float32Array {
  const off = new Float32Array(now.length / 3);
  for (let channel = 0; channel < 3; channel++) {
    const gain = gains[channel];
    for (let cell = 0, at = channel; cell < off.length; cell++, at += 3) {
      const expected = gain * before[at];
      const difference = Math.abs(now[at] - expected);
      if (difference <= off[cell]) continue;
      off[cell] = Math.max(off[cell], difference - FLICKER * Math.max(0, Math.min(now[at], expected) - DARK));
    }
  }
  return off;
}

/** The cells that hang together with the seed. */
function spread(seed: number, belongs: (cell: number) => boolean, taken: Uint8Array): number[] {
  const cells = [seed];
  taken[seed] = 1;
  for (let next = 0; next < cells.length; next++) {
    const [x, y] = [cells[next] % SIZE_PX, Math.floor(cells[next] / SIZE_PX)];
    for (let row = Math.max(0, y - LINK_PX); row <= Math.min(SIZE_PX - 1, y + LINK_PX); row++) {
      for (let column = Math.max(0, x - LINK_PX); column <= Math.min(SIZE_PX - 1, x + LINK_PX); column++) {
        const cell = row * SIZE_PX + column;
        if (taken[cell] || !belongs(cell)) continue;
        taken[cell] = 1;
        cells.push(cell);
      }
    }
  }
  return cells;
}
