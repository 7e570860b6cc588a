// Sets up whatever is missing, then runs every check, the quickest first.
import { provideBrowser, provideFfprobe } from './programs.js';
import { prepare, runTool } from './prepare.js';

/** @type {[string, string, string[]][]} */
const CHECKS = [
  ['Formatting', 'prettier/bin/prettier.cjs', ['--check', '--log-level', 'warn', '.']],
  ['Types', 'typescript/bin/tsc', []],
  ['Lint', 'eslint/bin/eslint.js', ['--max-warnings', '0', '.']],
  ['Unit tests', 'vitest/vitest.mjs', ['run']],
  ['Browser tests', '@playwright/test/cli.js', ['test']],
];

prepare();
provideBrowser();
provideFfprobe();
if (!process.env.HOLOTABLE_SAMPLES)
  console.log('HOLOTABLE_SAMPLES is not set: the tests on outside scenes and tables are skipped.');
for (const [name, tool, args] of CHECKS) {
  console.log(`\n== ${name}`);
  runTool(tool, args);
}
