import { imageSize } from 'image-size';

/** The largest phone cameras have 200 million. */
export const MOST_MEGAPIXELS = 210;

/** From the header alone, since decoding takes four bytes a pixel. What has no known header is left to the decoder. */
export function hasTooManyPixels(bytes: Uint8Array): boolean {
  try {
    const { width, height } = imageSize(bytes);
    return width * height > MOST_MEGAPIXELS * 1e6;
  } catch {
    return false;
  }
}
