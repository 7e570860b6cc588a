import { blankPicture, type Picture } from '../../../shared/camera/picture';

let reused = blankPicture(1, 1);

function drawn(image: CanvasImageSource, width: number, height: number): Picture {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('No 2D canvas is available');
  pen.drawImage(image, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

/** Closes the frame. The picture holds only until the next call: eight megabytes a frame would swamp the collector. */
export async function readFrame(frame: VideoFrame): Promise<Picture> {
  const { displayWidth: width, displayHeight: height, visibleRect } = frame;
  try {
    // Copying is five times as fast as drawing, but ignores a phone video's rotation and pixels that are not square.
    const upright = !('rotation' in frame && frame.rotation) && !('flip' in frame && frame.flip);
    if (!upright || visibleRect?.width !== width || visibleRect.height !== height) return drawn(frame, width, height);
    if (reused.width !== width || reused.height !== height) reused = blankPicture(width, height);
    return await frame.copyTo(reused.data, { format: 'RGBA' }).then(
      () => reused,
      () => drawn(frame, width, height),
    );
  } finally {
    frame.close();
  }
}

export async function decodePicture(file: Blob): Promise<Picture> {
  const bitmap = await createImageBitmap(file);
  const picture = drawn(bitmap, bitmap.width, bitmap.height);
  bitmap.close();
  return picture;
}

export function encodePicture({ width, height, data }: Picture, quality = 0.95): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas.convertToBlob({ type: 'image/jpeg', quality });
}
