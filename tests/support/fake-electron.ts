import { fork } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { onTestFinished, vi } from 'vitest';

/** What the shell uses of Electron, with the order of its calls. Like Electron, it refuses some before the app is ready. */
export function fakeElectron({ isFirst = true, locale = 'en-US' } = {}) {
  const calls = [];
  let [ready, becomeReady] = [false, null];
  const whenReady = new Promise((resolve) => (becomeReady = () => resolve((ready = true))));
  const noted = (name, result = () => undefined) =>
    vi.fn((...args) => {
      calls.push(name);
      return result(...args);
    });
  const onceReady = (value) => {
    if (!ready) throw new Error('The app is not ready');
    return value;
  };
  const defaultSession = Object.assign(new EventEmitter(), {
    setPermissionRequestHandler: noted('permission requests'),
    setPermissionCheckHandler: noted('permission checks'),
    setSpellCheckerEnabled: vi.fn(),
    webRequest: { onBeforeRequest: noted('request filter') },
  });
  const children = [];
  onTestFinished(() => children.forEach((child) => child.removeAllListeners('exit').kill()));
  const contents = () => Object.assign(new EventEmitter(), { setWindowOpenHandler: noted('window filter') });
  const windows = [];
  class BrowserWindow extends EventEmitter {
    webContents = contents();
    minimized = false;
    loadURL = noted('load', async () => undefined);
    maximize = vi.fn();
    focus = vi.fn();
    isDestroyed = () => false;
    isMinimized = () => this.minimized;
    restore = () => (this.minimized = false);

    constructor(options) {
      super();
      this.options = onceReady(options);
      windows.push(this);
    }
  }
  const blockers = new Map();
  const electron = {
    app: Object.assign(new EventEmitter(), {
      requestSingleInstanceLock: noted('single instance', () => isFirst),
      whenReady: () => whenReady,
      getLocale: () => onceReady(locale),
      quit: vi.fn(),
      exit: vi.fn(),
    }),
    BrowserWindow,
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: noted('menu') },
    dialog: { showErrorBox: vi.fn(), showMessageBox: vi.fn() },
    powerSaveBlocker: {
      start: (kind) => blockers.set(blockers.size, kind).size - 1,
      stop: (id) => blockers.delete(id),
    },
    session: {
      get defaultSession() {
        return onceReady(defaultSession);
      },
    },
    utilityProcess: {
      fork(script, args) {
        const execArgv = ['--import', new URL('preload-utility-process.js', import.meta.url).href];
        const [child, seen] = [fork(onceReady(script), args, { execArgv }), new EventEmitter()];
        child.on('message', (message) => (message === 'echo' ? child.emit('echo') : seen.emit('message', message)));
        children.push(child.on('exit', (code) => seen.emit('exit', code)));
        return seen;
      },
    },
    shell: { openPath: vi.fn() },
    systemPreferences: { askForMediaAccess: vi.fn() },
  };
  return { electron, calls, becomeReady, windows, contents, blockers, children };
}
