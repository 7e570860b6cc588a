import { provideBrowser } from './browser.js';
import { prepare, runTool } from './prepare.js';

prepare();
provideBrowser();
runTool('tsx/dist/cli.mjs', ['tests/bench/index.ts']);
