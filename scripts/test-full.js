// All that `npm test` leaves out.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { HAS_DISPLAY, provideBrowser, provideFfprobe } from './programs.js';
import { prepare, ROOT, run } from './prepare.js';

prepare();
provideBrowser();
provideFfprobe();
if (!process.env.HOLOTABLE_SAMPLES)
  console.log('HOLOTABLE_SAMPLES is not set: the tests on outside scenes, packs and tables are skipped.');

/** @type {(title: string, tool: string, args: string[]) => Promise<void>} */
async function inFront(title, tool, args) {
  console.log(`\n== ${title}`);
  const child = spawn(process.execPath, [join('node_modules', tool), ...args], { cwd: ROOT, stdio: 'inherit' });
  await once(child, 'exit');
  if (child.exitCode !== 0) process.exitCode = 1;
}

/** At the lowest priority, a check gets by on what the others leave idle. @param {string} script */
async function beside(script) {
  const child = spawn(process.execPath, [join('scripts', script)], { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  if (child.exitCode !== 0) process.exitCode = 1;
  return `\n== ${script}\n${output}${errors}`;
}

async function besideAll() {
  const reports = [];
  for (const script of ['check-install.js', 'check-package.js', 'check-tools.js', 'test-mutants.js'])
    reports.push(await beside(script));
  return reports.join('');
}

const reports = besideAll();
await inFront('Many games, and scenes', 'vitest/vitest.mjs', ['run', '--project', 'long']);
await inFront('Browser tests', '@playwright/test/cli.js', ['test', '--project', 'drawn', '--project', 'camera']);
console.log(await reports);

// The binary is there once `npm start` has fetched it.
if (HAS_DISPLAY && existsSync(join(ROOT, 'node_modules', 'electron', 'path.txt')))
  run(process.execPath, ['scripts/smoke.js']);
else console.log('\nElectron’s binary or a display is missing: the test of its window is skipped.');
