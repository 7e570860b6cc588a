import { EventEmitter } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Host } from '../../electron/host/host';
import { lockFolder } from '../../electron/store/folder-lock';
import { newGame } from '../support/catalogue';
import { ROOT, temporaryFolder } from '../support/cli';
import { fakeElectron } from '../support/fake-electron';
import { connect } from '../support/socket';

// main.ts with the real host, server and files. Only Electron is replaced; tests/smoke has the real one.

const current = vi.hoisted(() => ({ electron: null, launches: 0 }));
vi.mock('electron', () =>
  Object.defineProperties(
    {},
    Object.fromEntries(
      'app BrowserWindow Menu dialog powerSaveBlocker session shell systemPreferences utilityProcess'
        .split(' ')
        .map((name) => [name, { enumerable: true, get: () => current.electron[name] }]),
    ),
  ),
);

const SAMPLE = join(ROOT, 'tests/fixtures/formats/shared-game-1.holotable');
const START = { name: 'start-game', game: newGame([['rookiepilot'], ['academypilot']]), camera: false };
const choose = (option) => ({ name: 'play', command: { kind: 'choose', option } });
const WAIT = { timeout: 30_000 };

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

async function boot({ folder = temporaryFolder(onTestFinished), args = [], ...options } = {}) {
  const fake = fakeElectron(options);
  current.electron = fake.electron;
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['electron', '.', '--data', folder, ...args]);
  vi.spyOn(process, 'on').mockReturnValue(process);
  await import(/* @vite-ignore */ `../../electron/main.ts?launch=${current.launches++}`);
  return { ...fake, ...fake.electron, folder };
}

async function opened(booted) {
  booted.becomeReady();
  await vi.waitFor(() => expect(booted.calls).toContain('load'), WAIT);
  const [window] = booted.windows;
  const [address] = window.loadURL.mock.calls[0];
  return { ...booted, window, address, page: await connect(address) };
}

const launch = async (options) => opened(await boot(options));

describe('start-up', () => {
  test('claims the instance, waits for Electron, and confines the page before it is loaded', async () => {
    const booted = await boot();
    expect([booted.calls, readdirSync(booted.folder)]).toEqual([['single instance'], []]);
    const { calls, window, address } = await opened(booted);
    expect(calls.slice(1)).toEqual([
      ...['permission requests', 'permission checks', 'request filter'],
      ...['menu', 'window filter', 'load'],
    ]);
    expect(window.options.webPreferences).toEqual({
      ...{ sandbox: true, contextIsolation: true, nodeIntegration: false },
      ...{ spellcheck: false, backgroundThrottling: false },
    });
    expect(readFileSync(window.options.icon).subarray(1, 4).toString()).toBe('PNG');
    expect(await (await fetch(address)).text()).toContain('<title>Holotable');
  });

  test('says in the system’s language why it failed, and where the log is', async () => {
    const folder = temporaryFolder(onTestFinished);
    await lockFolder(folder);
    const { app, dialog, becomeReady, windows } = await boot({ folder, locale: 'de-AT' });
    becomeReady();
    await vi.waitFor(() => expect(app.exit).toHaveBeenCalledWith(1), WAIT);
    const log = join(folder, 'holotable.log');
    expect([dialog.showErrorBox.mock.calls, windows]).toEqual([
      [['Holotable konnte nicht starten', expect.stringContaining(log)]],
      [],
    ]);
    expect(readFileSync(log, 'utf8')).toContain('Ein anderes Holotable');
  });
});

describe('a second instance', () => {
  test('quits without touching the data folder', async () => {
    const { app, becomeReady, folder, calls } = await boot({ isFirst: false });
    await becomeReady();
    expect([app.quit.mock.calls.length, calls, readdirSync(folder)]).toEqual([1, ['single instance'], []]);
  });

  test('raises the first, and leaves its page alone', async () => {
    const { app, window } = await launch();
    window.minimized = true;
    app.emit('second-instance', {}, ['holotable'], ROOT);
    await vi.waitFor(() => expect(window.focus).toHaveBeenCalled(), WAIT);
    expect([window.minimized, window.loadURL.mock.calls.length]).toEqual([false, 1]);
  });
});

describe('a game file', () => {
  const replayOf = async ({ window, page }) => {
    const shown = () => new URL(window.loadURL.mock.lastCall[0]).searchParams.get('replay');
    await vi.waitFor(() => expect(shown()).not.toBeNull(), WAIT);
    return (await page.call({ name: 'read-game', id: shown() })).value.value.recording.entries[0].note;
  };

  test.each([SAMPLE, pathToFileURL(SAMPLE).href])('opens when it launches the app as %s', async (arg) => {
    expect(await replayOf(await launch({ args: [arg] }))).toBe('A note');
  });

  test('opens from a second instance, by a path relative to that one', async () => {
    const shell = await launch();
    shell.app.emit('second-instance', {}, ['holotable', '--flag', 'shared-game-1.holotable'], join(SAMPLE, '..'));
    expect(await replayOf(shell)).toBe('A note');
  });

  test('opens when macOS sends it before the app is ready', async () => {
    const booted = await boot();
    booted.app.emit('open-file', { preventDefault() {} }, SAMPLE);
    expect(await replayOf(await opened(booted))).toBe('A note');
  });

  test('that is none, or is gone, is named, and the app starts all the same', async () => {
    const folder = temporaryFolder(onTestFinished);
    const args = ['notes', 'gone'].map((name) => join(folder, `${name}.holotable`));
    writeFileSync(args[0], 'notes');
    const { dialog, address } = await launch({ args });
    expect(dialog.showMessageBox.mock.calls.flat()).toMatchObject([
      { message: 'This is not a saved Holotable game.', detail: args[0] },
      { message: 'The file cannot be read.', detail: args[1] },
    ]);
    expect(address).not.toContain('replay');
  });
});

test('the session grants the camera as the system does, and nothing that leaves the app', async () => {
  const { session, systemPreferences, address } = await launch();
  const { setPermissionRequestHandler, setPermissionCheckHandler, webRequest } = session.defaultSession;
  const own = new URL('/', address).href;
  const request = (permission, details) =>
    new Promise((answer) =>
      setPermissionRequestHandler.mock.lastCall[0](null, permission, answer, { requestingUrl: own, ...details }),
    );
  const CAMERA = { mediaTypes: ['video'] };
  const answers = [
    request('media', CAMERA),
    request('media', { mediaTypes: ['video', 'audio'] }),
    request('media', { ...CAMERA, requestingUrl: 'https://foreign.example/' }),
    request('openExternal'),
  ];
  expect(await Promise.all(answers)).toEqual([true, false, false, false]);
  const check = (mediaType) => setPermissionCheckHandler.mock.lastCall[0](null, 'media', own, { mediaType });
  expect(['video', 'unknown', 'audio'].map(check)).toEqual([true, true, false]);
  const sent = (url) => new Promise((answer) => webRequest.onBeforeRequest.mock.lastCall[1]({ url }, answer));
  expect(await Promise.all([own, 'https://foreign.example/'].map(sent))).toEqual([{ cancel: false }, { cancel: true }]);

  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  systemPreferences.askForMediaAccess.mockResolvedValue(false);
  expect([await request('media', CAMERA), await request('clipboard-sanitized-write')]).toEqual([false, true]);
  expect(systemPreferences.askForMediaAccess.mock.calls).toEqual([['camera']]);
});

test('a window goes nowhere else, and opens only the spectator’s, which is confined too', async () => {
  const { window, address, contents } = await launch();
  const [own, spectator] = ['/', '/watch/key'].map((path) => new URL(path, address).href);
  const child = contents();
  window.webContents.emit('did-create-window', { webContents: child });
  for (const each of [window.webContents, child]) {
    const goes = (url) => {
      let allowed = true;
      each.emit('will-navigate', { url, preventDefault: () => (allowed = false) });
      return allowed;
    };
    const opens = (url) => each.setWindowOpenHandler.mock.lastCall[0]({ url }).action;
    expect([own, 'https://foreign.example/', 'file:///dropped.jpg'].map(goes)).toEqual([true, false, false]);
    expect([spectator, own, 'https://foreign.example/watch/key'].map(opens)).toEqual(['allow', 'deny', 'deny']);
    const { overrideBrowserWindowOptions } = each.setWindowOpenHandler.mock.lastCall[0]({ url: spectator });
    expect(overrideBrowserWindowOptions.webPreferences).toEqual(window.options.webPreferences);
  }
});

test('the menu follows the app’s language, and shows the data folder', async () => {
  const { Menu, page, shell, folder } = await launch();
  const menu = () => Menu.setApplicationMenu.mock.lastCall[0];
  expect(menu()[1].label).toBe('Edit');
  await page.call({ name: 'change-settings', settings: { language: 'de' } });
  await vi.waitFor(() => expect(menu()[1].submenu).toContainEqual({ role: 'paste', label: 'Einfügen' }), WAIT);
  menu()[0].submenu[0].click();
  expect(shell.openPath).toHaveBeenCalledWith(folder);
});

test('closing the window in a game quits, and loses nothing', async () => {
  const { app, window, page, folder } = await launch();
  for (const call of [START, ...['0', 'pass', 'north', 'line-up'].map(choose)]) await page.call(call);
  window.emit('closed');
  expect([app.quit.mock.calls.length, new Host(folder).view.game.prompt]).toMatchObject([1, { kind: 'plan' }]);
});

test('the screen stays on while a game goes on, but not once it is over or has been left for half an hour', async () => {
  const { page, blockers, children } = await launch();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const held = async (minutes, ...calls) => {
    for (const call of calls) expect(await page.call(call)).toMatchObject({ ok: true });
    // The host's messages arrive in order, so its echo comes after all that it had to tell.
    children[0].send('echo');
    await new Promise((heard) => children[0].on('echo', heard));
    vi.advanceTimersByTime(minutes * 60_000);
    return [...blockers.values()];
  };
  const ON = ['prevent-display-sleep'];
  expect(await held(0)).toEqual([]);
  expect(await held(29, START, { name: 'change-settings', settings: { inGame: true } })).toEqual(ON);
  expect(await held(29, choose('0'))).toEqual(ON);
  expect(await held(2, { name: 'see', ships: [], obstacles: [] })).toEqual([]);
  expect(await held(0, choose('pass'))).toEqual(ON);
  expect(await held(0, { name: 'delete-game', id: page.view.game.id, deleted: true })).toEqual([]);
});

test('a page that has crashed is loaded again, but not for ever', async () => {
  const { window, address, app, dialog, folder } = await launch();
  const crash = () => window.webContents.emit('render-process-gone', {}, { reason: 'oom', exitCode: 5 });
  crash();
  await vi.waitFor(() => expect(window.loadURL.mock.calls).toEqual([[address], [address]]), WAIT);
  expect(readFileSync(join(folder, 'holotable.log'), 'utf8')).toContain('window: oom (5)');
  [2, 3].forEach(crash);
  expect(app.exit).not.toHaveBeenCalled();
  crash();
  expect([dialog.showErrorBox.mock.lastCall[0], app.exit.mock.calls]).toEqual([
    expect.stringContaining('keeps failing'),
    [[1]],
  ]);
});

test('an error that nothing catches is logged and shown, and the host goes on', async () => {
  const { children, page } = await launch();
  children[0].send('Out of tibanna');
  await vi.waitFor(() => expect(page.view.fault).toBe('Out of tibanna'), WAIT);
  expect(await page.call(START)).toMatchObject({ ok: true });
  expect(readFileSync(page.view.logPath, 'utf8')).toMatch(/host: Error: Out of tibanna\n +at /);
});

test('the host waits for the disk in a process of its own, whose end is said unless the app is quitting', async () => {
  for (const quitting of [false, true]) {
    const { app, dialog, children } = await launch();
    if (quitting) app.emit('before-quit');
    await new Promise((ended) => children[0].on('exit', ended).kill());
    expect(dialog.showErrorBox.mock.calls).toEqual(
      quitting ? [] : [[expect.stringContaining('Your games are saved'), expect.any(String)]],
    );
  }
});

test('a pack is fetched through Chromium’s network, which knows the proxy', async () => {
  const { page } = await launch();
  await page.call({ name: 'download-pack', rules: 'second' });
  await vi.waitFor(() => expect(page.view.download.problem.detail).toMatch(/^net\.fetch https:/), WAIT);
});

test.each([
  [['done', 'interrupted'], 1],
  [['updated', 'interrupted'], 1],
  [['done', 'completed'], 0],
  [['done', 'cancelled'], 0],
])('a download that reports %j gives %i messages', async ([event, state], count) => {
  const { session, dialog } = await launch();
  const item = Object.assign(new EventEmitter(), {
    getSavePath: () => 'backup.zip',
    cancel: () => item.emit('done', {}, 'cancelled'),
  });
  session.defaultSession.emit('will-download', {}, item);
  item.emit(event, {}, state);
  expect(dialog.showMessageBox.mock.calls.flat()).toMatchObject(
    Array(count).fill({ message: expect.stringContaining('not saved'), detail: 'backup.zip' }),
  );
});

test('the installers run on Ubuntu 24.04 and on Intel Macs', () => {
  const read = (path) => readFileSync(join(ROOT, path), 'utf8');
  expect(read('electron.builder.yml')).toMatch(/^toolsets:\n(.*\n)? {2}appimage: [1-9]/m);
  expect(read('.github/workflows/build.yml')).toMatch(/os: \[.*macos-\d+-intel/);
});
