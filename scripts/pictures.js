// Makes the manual's pictures anew.
import { provideBrowser, provideFfprobe } from './programs.js';
import { prepare, runTool } from './prepare.js';

prepare();
provideBrowser();
provideFfprobe();
runTool('@playwright/test/cli.js', ['test', '--config', 'tests/manual/playwright.config.ts']);
