import { resolve } from 'node:path';
import { install, runTool } from './prepare.js';

const [folder = '', count = '24', ...art] = process.argv.slice(2);
install();
runTool('tsx/dist/cli.mjs', [
  'tests/support/write-scenes.ts',
  folder && resolve(folder),
  count,
  ...art.map((each) => resolve(each)),
]);
