import { expose } from 'comlink';
import type { Calibration } from '../../vision/calibrate/calibration';
import { readFrame } from './frames';
import { matFromAbove, smallJpeg } from './mat-picture';
import { StillTheMat } from './still-the-mat';

const guard = new StillTheMat();

/** Null for a frame that may show something other than the mat. */
async function streamPicture(frame: VideoFrame, calibration: Calibration, isVouchedFor: boolean): Promise<Blob | null> {
  const mat = matFromAbove(await readFrame(frame), calibration);
  return guard.shows(mat, isVouchedFor) ? smallJpeg(mat) : null;
}

export type StreamPicture = typeof streamPicture;

expose(streamPicture);
