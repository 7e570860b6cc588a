import type { Picture } from '../../../shared/camera/picture';
import { cross, dot, type Point } from '../../../shared/geometry/point';
import { clamp, times } from '../../../shared/numbers';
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

/** Stars and wood grain go in the median filter; the mat's outline stays. */
function thumbnailOf(cv: OpenCv, picture: Picture): Thumbnail & { outline: Uint8Array } {
  const shrink = Math.min(1, WORKING_PX / Math.max(picture.width, picture.height));
  const size = { width: Math.round(picture.width * shrink), height: Math.round(picture.height * shrink) };
  return withMats((keep) => {
    const [small, rgb, smooth, outline] = times(4, () => keep(new cv.Mat()));
    cv.resize(keep(cv.matFromImageData(picture)), small, size, 0, 0, cv.INTER_AREA);
    cv.cvtColor(small, rgb, cv.COLOR_RGBA2RGB);
    cv.medianBlur(rgb, smooth, 5);
    cv.Canny(smooth, outline, 6, 12);
    return { ...size, rgb: smooth.data.slice(), outline: outline.data.slice() };
  });
}

/** The step among `NORMALS` in which the colours round a pixel change most, and by about how much. */
function edgeAt({ width, rgb }: Thumbnail, pixel: number): { direction: number; rise: number } {
  let [xx, xy, yy] = [0, 0, 0];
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

/** A Hough transform. OpenCV's lets each pixel vote in every direction, so that busy art outvotes a faint edge. */
function likelyLines(thumbnail: Thumbnail & { outline: Uint8Array }): Pick<Line, 'normal' | 'offset'>[][] {
  const { width, height, outline } = thumbnail;
  const middle = { x: width >> 1, y: height >> 1 };
  const votes = new Uint16Array(ANGLES * 2 * REACH);
  for (let y = 3; y < height - 3; y++) {
    for (let x = 3; x < width - 3; x++) {
      if (!outline[y * width + x]) continue;
      const { direction, rise } = edgeAt(thumbnail, y * width + x);
      const weight = Math.min(MOST_WEIGHT, 1 + Math.floor(rise / STEP.full));
      for (let step = direction - ANGLE_SLACK; step <= direction + ANGLE_SLACK; step++) {
        const angle = (step + ANGLES) % ANGLES;
        votes[
          2 * REACH * angle + REACH + Math.round((x - middle.x) * NORMALS[angle].x + (y - middle.y) * NORMALS[angle].y)
        ] += weight;
      }
    }
  }
  const around = times(2 * PEAK_REACH + 1, (step) => step - PEAK_REACH);
  const neighbours = around.flatMap((turn) => around.map((shift) => 2 * REACH * turn + shift));
  return times(SECTORS.count, (sector) => {
    const peaks: number[] = [];
    for (let at = (sector * votes.length) / SECTORS.count; at < ((sector + 1) * votes.length) / SECTORS.count; at++)
      if (votes[at] > LEAST_VOTES && !neighbours.some((by) => votes[at + by] > votes[at] - Number(by > 0)))
        peaks.push(at);
    return peaks
      .sort((a, b) => votes[b] - votes[a])
      .slice(0, SECTORS.peaks)
      .map((at) => {
        const normal = NORMALS[Math.floor(at / (2 * REACH))];
        return { normal, offset: (at % (2 * REACH)) - REACH + dot(normal, middle) };
      });
  });
}

function surveyLine({ width, height, rgb }: Thumbnail, { normal, offset }: Pick<Line, 'normal' | 'offset'>): Line {
  const [support, inView] = [new Float32Array(2 * REACH + 1), new Float32Array(2 * REACH + 1)];
  const pixelAt = (along: number, aside: number): number => {
    const x = Math.round(normal.x * (offset + aside) - normal.y * along);
    const y = Math.round(normal.y * (offset + aside) + normal.x * along);
    return x >= 0 && y >= 0 && x < width && y < height ? 3 * (y * width + x) : -1;
  };
  const step = (a: number, b: number): number =>
    a < 0 || b < 0
      ? 0
      : Math.max(Math.abs(rgb[a] - rgb[b]), Math.abs(rgb[a + 1] - rgb[b + 1]), Math.abs(rgb[a + 2] - rgb[b + 2]));
  for (let index = 1; index <= 2 * REACH; index++) {
    const along = index - REACH;
    const [a, b] = [pixelAt(along, -2), pixelAt(along, 2)];
    const seen = a >= 0 && b >= 0;
    // One side of a real edge is calm: the table's, or the cloth's.
    const unrest = (at: number, side: number): number =>
      step(at, pixelAt(along, 6 * side)) + step(pixelAt(along - 2, 2 * side), pixelAt(along + 2, 2 * side));
    const rise = seen ? step(a, b) - 1.5 * Math.min(unrest(a, -1), unrest(b, 1)) : 0;
    const worth =
      STEP.shareOfClear * clamp(rise / STEP.clear, 0, 1) + (1 - STEP.shareOfClear) * clamp(rise / STEP.full, 0, 1);
    support[index] = support[index - 1] + worth;
    inView[index] = inView[index - 1] + Number(seen);
  }
  return { normal, offset, support, inView };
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
  const sure = best(
    ofSectors.flatMap((lines) => lines.slice(0, SECTORS.surely)),
    MOST_LINES,
  );
  const others = ofSectors.flat().filter((line) => !sure.some((other) => twins(line, other)));
  return { thumbnail, lines: [...sure, ...best(others, MOST_LINES - sure.length)] };
}
