import { app, dialog, session, type BrowserWindow } from 'electron';
import { parseArgs } from 'node:util';
import { FILE_TEXT } from '../shared/protocol/text';
import { messageOf } from '../shared/result';
import { Host } from './host/host';
import { PAGES_FOLDER } from './package-root';
import { startServer } from './server/server';
import { gameFilesAmong, importGames } from './shell/game-files';
import { languageFor } from './shell/language';
import { installMenu } from './shell/menu';
import { confineSession } from './shell/permissions';
import { stayAwakeInPlay } from './shell/stay-awake';
import { SHELL_TEXT } from './shell/text';
import { createWindow, load, raise, reviveAfterCrashes } from './shell/window';
import { defaultDataFolder } from './store/data-folder';
import { lockFolder } from './store/folder-lock';
import { Log } from './store/log';

interface Running {
  readonly host: Host;
  readonly address: string;
  readonly window: BrowserWindow;
}

const { data } = parseArgs({ args: process.argv, options: { data: { type: 'string' } }, strict: false }).values;
const folder = typeof data === 'string' ? data : defaultDataFolder();
const log = new Log(folder);

function giveUp(title: 'couldNotStart' | 'windowFails', error: unknown, host?: Host): void {
  const language = languageFor(host);
  log.write('shell', error);
  dialog.showErrorBox(SHELL_TEXT[language][title], `${messageOf(error)}\n\n${FILE_TEXT[language].logIsAt(log.path)}`);
  app.exit(1);
}

async function start(): Promise<Running> {
  if (!(await lockFolder(folder))) throw new Error(FILE_TEXT[languageFor()].folderInUse(folder));
  const host = new Host(folder);
  process.on('uncaughtException', (error) => host.reportFault(error));
  const { address } = await startServer(host, PAGES_FOLDER);
  confineSession(session.defaultSession, address);
  installMenu(host);
  stayAwakeInPlay(host);
  const window = createWindow(address);
  // Every command is on disk before it is answered, so quitting in a game needs no question. Spectators' windows go too.
  window.on('closed', () => app.quit());
  reviveAfterCrashes(window, address, log, (reason) => giveUp('windowFails', reason, host));
  await load(window, (await importGames(host, gameFilesAmong(process.argv, process.cwd()), address)) ?? address);
  return { host, address, window };
}

async function bringForward({ host, address, window }: Running, gameFiles: readonly string[]): Promise<void> {
  raise(window);
  const replay = await importGames(host, gameFiles, address);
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
