// Launches the real Electron app: from the sources, or with `--packaged` as `npm run package` has left it in dist/.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { prepare, ROOT, runTool } from './prepare.js';
import { electronBinary } from './programs.js';

const PACKAGED = [
  'linux-unpacked/holotable',
  'linux-arm64-unpacked/holotable',
  'win-unpacked/Holotable.exe',
  'win-arm64-unpacked/Holotable.exe',
  'mac/Holotable.app/Contents/MacOS/Holotable',
  'mac-arm64/Holotable.app/Contents/MacOS/Holotable',
].map((path) => join(ROOT, 'dist', path));

prepare();
const packaged = process.argv.includes('--packaged');
const program = packaged ? PACKAGED.find((path) => existsSync(path)) : electronBinary();
if (!program) {
  console.error(
    packaged ? 'There is no app in dist/. Run `npm run package` first.' : 'Electron could not be downloaded.',
  );
  process.exit(1);
}
runTool('@playwright/test/cli.js', ['test', '--config', 'tests/smoke/playwright.config.ts'], {
  env: {
    ...process.env,
    ELECTRON_RUN_AS_NODE: undefined,
    HOLOTABLE_PROGRAM: JSON.stringify(packaged ? [program] : [program, ROOT]),
  },
});
