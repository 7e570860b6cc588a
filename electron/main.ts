import { app, dialog, session, type BrowserWindow } from 'electron';
import { parseArgs } from 'node:util';
import { FILE_TEXT } from '../shared/protocol/text';
import { messageOf } from '../shared/result';
import { reportFailedDownloads } from './shell/downloads';
import { gameFilesAmong, importGames } from './shell/game-files';
import { languageFor, startHost, type HostLink } from './shell/host-link';
import { installMenu } from './shell/menu';
import { confineSession } from './shell/permissions';
import { stayAwakeInPlay } from './shell/stay-awake';
import { SHELL_TEXT } from './shell/text';
import { createWindow, load, raise, reviveAfterCrashes } from './shell/window';
import { defaultDataFolder } from './store/data-folder';
import { Log } from './store/log';

interface Running {
  readonly host: HostLink;
  readonly window: BrowserWindow;
}

const { data } = parseArgs({ args: process.argv, options: { data: { type: 'string' } }, strict: false }).values;
const folder = typeof data === 'string' ? data : defaultDataFolder();
const log = new Log(folder);

function giveUp(title: 'couldNotStart' | 'windowFails' | 'hostFails', error: unknown, host?: HostLink): void {
  const language = languageFor(host);
  log.write('shell', error);
  dialog.showErrorBox(SHELL_TEXT[language][title], `${messageOf(error)}\n\n${FILE_TEXT[language].logIsAt(log.path)}`);
  app.exit(1);
}

async function start(): Promise<Running> {
  const host = await startHost(folder, (why, lost) => giveUp('hostFails', why, lost));
  const { address } = host;
  process.on('uncaughtException', (error) => log.write('shell', error));
  confineSession(session.defaultSession, address);
  reportFailedDownloads(session.defaultSession, host);
  installMenu(host);
  stayAwakeInPlay(host);
  const window = createWindow(address);
  // Every command is on disk before it is answered, so quitting in a game needs no question. Spectators' windows go too.
  window.on('closed', () => app.quit());
  reviveAfterCrashes(window, address, log, (reason) => giveUp('windowFails', reason, host));
  await load(window, (await importGames(host, gameFilesAmong(process.argv, process.cwd()))) ?? address);
  return { host, window };
}

async function bringForward({ host, window }: Running, gameFiles: readonly string[]): Promise<void> {
  raise(window);
  const replay = await importGames(host, gameFiles);
  if (replay !== null) await load(window, replay);
}

// The lock comes before the data folder is opened. A top-level await of whenReady() would hang an ES module.
if (app.requestSingleInstanceLock()) {
  const running = app
    .whenReady()
    .then(start)
    .catch((error: unknown) => giveUp('couldNotStart', error));
  const open = (files: readonly string[]): void => void running.then((ready) => ready && bringForward(ready, files));
  app.on('second-instance', (_event, args, workingFolder) => open(gameFilesAmong(args, workingFolder)));
  // macOS sends this before the app is ready, when a file has launched it.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open([path]);
  });
} else {
  app.quit();
}
