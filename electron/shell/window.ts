import { BrowserWindow, type WebContents } from 'electron';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../package-root';
import type { Log } from '../store/log';
import { isOwnUrl, isSpectatorUrl } from './policy';

/** More crashes than this within a minute will not be mended by another try. */
const MOST_CRASHES = 3;

const webPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
  // The camera keeps watching, and OBS keeps capturing the spectator's window, while another is in front.
  backgroundThrottling: false,
};

function confine(contents: WebContents, address: string): void {
  contents.setWindowOpenHandler(({ url }) =>
    isSpectatorUrl(url, address)
      ? {
          action: 'allow',
          overrideBrowserWindowOptions: { width: 1280, height: 720, autoHideMenuBar: true, webPreferences },
        }
      : { action: 'deny' },
  );
  contents.on('did-create-window', ({ webContents }) => confine(webContents, address));
  contents.on('will-navigate', (event) => {
    if (!isOwnUrl(event.url, address)) event.preventDefault();
  });
}

/** The window has no preload script and no Node: it is a page like any other, and talks to the host by its socket. */
export function createWindow(address: string): BrowserWindow {
  const window = new BrowserWindow({
    width: 1366,
    height: 800,
    minWidth: 1000,
    minHeight: 640,
    backgroundColor: '#070b12',
    autoHideMenuBar: true,
    // Windows and macOS take it from the installed program.
    icon: join(PACKAGE_ROOT, 'electron', 'shell', 'icon.png'),
    webPreferences,
  });
  confine(window.webContents, address);
  window.maximize();
  return window;
}

/** A load that a reload or a closed window cuts short has not failed. */
export const load = (window: BrowserWindow, url: string): Promise<void> =>
  window.loadURL(url).catch((error: unknown) => {
    if (!window.isDestroyed() && (error as NodeJS.ErrnoException).code !== 'ERR_ABORTED') throw error;
  });

/** The page holds nothing that the host does not, so loading it again is all that it takes. */
export function reviveAfterCrashes(
  window: BrowserWindow,
  address: string,
  log: Log,
  giveUp: (reason: string) => void,
): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit') return;
    const what = `${reason} (${exitCode})`;
    crashes = [...crashes.filter((at) => Date.now() - at < 60_000), Date.now()];
    if (crashes.length > MOST_CRASHES) return giveUp(what);
    log.write('window', what);
    // Some versions of Electron crash when a window navigates from within this event.
    setImmediate(() => void load(window, address));
  });
}

export function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
