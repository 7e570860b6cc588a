import type { Picture } from '../../shared/camera/picture';

// The package's typings declare functions that are missing and lack some that exist, so this names what we use.
export interface Mat {
  readonly rows: number;
  readonly cols: number;
  readonly data: Uint8Array;
  readonly data32S: Int32Array;
  readonly data32F: Float32Array;
  readonly data64F: Float64Array;
  convertTo(target: Mat, type: number): void;
  delete(): void;
}

interface MatVector {
  size(): number;
  get(index: number): Mat;
  delete(): void;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface OpenCv {
  readonly Mat: new () => Mat;
  readonly MatVector: new () => MatVector;
  readonly CV_8UC1: number;
  readonly CV_8UC3: number;
  readonly CV_32FC1: number;
  readonly CV_32FC2: number;
  readonly CV_64FC1: number;
  readonly COLOR_RGBA2RGB: number;
  readonly INTER_AREA: number;
  readonly INTER_LINEAR: number;
  readonly RETR_EXTERNAL: number;
  readonly RETR_LIST: number;
  readonly RANSAC: number;
  readonly THRESH_BINARY: number;
  readonly CHAIN_APPROX_NONE: number;
  readonly MORPH_CLOSE: number;
  readonly MORPH_OPEN: number;
  readonly DECOMP_SVD: number;
  matFromArray(rows: number, columns: number, type: number, values: ArrayLike<number>): Mat;
  matFromImageData(picture: Picture): Mat;
  cvtColor(source: Mat, target: Mat, code: number): void;
  resize(source: Mat, target: Mat, size: Size, scaleX: number, scaleY: number, interpolation: number): void;
  threshold(source: Mat, target: Mat, level: number, value: number, type: number): void;
  medianBlur(source: Mat, target: Mat, aperture: number): void;
  Canny(source: Mat, target: Mat, low: number, high: number): void;
  findContours(source: Mat, contours: MatVector, hierarchy: Mat, mode: number, method: number): void;
  approxPolyDP(curve: Mat, target: Mat, epsilon: number, closed: boolean): void;
  morphologyEx(source: Mat, target: Mat, operation: number, kernel: Mat): void;
  minAreaRect(points: Mat): {
    readonly center: { readonly x: number; readonly y: number };
    readonly size: Size;
    readonly angle: number;
  };
  convexHull(points: Mat, hull: Mat): void;
  contourArea(contour: Mat): number;
  cornerMinEigenVal(picture: Mat, strengths: Mat, blockPx: number): void;
  calcOpticalFlowPyrLK(
    before: Mat,
    now: Mat,
    from: Mat,
    to: Mat,
    found: Mat,
    errors: Mat,
    window: Size,
    levels: number,
  ): void;
  findHomography(from: Mat, to: Mat, method: number, tolerancePx: number, agreeing: Mat): Mat;
  invert(matrix: Mat, inverse: Mat, method: number): number;
}

export type Keep = <T extends { delete(): void }>(object: T) => T;

/** OpenCV's memory is not collected: everything passed to `keep` is freed when the work ends. */
export function withMats<T>(work: (keep: Keep) => T): T {
  const kept: { delete(): void }[] = [];
  try {
    return work((object) => {
      kept.push(object);
      return object;
    });
  } finally {
    for (const object of kept) object.delete();
  }
}
