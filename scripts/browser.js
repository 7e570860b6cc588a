// Finds a Chromium for the browser tests and the benchmarks, and gets one where there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool, say } from './prepare.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

function installedBrowser() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, ...PLACES].find((path) => existsSync(path));
}

/** Sets HOLOTABLE_CHROMIUM for child processes, unless it is set already. Left unset, Playwright uses its own build. */
export function provideBrowser() {
  if (process.env.HOLOTABLE_CHROMIUM) return;
  if (!installedBrowser()) {
    say('Installing Chromium…', 'Chromium wird installiert …');
    const canUseApt = process.getuid?.() === 0 && spawnSync('apt-get', ['update', '-qq']).status === 0;
    if (canUseApt)
      run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], {
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      });
    else runTool('@playwright/test/cli.js', ['install', 'chromium']);
  }
  const browser = installedBrowser();
  if (browser) process.env.HOLOTABLE_CHROMIUM = browser;
}
