// All that `npm test` leaves out.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { HAS_DISPLAY, provideBrowser, provideFfprobe } from './programs.js';
import { prepare, ROOT, run, runTool } from './prepare.js';

prepare();
provideBrowser();
provideFfprobe();
if (!process.env.HOLOTABLE_SAMPLES)
  console.log('HOLOTABLE_SAMPLES is not set: the tests on outside scenes, packs and tables are skipped.');

console.log('== Many games, and scenes');
runTool('vitest/vitest.mjs', ['run', '--project', 'long']);

/** At the lowest priority, a check gets by on what the browser tests leave idle. @param {string} script */
async function beside(script) {
  const child = spawn(process.execPath, [join('scripts', script)], { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  setPriority(child.pid ?? 0, constants.priority.PRIORITY_LOW);
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  console.log(`\n== ${script}\n${output}${errors}`);
  if (child.exitCode !== 0) process.exitCode = 1;
}

async function besideTheBrowser() {
  for (const script of ['check-install.js', 'check-package.js', 'check-tools.js', 'test-mutants.js'])
    await beside(script);
}

async function inBrowser() {
  const args = [join('node_modules', '@playwright/test/cli.js'), 'test', '--project', 'drawn', '--project', 'camera'];
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  await once(child, 'exit');
  if (child.exitCode !== 0) process.exitCode = 1;
}

console.log('\n== Browser tests, and beside them installs, packaging, training and the mutants of the cards');
await Promise.all([inBrowser(), besideTheBrowser()]);

// The binary is there once `npm start` has fetched it.
if (HAS_DISPLAY && existsSync(join(ROOT, 'node_modules', 'electron', 'path.txt')))
  run(process.execPath, ['scripts/smoke.js']);
else console.log('\nElectron’s binary or a display is missing: the test of its window is skipped.');
