// Trains the nets in models/ from nothing, or on from given weights. Stopped at any point, it goes on from there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { install, ROOT, run } from './prepare.js';

const { values } = parseArgs({
  options: {
    art: { type: 'string' },
    scenes: { type: 'string' },
    weights: { type: 'string' },
    shards: { type: 'string', default: '270' },
    steps: { type: 'string', default: '26000' },
    work: { type: 'string', default: join(ROOT, '.training') },
    out: { type: 'string', default: join(ROOT, 'models') },
  },
});
for (const folder of [values.art, values.scenes, values.weights])
  if (folder !== undefined && !existsSync(folder)) throw new Error(`There is no folder ${folder}`);
const [work, training] = [resolve(values.work), join(ROOT, 'models', 'training')];
const environment = join(work, 'python');

install();
if (!existsSync(join(environment, 'conda-meta', 'history'))) {
  run('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    environment,
    '--file',
    join(training, 'environment.yml'),
  ]);
}

if (values.scenes !== undefined)
  run(process.execPath, [
    '--import',
    'tsx',
    join(training, 'read-scenes.ts'),
    resolve(values.scenes),
    join(work, 'patches'),
  ]);

console.log(`Drawing ${values.shards} shards of 100 pictures…`);
const art = values.art === undefined ? [] : [resolve(values.art)];
const painters = ['0', '1'].map((first) => {
  const args = [
    '--import',
    'tsx',
    join(training, 'generate.ts'),
    join(work, 'patches'),
    first,
    '2',
    values.shards,
    ...art,
  ];
  return once(spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }), 'exit');
});
if ((await Promise.all(painters)).some(([status]) => status !== 0)) process.exit(1);

const weights = values.weights === undefined ? [] : ['--weights', resolve(values.weights)];
// Left to itself, glibc hands every batch's memory back to the system and asks for it again.
const env = {
  ...process.env,
  OMP_NUM_THREADS: '1',
  MALLOC_TRIM_THRESHOLD_: '2000000000',
  MALLOC_MMAP_THRESHOLD_: '1000000000',
};
run(
  'micromamba',
  [
    'run',
    '--prefix',
    environment,
    'python',
    join(training, 'train.py'),
    work,
    resolve(values.out),
    values.steps,
    ...weights,
  ],
  { env },
);
