// Sets up whatever is missing, then runs every check, the quickest first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HAS_DISPLAY, provideBrowser, provideFfprobe } from './programs.js';
import { prepare, ROOT, runTool } from './prepare.js';

prepare();

console.log('== Formatting, types, dead code, import cycles and lint');
// Lint takes as long as the others and the installing together, so it gets a core of its own.
const lint = spawn(process.execPath, ['node_modules/eslint/bin/eslint.js', '--max-warnings', '0', '.'], {
  cwd: ROOT,
  stdio: 'inherit',
});
const linted = once(lint, 'exit');
process.on('exit', () => lint.kill());
runTool('prettier/bin/prettier.cjs', ['--check', '--log-level', 'warn', '.']);
runTool('typescript/bin/tsc', []);
runTool('knip/bin/knip.js', ['--no-progress', '--treat-config-hints-as-errors']);
provideBrowser();
provideFfprobe();
await linted;
if (lint.exitCode !== 0) process.exit(1);

if (!process.env.HOLOTABLE_SAMPLES)
  console.log('HOLOTABLE_SAMPLES is not set: the tests on outside scenes and tables are skipped.');
console.log('\n== Unit tests');
runTool('vitest/vitest.mjs', ['run']);
console.log('\n== Browser tests');
runTool('@playwright/test/cli.js', ['test']);

// The binary is there once `npm start` has fetched it.
if (HAS_DISPLAY && existsSync(join(ROOT, 'node_modules', 'electron', 'path.txt'))) await import('./smoke.js');
else console.log('\nElectron’s binary or a display is missing: the test of its window is skipped.');
