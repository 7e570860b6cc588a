import { hasTooManyPixels } from '../../../shared/camera/picture-limit';
import { createVideo, firstPicture, grabFrom, SourceError, type Source } from './source';

/** A phone's photo has more pixels than the detector can use. */
const LONGEST_SIDE_PX = 4096;

/** A photo's size comes after its thumbnail and colour profile. */
const HEADER_BYTES = 8_000_000;

export async function drawPhoto(file: Blob): Promise<HTMLCanvasElement> {
  if (hasTooManyPixels(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer())))
    throw new SourceError('tooLarge');
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new SourceError('unreadable');
  });
  const shrink = Math.min(1, LONGEST_SIDE_PX / Math.max(bitmap.width, bitmap.height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.round(bitmap.width * shrink),
    height: Math.round(bitmap.height * shrink),
  });
  canvas.getContext('2d', { alpha: false })?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

async function loadVideo(url: string): Promise<HTMLVideoElement> {
  const video = Object.assign(createVideo(), { src: url, preload: 'auto' });
  await firstPicture(video, 'unreadable');
  return video;
}

const isTooLarge = (error: unknown): error is SourceError =>
  error instanceof SourceError && error.problem === 'tooLarge';

/** A photo, or a video, which waits on its first picture. The content decides which: file names lie. */
export async function openFile(file: File): Promise<Source> {
  const url = URL.createObjectURL(file);
  try {
    const element = await drawPhoto(file).catch((error: unknown) =>
      isTooLarge(error) ? Promise.reject(error) : loadVideo(url),
    );
    const close = (): void => {
      if (element instanceof HTMLVideoElement) element.pause();
      URL.revokeObjectURL(url);
    };
    return {
      kind: 'file',
      key: `file:${file.size}:${file.name}`,
      label: file.name,
      element,
      grab: () => grabFrom(element),
      close,
    };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw new SourceError(isTooLarge(error) ? 'tooLarge' : 'unreadable', file.name);
  }
}

/** Undefined for the key of another kind of source. */
export const fileNameIn = (key: string | null): string | undefined => /^file:\d+:(.*)$/s.exec(key ?? '')?.[1];
