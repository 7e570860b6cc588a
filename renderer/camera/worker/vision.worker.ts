import openCv from '@techstark/opencv-js';
import { expose } from 'comlink';
import type { Picture } from '../../../shared/camera/picture';
import type { Mat } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import type { Polygon } from '../../../shared/geometry/polygon';
import { base64Of } from '../../ui/base64';
import { calibrateAgain, calibrateAsPlaced, type Calibration } from '../../vision/calibrate/calibration';
import type { Corners, PictureSize } from '../../vision/calibrate/corners';
import { survey, type Given } from '../../vision/calibrate/survey';
import { Detector } from '../../vision/detector';
import { Follower } from '../../vision/follow/follower';
import { Lookout, type AwaitedPieces } from '../../vision/follow/lookout';
import { pictureFault } from '../../vision/follow/picture-quality';
import { loadNets, type ReadFile } from '../../vision/nets/nets';
import { scanPaper } from '../../vision/obstacles/scan-paper';
import type { OpenCv } from '../../vision/opencv';
import type { CameraSetup } from '../camera-setup';
import { decodePicture, encodePicture, readFrame } from './frames';
import { finderOnGpu, graphicsCard, tryGraphics } from './gpu-trial';
import { matFromAbove, smallJpeg } from './mat-picture';

const NET_URLS = import.meta.glob<string>(['../../../models/*/{model.json,weights.bin}', '../../../out/kernel.wasm'], {
  query: '?url',
  import: 'default',
  eager: true,
});

const readNetFile: ReadFile = async (path) => (await fetch(NET_URLS[`../../../${path}`])).arrayBuffer();

// Not awaited at the top level: messages that arrive before `expose` would be lost.
const ready = Promise.all([openCv as unknown as Promise<OpenCv>, loadNets(readNetFile)]);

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

let detector: Detector | undefined;
let lookout: Lookout | undefined;

const vision = {
  survey: (frame: VideoFrame, given?: Given) =>
    examine(frame, (picture, [cv, nets]) => survey(cv, nets, picture, given)),
  calibrateAgain: (frame: VideoFrame, corners: Corners, before: Calibration) =>
    examine(frame, (picture, [cv]) => calibrateAgain(cv, picture, corners, before)),
  calibrateAsPlaced: (size: PictureSize, corners: Corners, mat: Mat) =>
    inTurn(() => calibrateAsPlaced(size, corners, mat)),
  findFault: (frame: VideoFrame) => examine(frame, pictureFault),

  /** The picture, and how many ships say that the mat is not empty after all. */
  photographEmptyMat: (frame: VideoFrame, calibration: Calibration) =>
    examine(frame, async (picture, [cv, nets]) => ({
      ships: new Follower(new Detector(cv, nets, calibration)).look(picture).ships.length,
      photo: await encodePicture(picture),
    })),

  /** In base64. */
  photographMat: (frame: VideoFrame, calibration: Calibration) =>
    examine(frame, async (picture) => {
      const jpeg = await smallJpeg(matFromAbove(picture, calibration));
      return jpeg && base64Of(await jpeg.arrayBuffer());
    }),

  photograph: (frame: VideoFrame) => examine(frame, (picture) => encodePicture(picture)),

  scanPaper: (frame: VideoFrame, { camera, mat }: Calibration) =>
    examine(frame, (picture, [cv]) => scanPaper(cv, { picture, camera }, mat)),

  watch: ({ calibration, emptyMat: photo, emptyMatCamera }: CameraSetup, library: readonly Polygon[]) =>
    inTurn(async ([cv, nets]) => {
      const emptyMat = photo && { picture: await decodePicture(photo), camera: emptyMatCamera ?? calibration.camera };
      detector = new Detector(cv, nets, calibration, { emptyMat, library });
      lookout = new Lookout(detector);
    }),

  graphicsCard: () => Promise.resolve(graphicsCard()),
  tryGraphics: () => inTurn(([, nets]) => tryGraphics(readNetFile, nets.finder)),
  /** For the table that is being watched, which goes on meanwhile. */
  async useGraphics() {
    const [[, nets], watching] = [await ready, detector];
    if (watching) watching.wholeFinder = await finderOnGpu(readNetFile, nets.finder, watching.square.sizePx);
  },

  lookAgain: () => inTurn(() => lookout?.lookAgain()),

  /** Null from a worker that has replaced a crashed one, and so has no table to watch yet. */
  observe: (frame: VideoFrame, awaited: AwaitedPieces) =>
    examine(frame, async (picture) => {
      const observation = lookout?.observe(picture, performance.now(), awaited);
      if (!observation) return null;
      const isEmpty = observation.kind === 'seen' && observation.showsEmptyMat;
      return { ...observation, emptyMat: isEmpty ? await encodePicture(picture) : null };
    }),

  outlineAt: (frame: VideoFrame, at: Point) => examine(frame, (picture) => lookout?.outlineAt(picture, at)),
};

export type Vision = typeof vision;

expose(vision);
