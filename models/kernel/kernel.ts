// AssemblyScript: the arithmetic of the nets, in 16-bit fixed point, for which WebAssembly multiplies and adds eight
// values at once. renderer/vision/nets/fixed-point.ts lays out the memory, and explains it.

const VECTOR_BYTES: usize = 16;
const PLACE_BYTES: usize = 4;
/** With eight channels each, their sums fill the processor's registers. */
const PIXELS_AT_ONCE: usize = 4;

/** Lists the addresses of a grid of pixels in each of some pictures, and repeats the last to fill its group. */
export function listPlaces(
  list: usize,
  first: usize,
  pictures: usize,
  side: usize,
  pictureStep: usize,
  rowStep: usize,
  columnStep: usize,
): void {
  let at = list;
  for (let picture: usize = 0; picture < pictures; picture++) {
    for (let y: usize = 0; y < side; y++) {
      for (let x: usize = 0; x < side; x++, at += PLACE_BYTES)
        store<usize>(at, first + picture * pictureStep + y * rowStep + x * columnStep);
    }
  }
  for (let more: usize = 1; more < PIXELS_AT_ONCE; more++, at += PLACE_BYTES)
    store<usize>(at, load<usize>(at - PLACE_BYTES));
}

/** Turns a multiple of eight floats into fixed point. */
export function quantize(floats: usize, into: usize, count: usize, one: f32): void {
  const factor = f32x4.splat(one);
  for (let at: usize = 0; at < 2 * count; at += VECTOR_BYTES) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(floats + 2 * at), factor)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(floats + 2 * at, 16), factor)));
    v128.store(into + at, i16x8.narrow_i32x4_s(low, high));
  }
}

/** Adds each of the listed pixels to its like in the other list. */
export function addOnto(sources: usize, targets: usize, pixels: usize, pixelBytes: usize): void {
  for (let place: usize = 0; place < pixels * PLACE_BYTES; place += PLACE_BYTES) {
    const source = load<usize>(sources + place);
    const target = load<usize>(targets + place);
    for (let at: usize = 0; at < pixelBytes; at += VECTOR_BYTES)
      v128.store(target + at, i16x8.add_sat_s(v128.load(source + at), v128.load(target + at)));
  }
}

function rounded(low: v128, high: v128, shift: i32, least: v128): v128 {
  return i16x8.max_s(i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift)), least);
}

/**
 * A convolution from the windows that begin at `sources` to the pixels at `targets`. For each eight channels, `weights`
 * has their biases, and then their weights for each pair of a window's values.
 */
export function convolve(
  sources: usize,
  targets: usize,
  pixels: usize,
  pixelBytes: usize,
  windowRows: usize,
  windowRowBytes: usize,
  rowStep: usize,
  weights: usize,
  shift: i32,
  leastValue: i16,
): void {
  for (let place: usize = 0; place < pixels * PLACE_BYTES; place += PIXELS_AT_ONCE * PLACE_BYTES) {
    const a = load<usize>(sources + place);
    const b = load<usize>(sources + place, 4);
    const c = load<usize>(sources + place, 8);
    const d = load<usize>(sources + place, 12);
    let weight = weights;
    for (let channel: usize = 0; channel < pixelBytes; channel += VECTOR_BYTES) {
      let aLow = v128.load(weight);
      let aHigh = v128.load(weight, 16);
      let bLow = aLow;
      let bHigh = aHigh;
      let cLow = aLow;
      let cHigh = aHigh;
      let dLow = aLow;
      let dHigh = aHigh;
      weight += 2 * VECTOR_BYTES;
      for (let row: usize = 0; row < windowRows * rowStep; row += rowStep) {
        let at = row;
        const end = row + windowRowBytes;
        do {
          const low = v128.load(weight);
          const high = v128.load(weight, 16);
          let pair = v128.load32_splat(a + at);
          aLow = i32x4.add(aLow, i32x4.dot_i16x8_s(pair, low));
          aHigh = i32x4.add(aHigh, i32x4.dot_i16x8_s(pair, high));
          pair = v128.load32_splat(b + at);
          bLow = i32x4.add(bLow, i32x4.dot_i16x8_s(pair, low));
          bHigh = i32x4.add(bHigh, i32x4.dot_i16x8_s(pair, high));
          pair = v128.load32_splat(c + at);
          cLow = i32x4.add(cLow, i32x4.dot_i16x8_s(pair, low));
          cHigh = i32x4.add(cHigh, i32x4.dot_i16x8_s(pair, high));
          pair = v128.load32_splat(d + at);
          dLow = i32x4.add(dLow, i32x4.dot_i16x8_s(pair, low));
          dHigh = i32x4.add(dHigh, i32x4.dot_i16x8_s(pair, high));
          weight += 2 * VECTOR_BYTES;
          at += 4;
        } while (at < end);
      }
      const least = i16x8.splat(leastValue);
      v128.store(load<usize>(targets + place) + channel, rounded(aLow, aHigh, shift, least));
      v128.store(load<usize>(targets + place, 4) + channel, rounded(bLow, bHigh, shift, least));
      v128.store(load<usize>(targets + place, 8) + channel, rounded(cLow, cHigh, shift, least));
      v128.store(load<usize>(targets + place, 12) + channel, rounded(dLow, dHigh, shift, least));
    }
  }
}
