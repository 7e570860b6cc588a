import type { Point } from '../../../shared/geometry/point';
import { normalizeHeading, type Pose } from '../../../shared/geometry/pose';
import { sum, times } from '../../../shared/numbers';
import { tablePoint, type Square } from '../nets/resample';
import { withMats, type Mat, type OpenCv } from '../opencv';
import { matchLight } from './empty-mat';

const CHANGED_LEVEL = 20;
/** A piece may have been down for a few moves before the game asks for it. */
const EARLIER_PICTURES = 4;
/** Of the pixels that are sampled, so many make a picture another one. */
const DIFFERENT_SAMPLES = 6;
/** Of a patch, against the first picture of the table. */
const LEAST_CHANGED_SHARE = 0.1;
/** Dice and round tokens are smaller. */
const LEAST_SIDE_MM = 20;
/** With so much of the picture changed, the mat is another, or lies another way round. */
const OTHER_MAT_SHARE = 0.15;

/** Something that has been put down, as the smallest rectangle round it in the token plane. */
export interface Novelty extends Pose {
  readonly sidesMm: readonly number[];
  /** The share of the rectangle that its convex outline covers. */
  readonly fill: number;
  /** Whether all of it is seen: what lay there in a later picture may hide a part. */
  readonly isAgainstFirst: boolean;
}

const JOIN_PX = 5;

interface Patch extends Point {
  readonly sides: readonly [number, number];
  readonly angle: number;
  readonly fill: number;
}

const differs = (a: Float32Array, b: Float32Array, at: number, level = CHANGED_LEVEL): boolean =>
  Math.max(Math.abs(a[at] - b[at]), Math.abs(a[at + 1] - b[at + 1]), Math.abs(a[at + 2] - b[at + 2])) > level;

/** In pixels. */
function changedPatches(cv: OpenCv, now: Float32Array, before: Float32Array, sizePx: number): Patch[] {
  const changed = new Uint8Array(sizePx ** 2);
  for (let pixel = 0; pixel < changed.length; pixel++) changed[pixel] = Number(differs(now, before, 3 * pixel));
  return withMats((keep) => {
    const mask = keep(cv.matFromArray(sizePx, sizePx, cv.CV_8UC1, changed));
    const [hierarchy, hull] = times(2, () => keep(new cv.Mat()));
    const kernel = (side: number): Mat =>
      keep(cv.matFromArray(side, side, cv.CV_8UC1, new Uint8Array(side ** 2).fill(1)));
    // Joins the bright parts of a dark print, and then drops specks.
    cv.morphologyEx(mask, mask, cv.MORPH_CLOSE, kernel(JOIN_PX));
    cv.morphologyEx(mask, mask, cv.MORPH_OPEN, kernel(2));
    const contours = keep(new cv.MatVector());
    cv.findContours(mask, contours, hierarchy, cv.RETR_EXTERNAL, cv.CHAIN_APPROX_NONE);
    return times(contours.size(), (index): Patch => {
      const contour = keep(contours.get(index));
      const { center, size, angle } = cv.minAreaRect(contour);
      cv.convexHull(contour, hull);
      // The even kernel shifts the mask by a pixel, of which half is the pixel's own centre.
      return {
        x: center.x - 0.5,
        y: center.y - 0.5,
        sides: [size.width, size.height],
        angle,
        fill: cv.contourArea(hull) / (size.width * size.height),
      };
    });
  });
}

/** Calls `measure` with the place in an RGB square of each pixel well inside a patch, and gives the mean. */
function meanIn({ x, y, sides }: Patch, sizePx: number, measure: (at: number) => number): number {
  const reach = Math.round(0.6 * Math.min(...sides));
  let [total, count] = [0, 0];
  for (let row = Math.max(0, Math.round(y) - reach); row < Math.min(sizePx - 1, y + reach); row++)
    for (let column = Math.max(0, Math.round(x) - reach); column < Math.min(sizePx - 1, x + reach); column++, count++)
      total += measure(3 * (row * sizePx + column));
  return total / count;
}

const detailIn = (patch: Patch, picture: Float32Array, sizePx: number): number =>
  meanIn(
    patch,
    sizePx,
    (at) => Math.abs(picture[at + 1] - picture[at + 4]) + Math.abs(picture[at + 1] - picture[at + 1 + 3 * sizePx]),
  );

const hasAppeared = (patch: Patch, now: Float32Array, before: Float32Array, sizePx: number): boolean =>
  detailIn(patch, now, sizePx) > detailIn(patch, before, sizePx);

const isLarge = ({ sides }: Patch, { pxPerMm }: Square): boolean => Math.min(...sides) > LEAST_SIDE_MM * pxPerMm;

/** Compares a picture from above with the empty mat, or the first picture, and with the last few. */
export class Novelties {
  private first: Float32Array | null;
  private earlier: Float32Array[] = [];

  constructor(
    private readonly cv: OpenCv,
    private readonly square: Square,
    private readonly empty: Float32Array | null,
  ) {
    this.first = empty;
  }

  /** For a picture in which no piece was found: whether it is a better one of the empty mat than is known. */
  isBarest(picture: Float32Array): boolean {
    const { cv, square } = this;
    if (!this.first) return true;
    const before = matchLight(this.first, picture, square.sizePx);
    const patches = changedPatches(cv, picture, before, square.sizePx).filter((patch) => isLarge(patch, square));
    const areaOf = (some: readonly Patch[]): number => sum(some.map(({ sides: [a, b], fill }) => a * b * fill));
    if (areaOf(patches) > OTHER_MAT_SHARE * square.sizePx ** 2) return true;
    // What has been put down may be an obstacle that was missed, and must not become part of the mat.
    const isBarer = patches.every((patch) => !hasAppeared(patch, picture, before, square.sizePx));
    return isBarer && (patches.length > 0 || this.empty === null);
  }

  /** To be called with every picture, after `find`. */
  remember(picture: Float32Array): void {
    this.first ??= picture;
    const last = this.earlier.at(-1) ?? this.first;
    let different = 0;
    for (let at = 0; at < picture.length; at += 3 * 7)
      different += Number(differs(picture, last, at, 2 * CHANGED_LEVEL));
    if (different >= DIFFERENT_SAMPLES) this.earlier = [...this.earlier, picture].slice(-EARLIER_PICTURES - 1);
  }

  find(picture: Float32Array): Novelty[] {
    if (!this.first) return [];
    const { cv, square } = this;
    const { sizePx, pxPerMm } = square;
    const [first, ...rest] = [this.first, ...this.earlier].map((before) => matchLight(before, picture, sizePx));
    return [first, ...rest].flatMap((before) =>
      changedPatches(cv, picture, before, sizePx)
        .filter(
          (patch) =>
            isLarge(patch, square) &&
            meanIn(patch, sizePx, (pixel) => Number(differs(picture, first, pixel))) > LEAST_CHANGED_SHARE &&
            hasAppeared(patch, picture, before, sizePx),
        )
        .map((patch) => ({
          ...tablePoint(square, patch),
          heading: normalizeHeading(patch.angle) % 90,
          sidesMm: patch.sides.map((px) => px / pxPerMm),
          fill: patch.fill,
          isAgainstFirst: before === first,
        })),
    );
  }
}
