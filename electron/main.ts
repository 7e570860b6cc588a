import { app, dialog, session } from 'electron';
import { languageOf } from '../shared/language';
import { FILE_TEXT } from '../shared/protocol/text';
import { messageOf } from '../shared/result';
import { Host } from './host/host';
import { PAGES_FOLDER } from './package-root';
import { startServer } from './server/server';
import { installMenu } from './shell/menu';
import { confineSession } from './shell/permissions';
import { SHELL_TEXT } from './shell/text';
import { openWindow, raiseWindow } from './shell/window';
import { defaultDataFolder } from './store/data-folder';
import { lockFolder } from './store/folder-lock';

async function start(): Promise<void> {
  const folder = defaultDataFolder();
  if (!(await lockFolder(folder))) throw new Error(FILE_TEXT[languageOf(app.getLocale())].folderInUse(folder));
  const host = new Host(folder);
  const { address } = await startServer(host, PAGES_FOLDER);
  confineSession(session.defaultSession, address);
  installMenu(host);
  await openWindow(address);
}

function giveUp(error: unknown): void {
  dialog.showErrorBox(SHELL_TEXT[languageOf(app.getLocale())].couldNotStart, messageOf(error));
  app.exit(1);
}

// The lock comes before the data folder is opened. A top-level await of whenReady() would hang an ES module.
if (app.requestSingleInstanceLock()) {
  app.on('second-instance', raiseWindow);
  app.on('window-all-closed', () => app.quit());
  app.whenReady().then(start).catch(giveUp);
} else {
  app.quit();
}
