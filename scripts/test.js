// Sets up whatever is missing, then runs every check, the quickest first.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HAS_DISPLAY, provideBrowser, provideFfprobe } from './programs.js';
import { prepare, ROOT, runTool } from './prepare.js';

prepare();

console.log('== Types, lint, dead code, import cycles and formatting');
runTool('typescript/bin/tsc', []);
runTool('oxlint/bin/oxlint', []);
runTool('knip/bin/knip.js', ['--no-progress', '--treat-config-hints-as-errors']);
runTool('prettier/bin/prettier.cjs', ['--check', '--log-level', 'warn', '.']);

if (!process.env.HOLOTABLE_SAMPLES)
  console.log('HOLOTABLE_SAMPLES is not set: the tests on outside scenes and tables are skipped.');
console.log('\n== Unit tests');
runTool('vitest/vitest.mjs', ['run']);
console.log('\n== Browser tests');
provideBrowser();
provideFfprobe();
runTool('@playwright/test/cli.js', ['test']);

// The binary is there once `npm start` has fetched it.
if (HAS_DISPLAY && existsSync(join(ROOT, 'node_modules', 'electron', 'path.txt'))) await import('./smoke.js');
else console.log('\nElectron’s binary or a display is missing: the test of its window is skipped.');
