// Packages the app round a stand-in for Electron's binary, which needs no network, and looks into the result.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractFile, listPackage } from '@electron/asar';
import manifest from '../package.json' with { type: 'json' };
import { prepare, runTool } from './prepare.js';

prepare();
const folder = mkdtempSync(join(tmpdir(), 'holotable-package-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const stub = join(folder, 'stub');
mkdirSync(join(stub, 'resources'), { recursive: true });
// Electron's fuses are the bytes after this mark: a version, their number, and a digit for each.
const FUSES = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
writeFileSync(join(stub, 'electron'), `#!/bin/sh\n#${FUSES}10110001\n`, { mode: 0o755 });
const settings = [`-c.electronDist=${stub}`, `-c.directories.output=${folder}`];
runTool('electron-builder/cli.js', [
  '--config',
  'electron.builder.yml',
  '--linux',
  '--x64',
  '--dir',
  '--publish',
  'never',
  ...settings,
]);

const [runAsNode, , nodeOptions] = readFileSync(join(folder, 'linux-unpacked', 'holotable'), 'latin1').split(FUSES)[1];
assert.deepEqual([runAsNode, nodeOptions], ['0', '0'], 'the fuses are not set');

const archive = join(folder, 'linux-unpacked', 'resources', 'app.asar');
const files = listPackage(archive, { isPack: false }).map((file) => file.replaceAll('\\', '/'));
/** @type {(pattern: RegExp) => number} */
const count = (pattern) => files.filter((file) => pattern.test(file)).length;
assert.ok(files.includes(`/${manifest.main}`), 'the main script is missing');
assert.equal(count(/^\/out\/renderer\/index\.html$/), 1, 'the page is missing');
assert.equal(count(/viewer\/viewer\.(js|css)$/), 2, 'the viewer is missing');
assert.equal(count(/assets\/vision\.worker-.*\.js$/), 1, 'the vision worker is missing');
assert.equal(count(/assets\/weights-.*\.bin$/), 3, 'a net is missing');
assert.equal(count(/^\/electron\/shell\/icon\.png$/), 1, 'the window’s icon is missing');
assert.equal(count(/node_modules/), 0, 'packages should be bundled, not copied');

// With no node_modules, the main process can load only Electron, Node's own modules and its chunks.
const pending = [manifest.main, 'out/main/host.js'];
for (const file of pending) {
  const source = extractFile(archive, join(file)).toString();
  for (const [, name] of source.matchAll(/^import (?:.* from )?"(.+)";$/gm)) {
    if (name.startsWith('.')) pending.push(join(file, '..', name));
    else assert.match(name, /^(electron|node:.*)$/, `${file} needs ${name}, which is not packaged`);
  }
}
console.log(`The package holds ${files.length} entries, and all that the app loads.`);
