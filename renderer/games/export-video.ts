import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import type { Language } from '../../shared/language';
import { times } from '../../shared/numbers';
import type { Backdrop } from '../../shared/xwing/replay/scene';
import type { Step } from '../../shared/xwing/replay/steps';
import { flightMs, restMs } from '../ui/replay/timing';
import { loadPicture } from '../xwing/replay/pictures';
import type { Overlays } from '../xwing/replay/ReplayView';
import { pictureUrl } from './files';
import { drawVideoFrame, VIDEO_SIZE } from './video-frame';

export interface Film {
  readonly steps: readonly Step[];
  readonly backdrop: Backdrop;
  readonly speed: number;
  readonly overlays: Overlays;
  readonly language: Language;
}

const quality = new Quality({ bitrate: 3_000_000 });
/** A table at rest needs few frames, which makes the export several times faster. */
const FRAMES_A_SECOND = { flying: 30, resting: 4 };

/** Each with how far the ships have flown, and how long it lasts. */
function framesOf(step: Step, speed: number): { progress: number; seconds: number }[] {
  const split = (ms: number, rate: number, progressAt: (share: number) => number): ReturnType<typeof framesOf> => {
    const seconds = ms / speed / 1000;
    const count = Math.ceil(seconds * rate);
    return times(count, (frame) => ({ progress: progressAt(frame / count), seconds: seconds / count }));
  };
  return [
    ...split(flightMs(step), FRAMES_A_SECOND.flying, (share) => share),
    ...split(restMs(step), FRAMES_A_SECOND.resting, () => 1),
  ];
}

/** MP4 where the browser has an H.264 encoder, and WebM elsewhere. */
export async function exportVideo(
  { steps, backdrop, speed, overlays, language }: Film,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<{ content: Blob; extension: string } | 'noEncoder' | 'cancelled'> {
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp8', 'vp9'], { ...VIDEO_SIZE, quality });
  const canvas = Object.assign(document.createElement('canvas'), VIDEO_SIZE);
  const pen = canvas.getContext('2d', { alpha: false });
  if (!codec || !pen) return 'noEncoder';
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality, keyFrameInterval: 5 });
  output.addVideoTrack(source);
  await output.start();
  try {
    let clock = 0;
    let earlier: HTMLImageElement | null = null;
    for (const [index, step] of steps.entries()) {
      const picture = overlays.pictures && step.picture ? await loadPicture(pictureUrl(step.picture)) : null;
      const paths = overlays.paths ? steps.slice(0, index).flatMap(({ flights }) => flights) : [];
      const frame = { ...overlays, step, before: steps[Math.max(0, index - 1)].scene, backdrop, paths };
      for (const { progress, seconds } of framesOf(step, speed)) {
        if (signal.aborted) return 'cancelled';
        const under = (progress < 1 ? earlier : picture) ?? undefined;
        drawVideoFrame(pen, { ...frame, progress, picture: under }, steps, language);
        await source.add(clock, seconds);
        clock += seconds;
      }
      earlier = picture;
      onProgress((index + 1) / steps.length);
    }
    await output.finalize();
    const content = new Blob([output.target.buffer ?? ''], { type: format.mimeType });
    return signal.aborted ? 'cancelled' : { content, extension: format.fileExtension };
  } finally {
    if (output.state !== 'finalized') await output.cancel();
  }
}
