import type { Picture } from '../../../shared/camera/picture';
import { cross, dot, type Point } from '../../../shared/geometry/point';
import { times } from '../../../shared/numbers';
import { withMats, type OpenCv } from '../opencv';
import type { PictureSize } from './corners';

// The long straight edges of a picture. A mat on a black cloth has faint ones, and its art has strong crooked ones; so
// what counts is that a step in colour is sharp and runs along the line, far more than how high it is.

const WORKING_PX = 480;
const MOST_LINES = 32;
/** Each of so many sectors of direction has a quota, or a table's grain would take every place. */
const SECTORS = { count: 12, peaks: 16, lines: 4, surely: 2 };
/** Of a pixel on a strong edge. A lens bends those, and spreads their votes over several lines. */
const MOST_WEIGHT = 3;
const LEAST_VOTES = 20;
/** A peak must be the highest within so many steps of angle and pixels of offset. */
const PEAK_REACH = 2;
const ANGLES = 360;
/** A pixel votes only for lines within so many steps of its own edge's direction. */
const ANGLE_SLACK = 14;
/** Lines that differ by less are the same one. */
const TWINS = { sine: 0.06, px: 7 };
/** A step of the first height counts for most of a full edge, and one of the second for all. */
const STEP = { clear: 4, full: 24, shareOfClear: 0.6 };
/** Half the length of line that is surveyed: enough to cross the working picture. */
export const REACH = 700;
/** From the middle of the working picture, to both sides. */
const OFFSETS = 700;

interface Thumbnail extends PictureSize {
  readonly rgb: Uint8Array;
}

/** The points p with normal · p = offset, and running totals of how much of it is an edge and how much is in view. */
export interface Line {
  readonly normal: Point;
  readonly offset: number;
  readonly support: Float32Array;
  readonly inView: Float32Array;
}

const NORMALS = times(ANGLES, (step) => ({
  x: Math.cos((Math.PI * step) / ANGLES),
  y: Math.sin((Math.PI * step) / ANGLES),
}));

/** The mean of a few pixels from each block. Averaging all of them would take as long as the whole search. */
function shrunk({ data, width, height }: Picture, size: PictureSize): Uint8Array {
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
  const rgb = new Uint8Array(3 * size.width * size.height);
  const columns = Int32Array.from({ length: 3 * size.width }, (_, third) => ((third + 0.5) * width) / size.width / 3);
  for (let y = 0, at = 0; y < size.height; y++) {
    const [upper, middle, lower] = times(
      3,
      (third) => Math.floor(((3 * y + third + 0.5) * height) / size.height / 3) * width,
    );
    for (let x = 0; x < columns.length; x += 3, at += 3) {
      let redAndBlue = 0;
      let green = 0;
      for (let third = x; third < x + 3; third++) {
        const a = pixels[upper + columns[third]];
        const b = pixels[middle + columns[third]];
        const c = pixels[lower + columns[third]];
        redAndBlue += (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff);
        green += (a & 0xff00) + (b & 0xff00) + (c & 0xff00);
      }
      rgb[at] = (redAndBlue & 0xffff) / 9;
      rgb[at + 1] = (green >> 8) / 9;
      rgb[at + 2] = (redAndBlue >> 16) / 9;
    }
  }
  return rgb;
}

/** Stars and wood grain go in the median filter; the mat's outline stays. */
function thumbnailOf(cv: OpenCv, picture: Picture): Thumbnail & { outline: Uint8Array } {
  const shrink = Math.min(1, WORKING_PX / Math.max(picture.width, picture.height));
  const size = { width: Math.round(picture.width * shrink), height: Math.round(picture.height * shrink) };
  return withMats((keep) => {
    const [smooth, outline] = times(2, () => keep(new cv.Mat()));
    cv.medianBlur(keep(cv.matFromArray(size.height, size.width, cv.CV_8UC3, shrunk(picture, size))), smooth, 3);
    cv.Canny(smooth, outline, 6, 12);
    return { ...size, rgb: smooth.data.slice(), outline: outline.data.slice() };
  });
}

/** The step among `NORMALS` in which the colours round a pixel change most, and by about how much. */
function edgeAt({ width, rgb }: Thumbnail, pixel: number): { direction: number; rise: number } {
  let xx = 0;
  let xy = 0;
  let yy = 0;
  for (let row = -1; row <= 1; row++) {
    for (let at = 3 * (pixel + row * width - 1); at < 3 * (pixel + row * width + 2); at++) {
      const right = rgb[at + 6] - rgb[at - 6];
      const down = rgb[at + 6 * width] - rgb[at - 6 * width];
      xx += right * right;
      xy += right * down;
      yy += down * down;
    }
  }
  return {
    direction: Math.round((Math.atan2(2 * xy, xx - yy) / 2 / Math.PI) * ANGLES),
    rise: Math.sqrt((xx + yy) / 27),
  };
}

const [COSINES, SINES] = [Float32Array.from(NORMALS, ({ x }) => x), Float32Array.from(NORMALS, ({ y }) => y)];

function vote(votes: Uint16Array, x: number, y: number, direction: number, weight: number): void {
  for (let step = direction - ANGLE_SLACK; step <= direction + ANGLE_SLACK; step++) {
    const angle = step < 0 ? step + ANGLES : step;
    votes[OFFSETS * angle + ((OFFSETS / 2 + 0.5 + x * COSINES[angle] + y * SINES[angle]) | 0)] += weight;
  }
}

function isPeak(votes: Uint16Array, at: number, neighbours: readonly number[]): boolean {
  for (const by of neighbours)
    if (at + by >= 0 && at + by < votes.length && votes[at + by] > votes[at] - (by > 0 ? 1 : 0)) return false;
  return true;
}

/** A Hough transform. OpenCV's lets each pixel vote in every direction, so that busy art outvotes a faint edge. */
function likelyLines(thumbnail: Thumbnail & { outline: Uint8Array }): Pick<Line, 'normal' | 'offset'>[][] {
  const { width, height, outline } = thumbnail;
  const middle = { x: width >> 1, y: height >> 1 };
  const votes = new Uint16Array(ANGLES * OFFSETS);
  for (let y = 3; y < height - 3; y++) {
    for (let x = 3; x < width - 3; x++) {
      if (!outline[y * width + x]) continue;
      const { direction, rise } = edgeAt(thumbnail, y * width + x);
      vote(votes, x - middle.x, y - middle.y, direction, Math.min(MOST_WEIGHT, 1 + Math.floor(rise / STEP.full)));
    }
  }
  const around = times(2 * PEAK_REACH + 1, (step) => step - PEAK_REACH);
  const neighbours = around
    .flatMap((turn) => around.map((shift) => OFFSETS * turn + shift))
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  return times(SECTORS.count, (sector) => {
    const peaks: number[] = [];
    for (let at = (sector * votes.length) / SECTORS.count; at < ((sector + 1) * votes.length) / SECTORS.count; at++)
      if (votes[at] > LEAST_VOTES && isPeak(votes, at, neighbours)) peaks.push(at);
    return peaks
      .sort((a, b) => votes[b] - votes[a])
      .slice(0, SECTORS.peaks)
      .map((at) => {
        const normal = NORMALS[Math.floor(at / OFFSETS)];
        return { normal, offset: (at % OFFSETS) - OFFSETS / 2 + dot(normal, middle) };
      });
  });
}

/** The greatest difference in one colour; 0 if a pixel is outside. */
const stepBetween = (rgb: Uint8Array, a: number, b: number): number =>
  a < 0 || b < 0
    ? 0
    : Math.max(Math.abs(rgb[a] - rgb[b]), Math.abs(rgb[a + 1] - rgb[b + 1]), Math.abs(rgb[a + 2] - rgb[b + 2]));

/** Beside a line, from the inside out. */
const ASIDE_PX = [-6, -2, 2, 6];
const lanes = ASIDE_PX.map(() => new Int32Array(2 * REACH + 3));

function surveyLine({ width, height, rgb }: Thumbnail, { normal, offset }: Pick<Line, 'normal' | 'offset'>): Line {
  const [support, inView] = [new Float32Array(2 * REACH + 1), new Float32Array(2 * REACH + 1)];
  const middle = REACH + Math.round(cross(normal, { x: width / 2, y: height / 2 }));
  const half = Math.ceil(Math.hypot(width, height) / 2);
  const [first, last] = [Math.max(2, middle - half), Math.min(2 * REACH, middle + half)];
  lanes.forEach((lane, at) => {
    const [startX, startY] = [normal.x, normal.y].map((share) => share * (offset + ASIDE_PX[at]) + 0.5);
    for (let index = first - 2; index <= last + 2; index++) {
      const x = startX - normal.y * (index - REACH);
      const y = startY + normal.x * (index - REACH);
      lane[index] = x >= 0 && y >= 0 && x < width && y < height ? 3 * ((y | 0) * width + (x | 0)) : -1;
    }
  });
  const [farLeft, left, right, farRight] = lanes;
  for (let index = first; index <= last; index++) {
    const step = stepBetween(rgb, left[index], right[index]);
    // One side of a real edge is calm: the table's, or the cloth's.
    const unrest =
      step &&
      Math.min(
        stepBetween(rgb, left[index], farLeft[index]) + stepBetween(rgb, left[index - 2], left[index + 2]),
        stepBetween(rgb, right[index], farRight[index]) + stepBetween(rgb, right[index - 2], right[index + 2]),
      );
    const rise = Math.max(0, step - 1.5 * unrest);
    const worth =
      STEP.shareOfClear * Math.min(rise / STEP.clear, 1) + (1 - STEP.shareOfClear) * Math.min(rise / STEP.full, 1);
    support[index] = support[index - 1] + worth;
    inView[index] = inView[index - 1] + (left[index] >= 0 && right[index] >= 0 ? 1 : 0);
  }
  return { normal, offset, support: support.fill(support[last], last), inView: inView.fill(inView[last], last) };
}

/** The best-supported lines of a small copy of the picture, without their near twins. */
export function straightEdges(cv: OpenCv, picture: Picture): { thumbnail: PictureSize; lines: Line[] } {
  const thumbnail = thumbnailOf(cv, picture);
  const centre = { x: thumbnail.width / 2, y: thumbnail.height / 2 };
  const fromCentre = (line: Line): number => line.offset - dot(line.normal, centre);
  const twins = (a: Line, b: Line): boolean =>
    Math.abs(cross(a.normal, b.normal)) < TWINS.sine &&
    Math.abs(fromCentre(a) - fromCentre(b) * Math.sign(dot(a.normal, b.normal))) < TWINS.px;
  const best = (some: readonly Line[], most: number): Line[] => {
    const kept: Line[] = [];
    for (const line of some.toSorted((a, b) => b.support[2 * REACH] - a.support[2 * REACH]))
      if (kept.length < most && !kept.some((other) => twins(line, other))) kept.push(line);
    return kept;
  };
  const ofSectors = likelyLines(thumbnail).map((sector) =>
    best(
      sector.map((line) => surveyLine(thumbnail, line)),
      SECTORS.lines,
    ),
  );
  const distinct = best(ofSectors.flat(), Infinity);
  const sure = ofSectors.flatMap((lines) => lines.filter((line) => distinct.includes(line)).slice(0, SECTORS.surely));
  const others = distinct.filter((line) => !sure.includes(line));
  return { thumbnail, lines: [...sure, ...others].slice(0, MOST_LINES) };
}
