import { project } from '../../../shared/camera/camera-model';
import type { Picture } from '../../../shared/camera/picture';
import { TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { clearance, longerSide, matCentre } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { boxOf, grown, rectangle, type Box } from '../../../shared/geometry/polygon';
import { clamp, median, times } from '../../../shared/numbers';
import type { Calibration } from '../calibrate/calibration';
import { tablePoint, type Square } from '../nets/resample';

const SIZE_PX = 144;
/** Where in a cell a pair of pixels is read. */
const TAPS = rectangle(0.25, 0.25, 0.75, 0.75);
/** Only so many of the picture's rows are read. Memory gives a few whole rows four times as fast as scattered pixels. */
const ROWS_READ = 270;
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
  /** How far inside the mat each cell lies. */
  private readonly depths: Float32Array;
  /** The camera stands still, so which pixels make a cell is worked out once. */
  private readonly taps = new Int32Array(TAPS.length * SIZE_PX ** 2);

  constructor({ mat, camera }: Calibration) {
    this.square = {
      pose: { ...matCentre(mat), heading: 0 },
      sizePx: SIZE_PX,
      pxPerMm: SIZE_PX / (longerSide(mat) + 2 * MARGIN_MM),
    };
    this.depths = new Float32Array(SIZE_PX ** 2).map((_, cell) => clearance(this.placeOf(cell), mat));
    const rowStep = Math.max(1, Math.round(Math.min(camera.width, camera.height) / ROWS_READ));
    for (let tap = 0; tap < this.taps.length; tap++) {
      const { x, y } = project(
        camera,
        this.placeOf(Math.floor(tap / TAPS.length), TAPS[tap % TAPS.length]),
        TOKEN_HEIGHT_MM,
      );
      const row = clamp(rowStep * Math.round((y - 0.5) / rowStep), 0, camera.height - 1);
      this.taps[tap] = row * camera.width + Math.floor(clamp(x - 0.5, 0, camera.width - 2));
    }
  }

  private placeOf(cell: number, { x, y }: Point = { x: 0.5, y: 0.5 }): Point {
    return tablePoint(this.square, { x: (cell % SIZE_PX) + x, y: Math.floor(cell / SIZE_PX) + y });
  }

  glance(picture: Picture): Float32Array {
    const { data, width, height } = picture;
    const [pixels, { taps }] = [new Int32Array(data.buffer, data.byteOffset, width * height), this];
    const rgb = new Float32Array(3 * SIZE_PX ** 2);
    for (let tap = 0, at = 0; at < rgb.length; at += 3) {
      let redAndBlue = 0;
      let green = 0;
      for (const last = tap + TAPS.length; tap < last; tap++) {
        const left = pixels[taps[tap]];
        const right = pixels[taps[tap] + 1];
        redAndBlue += (left & 0xff00ff) + (right & 0xff00ff);
        green += (left & 0xff00) + (right & 0xff00);
      }
      rgb[at] = (redAndBlue & 0xffff) / (2 * TAPS.length);
      rgb[at + 1] = (green >> 8) / (2 * TAPS.length);
      rgb[at + 2] = (redAndBlue >> 16) / (2 * TAPS.length);
    }
    return rgb;
  }

  changes(now: Float32Array, before: Float32Array): Change[] {
    const off = differences(now, before);
    const noise = median(times(200, (sample) => off[sample * 103]));
    const strong = Math.max(LEVEL.strong, NOISES.strong * noise);
    const weak = Math.max(LEVEL.weak, NOISES.weak * noise);
    const taken = new Uint8Array(off.length);
    const changes: Change[] = [];
    for (const seed of cellsAbove(off, strong)) {
      if (taken[seed] || this.depths[seed] < 0) continue;
      const cells = spread(seed, (cell) => off[cell] > weak, taken);
      const onMat = cells.filter((cell) => this.depths[cell] >= 0);
      const strongCells = onMat.filter((cell) => off[cell] > strong).length;
      if (strongCells < LEAST_STRONG_CELLS) continue;
      const halfCell = 0.5 / this.square.pxPerMm;
      changes.push({
        box: grown(boxOf(onMat.map((cell) => this.placeOf(cell))), halfCell),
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
  const ratios = new Float32Array(150);
  const gains = times(3, (channel) => {
    for (let sample = 0, at = channel; sample < ratios.length; sample++, at += 3 * 137)
      ratios[sample] = (now[at] + 1) / (before[at] + 1);
    return ratios.sort()[ratios.length / 2];
  });
  return beyondFlicker(now, before, gains);
}

const excess = (level: number, expected: number): number =>
  Math.abs(level - expected) - FLICKER * Math.max(0, Math.min(level, expected) - DARK);

function beyondFlicker(now: Float32Array, before: Float32Array, [red, green, blue]: readonly number[]): Float32Array {
  const off = new Float32Array(now.length / 3);
  for (let cell = 0, at = 0; cell < off.length; cell++, at += 3) {
    // Most cells differ by noise alone, which their green shows well enough.
    const inGreen = Math.abs(now[at + 1] - green * before[at + 1]);
    const inAll = inGreen + Math.abs(now[at] - red * before[at]) + Math.abs(now[at + 2] - blue * before[at + 2]);
    off[cell] =
      inAll < LEVEL.weak
        ? inGreen
        : Math.max(
            excess(now[at], red * before[at]),
            excess(now[at + 1], green * before[at + 1]),
            excess(now[at + 2], blue * before[at + 2]),
          );
  }
  return off;
}

function cellsAbove(off: Float32Array, level: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < off.length; cell++) if (off[cell] > level) cells.push(cell);
  return cells;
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
