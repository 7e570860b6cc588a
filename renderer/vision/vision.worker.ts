import openCv from '@techstark/opencv-js';
import plainWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import simdWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import threadedWasm from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-threaded-simd.wasm?url';
import { expose } from 'comlink';
import type { Picture } from '../../shared/camera/picture';
import type { Sightings } from '../../shared/xwing/sightings';
import { calibrate, calibrateAsPlaced, type Calibration } from './calibrate/calibration';
import type { Corners, PictureSize } from './calibrate/corners';
import { findMat } from './calibrate/find-mat';
import { Detector } from './detect/detector';
import { loadNets } from './detect/nets';
import { decodePicture, encodePicture, readFrame } from './frames';
import { matPicture } from './mat-picture';
import type { OpenCv } from './opencv';
import { pictureFault, type PictureFault } from './picture-quality';
import { Watcher } from './watcher';

const MODEL_URLS = import.meta.glob<string>('../../models/*/{model.json,weights.bin}', {
  query: '?url',
  import: 'default',
  eager: true,
});

// Not awaited at the top level: messages that arrive before `expose` would be lost.
const ready = Promise.all([
  openCv as unknown as Promise<OpenCv>,
  loadNets({
    wasmPaths: {
      'tfjs-backend-wasm.wasm': plainWasm,
      'tfjs-backend-wasm-simd.wasm': simdWasm,
      'tfjs-backend-wasm-threaded-simd.wasm': threadedWasm,
    },
    read: async (net, file) => (await fetch(MODEL_URLS[`../../models/${net}/${file}`])).arrayBuffer(),
  }),
]);

type Runtime = Awaited<typeof ready>;

let queue: Promise<unknown> = ready;

/** Runs one job after another, because all frames are read into the same memory. */
function inTurn<T>(job: (runtime: Runtime) => T | Promise<T>): Promise<T> {
  const result = queue.then(async () => job(await ready));
  queue = result.catch(() => undefined);
  return result;
}

const examine = <T>(frame: VideoFrame, job: (picture: Picture, runtime: Runtime) => T | Promise<T>): Promise<T> =>
  inTurn(async (runtime) => job(await readFrame(frame), runtime));

export type Observation =
  | { readonly kind: 'wait' | 'rest' }
  | { readonly kind: 'seen'; readonly sightings: Sightings; readonly fault: PictureFault | null };

let watching: { detector: Detector; watcher: Watcher } | undefined;

const vision = {
  findMat: (frame: VideoFrame) => examine(frame, (picture, [cv]) => findMat(cv, picture)),
  calibrate: (frame: VideoFrame, corners: Corners, mat: number) =>
    examine(frame, (picture, [cv]) => calibrate(cv, picture, corners, mat)),
  calibrateAsPlaced: (size: PictureSize, corners: Corners, mat: number) =>
    inTurn(([cv]) => calibrateAsPlaced(cv, size, corners, mat)),
  findFault: (frame: VideoFrame) => examine(frame, pictureFault),

  /** The picture, and how many ships say that the mat is not empty after all. */
  photographEmptyMat: (frame: VideoFrame, calibration: Calibration) =>
    examine(frame, async (picture, [cv, nets]) => ({
      ships: new Detector(cv, nets, calibration, null).detect(picture).ships.length,
      photo: await encodePicture(picture),
    })),

  photographMat: (frame: VideoFrame, calibration: Calibration) =>
    examine(frame, (picture) => matPicture(picture, calibration)),

  watch: (calibration: Calibration, emptyMat: Blob | null) =>
    inTurn(async ([cv, nets]) => {
      watching = {
        detector: new Detector(cv, nets, calibration, emptyMat && (await decodePicture(emptyMat))),
        watcher: new Watcher(calibration),
      };
    }),

  lookAgain: () => inTurn(() => watching?.watcher.lookAgain()),

  observe: (frame: VideoFrame, withMarkers: boolean) =>
    examine(frame, (picture): Observation => {
      const advice = watching?.watcher.advise(picture, performance.now()) ?? 'rest';
      if (!watching || advice !== 'detect') return { kind: advice === 'wait' ? 'wait' : 'rest' };
      const fault = pictureFault(picture);
      return { kind: 'seen', sightings: watching.detector.detect(picture, withMarkers), fault };
    }),
};

export type Vision = typeof vision;

expose(vision);
