import { create } from 'zustand';
import { isSameMat } from '../../shared/geometry/play-area';
import type { View } from '../../shared/protocol/messages';
import type { PhoneInfo } from '../../shared/protocol/phones';
import { useHost } from '../host/host';
import { goTo, goToStart, useScreen, type Screen } from '../host/screens';
import { notify } from '../ui/notices';
import { APP_TEXT } from '../ui/text';
import type { Calibration } from '../vision/calibrate/calibration';
import type { Recalibration } from '../vision/follow/lookout';
import {
  afterBump,
  afterMeasuring,
  rememberedSources,
  rememberSetup,
  restoreSetup,
  setUpUnaided,
  type CameraSetup,
} from './camera-setup';
import { openDemo } from './sources/demo';
import { openFile } from './sources/file';
import { openPhone } from './sources/phone';
import { asSourceError, type Source, type SourceError } from './sources/source';
import { SOURCE_TEXT } from './sources/text';
import { openAnyWebcam, openWebcam, type WebcamChoice } from './sources/webcam';
import { CAMERA_TEXT, matText } from './text';
import { warmUpVision } from './vision';

/** What the table is seen through. */
export interface Feed {
  readonly source: Source;
  readonly setup: CameraSetup;
}

export type SetupStep = 'camera' | 'corners' | 'size' | 'empty' | 'obstacles';

/** What a source is opened for. */
export interface Purpose {
  /** Called each time that a set-up is ready. Gives the screen to go on with. */
  readonly begin: (feed: Feed) => Promise<Screen>;
  /** Without it, the start screen says what went wrong. */
  readonly doWithout?: (problem: SourceError) => Promise<void>;
}

/** It goes from `off` through `opening`, and `setup` where that is needed, to `watching`. */
export type CameraState =
  | { readonly phase: 'off'; readonly problem?: SourceError }
  | { readonly phase: 'opening'; readonly kind: Source['kind'] }
  /** `before` is the set-up so far; with `moved`, it no longer fits the picture. */
  | {
      readonly phase: 'setup';
      readonly source: Source;
      readonly before: CameraSetup | null;
      readonly moved: boolean;
      readonly step?: SetupStep;
    }
  | { readonly phase: 'watching'; readonly feed: Feed };

export const useCamera = create<CameraState>(() => ({ phase: 'off' }));

const enter = (state: CameraState): void => useCamera.setState(state, true);

/** The players' latest choice. A slow camera must not come up after they have chosen something else. */
let wanted: { readonly purpose: Purpose; source?: Source } | null = null;

export const isWanted = (purpose: Purpose): boolean => wanted?.purpose === purpose;

// A camera's light goes out as soon as it is not needed.
useScreen.subscribe(({ screen }) => {
  if (screen.name === 'table' || screen.name === 'game') return;
  wanted?.source?.close();
  wanted = null;
  enter({ phase: 'off' });
});

const remember = ({ source, setup }: Feed): Promise<void> =>
  rememberSetup(source, setup).catch(() => notify((language) => APP_TEXT[language].notRemembered));

export async function watch(feed: Feed): Promise<void> {
  const mine = wanted;
  await remember(feed);
  if (mine?.source !== feed.source || mine !== wanted) return;
  const screen = await mine.purpose.begin(feed);
  if (mine !== wanted) return;
  enter({ phase: 'watching', feed });
  goTo(screen);
}

export const setUpAgain = ({ source, setup }: Feed, moved = false, step?: SetupStep): void =>
  enter({ phase: 'setup', source, before: setup, moved, step });

/** Whether the table was still being watched with the earlier set-up. */
function goOnWith(before: Feed, setup: CameraSetup): boolean {
  const state = useCamera.getState();
  if (state.phase !== 'watching' || state.feed !== before) return false;
  const feed = { ...before, setup };
  enter({ phase: 'watching', feed });
  void remember(feed);
  return true;
}

export function recalibrate(before: Feed, calibration: Calibration, why: Recalibration): void {
  if (!goOnWith(before, (why === 'bumped' ? afterBump : afterMeasuring)(before.setup, calibration))) return;
  if (why !== 'measured') notify((language) => CAMERA_TEXT[language].recalibrated[why]);
  else if (!isSameMat(calibration.mat, before.setup.calibration.mat))
    notify((language) => CAMERA_TEXT[language].measured(matText(language, calibration.mat)));
}

export function keepEmptyMat(before: Feed, emptyMat: Blob): void {
  goOnWith(before, { calibration: before.setup.calibration, emptyMat });
}

async function open(purpose: Purpose, kind: Source['kind'], opener: () => Promise<Source>): Promise<void> {
  goToStart();
  const mine: NonNullable<typeof wanted> = (wanted = { purpose });
  enter({ phase: 'opening', kind });
  warmUpVision();
  try {
    const source = await opener();
    if (mine !== wanted) {
      source.close();
      return;
    }
    mine.source = source;
    const { setup, fits } = source.kind === 'demo' ? await setUpUnaided(source) : await restoreSetup(source);
    if (mine !== wanted) return;
    if (setup && fits) await watch({ source, setup });
    else enter({ phase: 'setup', source, before: setup, moved: setup !== null });
  } catch (error) {
    if (mine !== wanted) return;
    goToStart();
    const problem = asSourceError(error);
    if (purpose.doWithout) await purpose.doWithout(problem);
    else enter({ phase: 'off', problem });
  }
}

export const cameraPhoneIn = (view: View | null): PhoneInfo | undefined =>
  view?.phones.phones.find(({ guest }) => guest.role === 'camera');

/** A phone that is being aimed may well be turned, and its set-up then begins afresh. */
const openPhoneToAim = (): Promise<Source> =>
  openPhone(() => void (useCamera.getState().phase === 'setup' && reopenPhone()));

export async function reopenPhone(): Promise<void> {
  if (wanted) await open(wanted.purpose, 'webcam', openPhoneToAim);
}

/** Only from a webcam. */
export async function switchToPhone(): Promise<void> {
  if (wanted?.source?.kind === 'webcam') await reopenPhone();
}

/** A phone that has joined as the camera comes before any webcam. */
export const startWebcam = (purpose: Purpose, webcam?: WebcamChoice): Promise<void> =>
  open(purpose, 'webcam', async () => {
    if (cameraPhoneIn(useHost.getState().view)) return openPhoneToAim();
    return webcam ? openWebcam(webcam) : openAnyWebcam(await rememberedSources());
  });
export const startFile = (purpose: Purpose, file: File): Promise<void> => open(purpose, 'file', () => openFile(file));
export const startDemo = (purpose: Purpose): Promise<void> => open(purpose, 'demo', openDemo);

/** If the other camera cannot be opened, the set-up goes on with the one that it had. */
export async function switchWebcam(webcam: WebcamChoice): Promise<void> {
  if (!wanted) return;
  const [{ purpose }, deviceId] = [wanted, wanted.source?.deviceId];
  await open(purpose, 'webcam', () =>
    openWebcam(webcam).catch((error: unknown) => {
      const { problem, message } = asSourceError(error);
      notify((language) => SOURCE_TEXT[language][problem], message);
      return openWebcam({ deviceId });
    }),
  );
}
