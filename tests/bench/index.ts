import { cpus } from 'node:os';
import { photograph, simulate } from '../support/simulated';
import { benchCommands } from './commands';
import { crowdedLayout } from './crowded-table';
import { benchDetection } from './detection';
import { benchLatency } from './latency';
import { benchManeuvers } from './maneuvers';
import { benchLeaks, benchMemory } from './memory';
import { benchOdds } from './odds';
import { benchOverlay } from './overlay';
import { benchReplay } from './replay';
import { benchSquads } from './squads';

const scene = simulate(crowdedLayout());
const truth = photograph(scene);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);

const wanted = process.argv.slice(2).map((name) => `bench${name}`.toLowerCase());

const usual = [
  benchDetection,
  benchLatency,
  benchManeuvers,
  benchOdds,
  benchCommands,
  benchSquads,
  benchReplay,
  benchOverlay,
];

// These take long, so they run only when they are named.
const long = [benchMemory, benchLeaks];

for (const bench of [...usual, ...long]) {
  if (wanted.length > 0 ? !wanted.includes(bench.name.toLowerCase()) : !usual.includes(bench)) continue;
  for (const { name, value, unit, atMost, atLeast, note } of await bench(truth, scene)) {
    const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? 0);
    const target =
      (atMost ?? atLeast) === undefined
        ? ''
        : `target ${atMost ?? atLeast} or ${atMost ? 'less' : 'more'}: ${met ? 'met' : 'MISSED'}`;
    console.log(
      `${name.padEnd(50)} ${value.toPrecision(3).padStart(6)} ${unit.padEnd(4)} ${target.padEnd(26)} ${note ?? ''}`.trimEnd(),
    );
  }
}
