import { BrowserWindow } from 'electron';
import { isOwnUrl } from './policy';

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
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => {
    if (!isOwnUrl(event.url, address)) event.preventDefault();
  });
  window.maximize();
  await window.loadURL(address);
}

export function raiseWindow(): void {
  const window = BrowserWindow.getAllWindows().at(0);
  if (window?.isMinimized()) window.restore();
  window?.focus();
}
