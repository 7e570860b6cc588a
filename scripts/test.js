// The quick checks. It sets up whatever is missing, and `npm run test:full` has the rest.
import { provideBrowser } from './programs.js';
import { prepare, runTool } from './prepare.js';

prepare();

console.log('== Types, lint, dead code, import cycles and formatting');
runTool('typescript/bin/tsc', []);
runTool('oxlint/bin/oxlint', []);
runTool('knip/bin/knip.js', ['--no-progress', '--treat-config-hints-as-errors']);
runTool('oxfmt/bin/oxfmt', ['--check']);

console.log('\n== Unit tests, cards and a few random games');
runTool('vitest/vitest.mjs', ['run', '--project', 'quick*']);
console.log('\n== A few journeys in the browser');
provideBrowser();
runTool('@playwright/test/cli.js', ['test', '--project', 'quick']);
