import { create } from 'zustand';
import { MAT_MM } from '../../shared/geometry/play-area';
import type { View } from '../../shared/protocol/messages';
import type { Settings } from '../../shared/protocol/settings';
import type { NewCardGame } from '../../shared/prsks/new-game';
import type { NewGame } from '../../shared/xwing/new-game';
import type { Squad } from '../../shared/xwing/squads/squad';
import {
  afterBump,
  rememberedSources,
  rememberSetup,
  restoreSetup,
  setUpUnaided,
  type CameraSetup,
} from '../camera/camera-setup';
import { openDemo } from '../camera/sources/demo';
import { openFile } from '../camera/sources/file';
import { asSourceError, type Source, type SourceError } from '../camera/sources/source';
import { SOURCE_TEXT } from '../camera/sources/text';
import { openAnyWebcam, openWebcam, type WebcamChoice } from '../camera/sources/webcam';
import { CAMERA_TEXT } from '../camera/text';
import { warmUpVision } from '../camera/vision';
import { ask, changeTable, useHost } from '../host/host';
import { notify } from '../ui/notices';
import { APP_TEXT } from '../ui/text';
import type { Calibration } from '../vision/calibrate/calibration';

/** What the table is seen through. */
export interface Feed {
  readonly source: Source;
  readonly setup: CameraSetup;
}

export type SetupStep = 'camera' | 'corners' | 'size' | 'empty' | 'obstacles';

export type Screen =
  | { readonly name: 'start'; readonly opening: Source['kind'] | null; readonly problem: SourceError | null }
  /** `before` is the set-up so far; with `moved`, it no longer fits the picture. */
  | {
      readonly name: 'setup';
      readonly source: Source;
      readonly before: CameraSetup | null;
      readonly moved: boolean;
      readonly step?: SetupStep;
    }
  /** Without a feed, the table is drawn. */
  | { readonly name: 'table' | 'game'; readonly feed: Feed | null }
  | { readonly name: 'new-game' | 'squads' | 'games' | 'odds' | 'card-home' | 'card-game' }
  | { readonly name: 'replay'; readonly id: string }
  | { readonly name: 'builder'; readonly id: string; readonly squad: Squad };

/** What a source is being opened for. A new game starts only once the camera has said how large the mat is. */
type Purpose = { readonly name: 'table' } | { readonly name: 'game'; readonly fresh: Omit<NewGame, 'mat'> | null };

const START: Screen = { name: 'start', opening: null, problem: null };

export const useScreen = create<{ screen: Screen }>(() => ({ screen: START }));

/** The one source that is open, so that a camera's light goes out as soon as it is not needed. */
let current: Source | null = null;
/** Counts the player's choices: a slow camera must not come up after they have chosen something else. */
let choice = 0;
let purpose: Purpose = { name: 'table' };

function show(screen: Screen): void {
  useScreen.setState({ screen });
}

export function goToStart(): void {
  choice++;
  current?.close();
  current = null;
  show(START);
}

const rememberSource = (lastSource: Settings['lastSource']): Promise<boolean> =>
  ask({ name: 'change-settings', settings: { lastSource, inGame: false, inCardGame: false } });

async function showGame(feed: Feed | null, camera: boolean): Promise<void> {
  const fresh = purpose.name === 'game' ? purpose.fresh : null;
  purpose = { name: 'game', fresh: null };
  const mat = feed?.setup.calibration.mat ?? MAT_MM;
  const opened = await ask(
    fresh ? { name: 'start-game', game: { ...fresh, mat }, camera } : { name: 'use-camera', camera },
  );
  // A disk that refuses must not keep the players from looking at their game.
  if (fresh && !opened) {
    goToNewGame();
    return;
  }
  await ask({ name: 'change-settings', settings: { inGame: true, inCardGame: false } });
  if ((feed?.source ?? null) === current) show({ name: 'game', feed });
}

export function goToNewGame(): void {
  goToStart();
  show({ name: 'new-game' });
}

export function goToSquads(): void {
  goToStart();
  show({ name: 'squads' });
}

export function goToGames(): void {
  goToStart();
  show({ name: 'games' });
}

export function goToOdds(): void {
  goToStart();
  show({ name: 'odds' });
}

export function goToCardHome(): void {
  goToStart();
  show({ name: 'card-home' });
}

/** Starts a card game, opens a stored one or a branch of it, or with null goes on with the one that is open. */
export async function playCardGame(which: NewCardGame | { id: string; at?: number } | null): Promise<void> {
  const opened =
    which === null ||
    (await ask(
      'id' in which ? { name: 'open-game', ...which, camera: false } : { name: 'start-card-game', game: which },
    ));
  if (!opened) return;
  goToStart();
  show({ name: 'card-game' });
  await ask({ name: 'change-settings', settings: { inCardGame: true } });
}

export function goToReplay(id: string): void {
  goToStart();
  show({ name: 'replay', id });
}

export function goToBuilder(id: string, squad: Squad): void {
  show({ name: 'builder', id, squad });
}

/** Starts a game, or with null goes on with the one that is open. */
export async function playGame(fresh: Omit<NewGame, 'mat'> | null, camera: boolean): Promise<void> {
  goToStart();
  purpose = { name: 'game', fresh };
  await (camera ? startWebcam() : showGame(null, false));
}

/** Opens a source for the open table. */
export function measureWith(start: () => Promise<void>): void {
  purpose = { name: 'table' };
  void start();
}

export async function showTable(source: Source, setup: CameraSetup): Promise<void> {
  await rememberSetup(source, setup).catch(() => notify((language) => APP_TEXT[language].notRemembered));
  if (purpose.name === 'game') return showGame({ source, setup }, true);
  await changeTable({ kind: 'look-through', source: source.key, mat: setup.calibration.mat });
  // A file cannot be opened again without the player.
  await rememberSource(
    source.kind === 'webcam'
      ? { kind: 'webcam', label: source.label }
      : source.kind === 'demo'
        ? { kind: 'demo' }
        : null,
  );
  if (source === current) show({ name: 'table', feed: { source, setup } });
}

export function setUpAgain({ source, setup }: Feed, moved = false, step?: SetupStep): void {
  show({ name: 'setup', source, before: setup, moved, step });
}

/** Goes on with a new calibration, after the camera or the mat has moved. */
export function followBump(feed: Feed, calibration: Calibration): void {
  const { screen } = useScreen.getState();
  if (!('feed' in screen) || screen.feed !== feed) return;
  const setup = afterBump(feed.setup, calibration);
  show({ ...screen, feed: { ...feed, setup } });
  notify((language) => CAMERA_TEXT[language].recalibrated);
  rememberSetup(feed.source, setup).catch(() => notify((language) => APP_TEXT[language].notRemembered));
}

async function open(kind: Source['kind'], opener: () => Promise<Source>): Promise<void> {
  goToStart();
  const mine = choice;
  show({ name: 'start', opening: kind, problem: null });
  warmUpVision();
  try {
    const source = await opener();
    if (mine !== choice) {
      source.close();
      return;
    }
    current = source;
    const { setup, fits } = source.kind === 'demo' ? await setUpUnaided(source) : await restoreSetup(source);
    if (mine !== choice) return;
    if (setup && fits) await showTable(source, setup);
    else show({ name: 'setup', source, before: setup, moved: setup !== null });
  } catch (error) {
    if (mine !== choice) return;
    goToStart();
    const problem = asSourceError(error);
    if (purpose.name === 'table') {
      show({ name: 'start', opening: null, problem });
      return;
    }
    // The game goes on on the drawn table, and the camera can be tried again from there.
    notify((language) => SOURCE_TEXT[language][problem.problem], problem.message);
    await showGame(null, true);
  }
}

export const startWebcam = (webcam?: WebcamChoice): Promise<void> =>
  open('webcam', async () => (webcam ? openWebcam(webcam) : openAnyWebcam(await rememberedSources())));
export const startFile = (file: File): Promise<void> => open('file', () => openFile(file));
export const startDemo = (): Promise<void> => open('demo', openDemo);

export async function startDrawnTable(): Promise<void> {
  goToStart();
  await changeTable({ kind: 'look-through', source: null, mat: useHost.getState().view?.table.mat ?? MAT_MM });
  await rememberSource({ kind: 'drawn' });
  show({ name: 'table', feed: null });
}

/** Game night begins where the last one ended. */
export async function resumeLastSource({ settings, game, cardGame }: View): Promise<void> {
  const { lastSource, inGame, inCardGame } = settings;
  if (inCardGame) return cardGame && !cardGame.table.result ? playCardGame(null) : undefined;
  if (inGame) return game && !game.result ? playGame(null, game.byCamera) : undefined;
  if (lastSource?.kind === 'webcam') await startWebcam({ label: lastSource.label });
  if (lastSource?.kind === 'demo') await startDemo();
  if (lastSource?.kind === 'drawn') await startDrawnTable();
}
