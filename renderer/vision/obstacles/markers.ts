import { changeHeight } from '../../../shared/camera/camera-model';
import { BASE_EDGE_MM, halfEdge, TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { CARDBOARD_MM, MARKER_MM } from '../../../shared/geometry/pieces';
import { clearance } from '../../../shared/geometry/play-area';
import { distance, type Point } from '../../../shared/geometry/point';
import { contains } from '../../../shared/geometry/polygon';
import { normalizeHeading } from '../../../shared/geometry/pose';
import { times } from '../../../shared/numbers';
import type { MeasuredPose } from '../../../shared/xwing/engine/core/state';
import type { Sightings } from '../../../shared/xwing/follow/sightings';
import { isBehindMiniature } from '../bases/miniatures';
import { calibrationErrorMm, type Calibration } from '../calibrate/calibration';
import { tablePoint, type Square } from '../nets/resample';
import { withMats, type Mat, type OpenCv } from '../opencv';
import { matchLight } from './empty-mat';

// Satellites and caches come in many prints, and in acrylic. So none is known by its looks: a marker is whatever has
// newly appeared, is of its size and shape, and is no ship.

const CHANGED_LEVEL = 20;
/** A marker may have been down for a few moves before the game asks for it. */
const EARLIER_PICTURES = 4;
/** Of the pixels that are sampled, so many make a picture another one. */
const DIFFERENT_SAMPLES = 6;
/** A dark edge on a dark mat goes missing, and a shadow adds. Dice and round tokens are smaller, dials rounder. */
const SIDE_MM = { least: 25, most: 44 };
const LEAST_FILL = { alone: 0.6, rounderThanSquare: 0.83 };
/** Of a patch, against the first picture of the table. */
const LEAST_CHANGED_SHARE = 0.1;
const LEAST_ERROR_MM = 2;

interface Patch extends Point {
  readonly sides: readonly [number, number];
  readonly angle: number;
  /** The share of its rectangle that its convex outline covers. */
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
    cv.morphologyEx(mask, mask, cv.MORPH_CLOSE, kernel(5));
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

/** Finds scenario markers by comparing a picture with the empty mat, or the first picture, and with the last few. */
export class MarkerFinder {
  private earlier: Float32Array[] = [];

  constructor(
    private readonly cv: OpenCv,
    private readonly calibration: Calibration,
    private readonly square: Square,
    private first: Float32Array | null,
  ) {}

  /** To be called with every picture, after `find`. */
  remember(picture: Float32Array): void {
    this.first ??= picture;
    const last = this.earlier.at(-1) ?? this.first;
    let different = 0;
    for (let at = 0; at < picture.length; at += 3 * 7)
      different += Number(differs(picture, last, at, 2 * CHANGED_LEVEL));
    if (different >= DIFFERENT_SAMPLES) this.earlier = [...this.earlier, picture].slice(-EARLIER_PICTURES - 1);
  }

  find(picture: Float32Array, { ships, obstacles }: Sightings): MeasuredPose[] {
    if (!this.first) return [];
    const { cv, calibration, square } = this;
    const { sizePx, pxPerMm } = square;
    const [first, ...rest] = [this.first, ...this.earlier].map((before) => matchLight(before, picture, sizePx));
    const markers: MeasuredPose[] = [];
    for (const before of [first, ...rest]) {
      for (const patch of changedPatches(cv, picture, before, sizePx)) {
        const sides = patch.sides.map((px) => px / pxPerMm);
        if (sides.some((mm) => mm < SIDE_MM.least || mm > SIDE_MM.most)) continue;
        const at = changeHeight(calibration.camera, tablePoint(square, patch), TOKEN_HEIGHT_MM, CARDBOARD_MM);
        // A full-sized patch shows its corners. One that has lost its edges cannot, but it is then smaller than a dial.
        const mayBeRound = Math.min(...sides) > MARKER_MM || obstacles.some(({ outline }) => contains(outline, at));
        const appeared =
          meanIn(patch, sizePx, (pixel) => Number(differs(picture, first, pixel))) > LEAST_CHANGED_SHARE &&
          detailIn(patch, picture, sizePx) > detailIn(patch, before, sizePx);
        // The nets sometimes take a marker for a base. A real one, with its miniature, changes more of the picture.
        const tooSmallForShip = before === first && Math.max(...sides) < BASE_EDGE_MM.small;
        const isShip =
          !tooSmallForShip &&
          ships.some(
            (ship) => distance(ship, at) < halfEdge(ship.size) + 10 || isBehindMiniature(calibration.camera, ship, at),
          );
        const isNew = markers.every((other) => distance(other, at) > MARKER_MM / 2);
        if (
          patch.fill < LEAST_FILL[mayBeRound ? 'rounderThanSquare' : 'alone'] ||
          !appeared ||
          isShip ||
          !isNew ||
          clearance(at, calibration.mat) < 0
        )
          continue;
        const unseenMm = Math.max(...sides.map((mm) => Math.abs(mm - MARKER_MM))) / 2;
        markers.push({
          ...at,
          heading: normalizeHeading(patch.angle) % 90,
          errorMm: Math.hypot(LEAST_ERROR_MM, unseenMm, calibrationErrorMm(calibration, at)),
          errorDeg: 0,
        });
      }
    }
    return markers;
  }
}
