// Finds the programs that the app, the tests and the benchmarks need, and gets them where they are missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { ROOT, run, runTool, say } from './prepare.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const DOWNLOAD_MS = 10 * 60_000;

export const HAS_DISPLAY =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY);

/** Electron's package fetches its binary on first use. @returns {string | null} */
export function electronBinary() {
  const script = join(ROOT, 'node_modules', 'electron', 'install.js');
  const { status } = spawnSync(process.execPath, [script], {
    stdio: ['ignore', 'inherit', 'ignore'],
    timeout: DOWNLOAD_MS,
  });
  /** @type {(name: string) => string} */
  const load = createRequire(import.meta.url);
  return status === 0 ? load('electron') : null;
}

function installedBrowser() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, ...PLACES].find((path) => existsSync(path));
}

/** False where there is no apt, or no right to use it. @param {string} name */
function installWithApt(name) {
  if (process.getuid?.() !== 0 || spawnSync('apt-get', ['update', '-qq']).status !== 0) return false;
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return true;
}

/** It measures the exported video, and the `ffmpeg` that comes with it makes one. */
export function provideFfprobe() {
  if (spawnSync('ffprobe', ['-version']).status === 0 || installWithApt('ffmpeg')) return;
  say('ffprobe is missing: the video test is skipped.', 'ffprobe fehlt: Der Videotest wird übersprungen.');
}

/** Sets HOLOTABLE_CHROMIUM for child processes, unless it is set already. Left unset, Playwright uses its own build. */
export function provideBrowser() {
  if (process.env.HOLOTABLE_CHROMIUM) return;
  if (!installedBrowser()) {
    say('Installing Chromium…', 'Chromium wird installiert …');
    if (!installWithApt('chromium')) runTool('@playwright/test/cli.js', ['install', 'chromium']);
  }
  const browser = installedBrowser();
  if (browser) process.env.HOLOTABLE_CHROMIUM = browser;
}
