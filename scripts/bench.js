import { provideBrowser } from './programs.js';
import { prepare, runTool } from './prepare.js';

prepare();
provideBrowser();
runTool('tsx/dist/cli.mjs', ['tests/bench/index.ts', ...process.argv.slice(2)]);
