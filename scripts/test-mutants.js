import { install, runTool } from './prepare.js';

install();
runTool('tsx/dist/cli.mjs', ['tests/cards/mutants.ts', ...process.argv.slice(2)]);
