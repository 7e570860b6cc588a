import { cpus } from 'node:os';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { photograph, simulate } from '../support/simulated';
import { besideBaseline } from './baseline';
import { benchCommands } from './commands';
import { benchComputer } from './computer';
import { crowdedLayout } from './crowded-table';
import { benchDetection } from './detection';
import { benchInputs } from './inputs';
import { benchLatency } from './latency';
import { benchLaunch } from './launch';
import { benchManeuvers } from './maneuvers';
import { benchLeaks, benchMemory } from './memory';
import { benchOdds } from './odds';
import { benchOverlay } from './overlay';
import { benchPhones } from './phones';
import { benchReplay } from './replay';
import { benchSloppy } from './sloppy';
import { benchSquads } from './squads';

const scene = simulate(crowdedLayout());
const truth = photograph(scene);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}; × is in baselines\n`);

const QUICK = {
  launch: benchLaunch,
  detection: benchDetection,
  latency: benchLatency,
  maneuvers: benchManeuvers,
  odds: benchOdds,
  computer: benchComputer,
  commands: benchCommands,
  phones: benchPhones,
  squads: benchSquads,
  replay: benchReplay,
  overlay: benchOverlay,
};
const ALL = { ...QUICK, inputs: benchInputs, sloppy: benchSloppy, memory: benchMemory, leaks: benchLeaks };

const named = process.argv.slice(2).flatMap((name) => (name === 'quick' ? Object.keys(QUICK) : name));
const unknown = named.find((name) => !Object.hasOwn(ALL, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: quick, ${Object.keys(ALL).join(', ')}.`);
  process.exit(2);
}

const MS_IN = { ms: 1, s: 1000 };
const beside = besideBaseline((await loadVisionRuntime()).cv, truth.picture);
for (const bench of named.length > 0 ? named.map((name) => ALL[name]) : Object.values(ALL)) {
  const { result: rows, baseline } = await beside(() => bench(truth, scene));
  for (const { name, value, unit, atMost, atLeast, note } of rows) {
    const inBaselines = unit in MS_IN ? `${Number(((value * MS_IN[unit]) / baseline).toPrecision(2))} ×` : '';
    const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? 0);
    const target =
      (atMost ?? atLeast) === undefined
        ? ''
        : `target ${atMost ?? atLeast} or ${atMost === undefined ? 'more' : 'less'}: ${met ? 'met' : 'MISSED'}`;
    console.log(
      `${name.padEnd(50)} ${value.toPrecision(3).padStart(6)} ${unit.padEnd(4)} ${inBaselines.padEnd(8)} ${target.padEnd(26)} ${note ?? ''}`.trimEnd(),
    );
  }
}
