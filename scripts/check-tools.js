// Checks what needs programs from conda-forge: the GitHub workflow, and the training code by a token run.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run } from './prepare.js';

if (spawnSync('micromamba', ['--version']).status !== 0) {
  console.log('micromamba is missing, so the workflow and the Python in models/training are not checked.');
  process.exit();
}

const work = mkdtempSync(join(tmpdir(), 'holotable-tools-'));
process.on('exit', () => rmSync(work, { recursive: true, force: true }));
const [scenes, models, actionlint] = ['scenes', 'models', 'actionlint'].map((name) => join(work, name));

run('micromamba', ['create', '--yes', '--quiet', '--prefix', actionlint, '--channel', 'conda-forge', 'actionlint']);
run(join(actionlint, 'bin', 'actionlint'), [join('.github', 'workflows', 'build.yml')]);

// This also installs the Python environment, with its linter and type checker.
run(process.execPath, ['scripts/scenes.js', scenes, '1']);
const briefly = ['--weights', 'models', '--shards', '1', '--steps', '2'];
run(process.execPath, ['scripts/train.js', '--scenes', scenes, ...briefly, '--work', work, '--out', models]);
assert(statSync(join(work, 'patches', 'scene-table-1.json')).size > 0);
for (const net of ['finder', 'refiner', 'outliner']) {
  assert(statSync(join(models, net, 'weights.bin')).size > 0);
  const [written, kept] = [models, join(ROOT, 'models')].map((each) =>
    readFileSync(join(each, net, 'manifest.json'), 'utf8'),
  );
  assert.equal(kept, written, `The manifest of the ${net} is not what training writes`);
}
for (const [tool, ...args] of [['ruff', 'format', '--check'], ['ruff', 'check'], ['mypy']])
  run(join(work, 'python', 'bin', tool), [...args, '.'], { cwd: join(ROOT, 'models', 'training') });
