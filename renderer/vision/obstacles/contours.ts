import type { Polygon } from '../../../shared/geometry/polygon';
import { times } from '../../../shared/numbers';
import { withMats, type OpenCv } from '../opencv';

/** One number for each pixel of a square, row by row. */
export interface Field {
  readonly width: number;
  readonly values: Float32Array;
}

/**
 * The outlines, in pixels, of what is above `level`. `enlarge` lets them fall between the pixels. With `holes`, those
 * of what it encloses are given too.
 */
export function contoursOf(cv: OpenCv, { width, values }: Field, level: number, enlarge = 1, holes = false): Polygon[] {
  const side = width * enlarge;
  return withMats((keep) => {
    const [fine, mask, hierarchy, simple] = times(4, () => keep(new cv.Mat()));
    const coarse = keep(cv.matFromArray(width, width, cv.CV_32FC1, values));
    cv.resize(coarse, fine, { width: side, height: side }, 0, 0, cv.INTER_LINEAR);
    cv.threshold(fine, fine, level, 1, cv.THRESH_BINARY);
    fine.convertTo(mask, cv.CV_8UC1);
    const contours = keep(new cv.MatVector());
    cv.findContours(mask, contours, hierarchy, holes ? cv.RETR_LIST : cv.RETR_EXTERNAL, cv.CHAIN_APPROX_NONE);
    return times(contours.size(), (index) => {
      cv.approxPolyDP(keep(contours.get(index)), simple, 0.8, true);
      const points = simple.data32S;
      return times(points.length / 2, (at) => ({
        x: (points[2 * at] + 0.5) / enlarge,
        y: (points[2 * at + 1] + 0.5) / enlarge,
      }));
    }).filter((contour) => contour.length >= 3);
  });
}
