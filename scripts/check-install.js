// Installs Holotable outside the checkout, from `npm pack` and from git, and uses each. Git installs the last commit.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { prepare, ROOT, runTool } from './prepare.js';

prepare();
const work = mkdtempSync(join(tmpdir(), 'Holotable für Jörg '));
process.on('exit', () => rmSync(work, { recursive: true, force: true, maxRetries: 5 }));

/** Through a shell, as a player would, which on Windows is the only way to start npm's commands. @type {(line: string, cwd: string) => string} */
const shell = (line, cwd) => execSync(line, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

/** @param {string} folder */
async function checkServing(folder) {
  const launcher = join(folder, 'node_modules', 'holotable', 'scripts', 'holotable.js');
  const host = spawn(process.execPath, [launcher, 'serve', '--no-open', '--json', '--port', '0', '--data', 'data'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(host, 'close');
  try {
    const printed = String(await Promise.race([once(host.stdout, 'data'), ended]));
    const address = new URL(/http:[^"]+/.exec(printed)?.[0] ?? assert.fail(`serve printed ${printed}`));
    /** @type {(path: string) => Promise<string>} */
    const get = async (path) => {
      const response = await fetch(`${address.origin}${path}${address.search}`);
      assert.equal(response.status, 200, `${path} is not served`);
      return response.text();
    };
    const script = /src="\.?(\/assets\/.+?\.js)"/.exec(await get('/'))?.[1];
    assert.ok(script, 'the page names no script');
    const built = readdirSync(join(ROOT, 'out', 'renderer', 'assets')).filter((name) => /\.(wasm|bin)$/.test(name));
    await Promise.all([script, '/viewer/viewer.js', ...built.map((name) => `/assets/${name}`)].map(get));
  } finally {
    host.kill();
    await ended;
  }
}

/** @type {(name: string, from: string) => Promise<void>} */
async function check(name, from) {
  const folder = join(work, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  shell(`npm install --prefer-offline --no-audit --no-fund --loglevel=error "${from}"`, folder);
  await checkServing(folder);
  const line = shell('npx --no holotable detect --json ../table.jpg', folder);
  /** @type {unknown} */
  const found = JSON.parse(line);
  assert.equal(/** @type {{ ships: unknown[] }} */ (found).ships.length, 7, `detect gave ${line}`);
  console.log(`Installed from ${name}, Holotable serves its pages and finds all 7 ships.`);
}

runTool('tsx/dist/cli.mjs', ['tests/support/write-demo-picture.ts', join(work, 'table.jpg')]);
await check('npm pack', join(work, shell(`npm pack --silent --pack-destination "${work}"`, ROOT).trim()));
await check('git', `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`);
