import { BrowserWindow, type WebContents } from 'electron';
import { isOwnUrl, isSpectatorUrl } from './policy';

function confine(contents: WebContents, address: string): void {
  contents.setWindowOpenHandler(({ url }) =>
    isSpectatorUrl(url, address)
      ? { action: 'allow', overrideBrowserWindowOptions: { width: 1280, height: 720, autoHideMenuBar: true } }
      : { action: 'deny' },
  );
  contents.on('did-create-window', ({ webContents }) => confine(webContents, address));
  contents.on('will-navigate', (event) => {
    if (!isOwnUrl(event.url, address)) event.preventDefault();
  });
}

/** The window has no preload script and no Node: it is a page like any other, and talks to the host by its socket. */
export async function openWindow(address: string): Promise<void> {
  const window = new BrowserWindow({
    width: 1366,
    height: 800,
    minWidth: 1000,
    minHeight: 640,
    backgroundColor: '#070b12',
    autoHideMenuBar: true,
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // The camera keeps watching the table while another window is in front.
      backgroundThrottling: false,
    },
  });
  confine(window.webContents, address);
  window.maximize();
  await window.loadURL(address);
}

export function raiseWindow(): void {
  const window = BrowserWindow.getAllWindows().at(0);
  if (window?.isMinimized()) window.restore();
  window?.focus();
}
