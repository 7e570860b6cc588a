/** RGBA bytes, row by row from the top: the shape of a canvas's ImageData, without the DOM. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export const blankPicture = (width: number, height: number): Picture => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4),
});

/** Adds `weight` times the colour at (x, y) to three cells of `into`. Outside the picture, its border continues. */
export function addColourAt(
  picture: Picture,
  x: number,
  y: number,
  weight: number,
  into: Float32Array,
  at: number,
): void {
  const { width, height, data } = picture;
  const column = Math.min(width - 1.001, Math.max(0, x - 0.5));
  const row = Math.min(height - 1.001, Math.max(0, y - 0.5));
  const right = column - (column | 0);
  const lower = (row - (row | 0)) * weight;
  const upper = weight - lower;
  const a = ((row | 0) * width + (column | 0)) * 4;
  const b = a + width * 4;
  const w1 = upper * right;
  const w0 = upper - w1;
  const w3 = lower * right;
  const w2 = lower - w3;
  into[at] += data[a] * w0 + data[a + 4] * w1 + data[b] * w2 + data[b + 4] * w3;
  into[at + 1] += data[a + 1] * w0 + data[a + 5] * w1 + data[b + 1] * w2 + data[b + 5] * w3;
  into[at + 2] += data[a + 2] * w0 + data[a + 6] * w1 + data[b + 2] * w2 + data[b + 6] * w3;
}
