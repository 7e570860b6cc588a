// Leaves out each condition and each effect of each card in turn, and fails if the card's cases still pass.
// Arguments are parts of the case files' paths, or with `--card` of the cards' ids.
import { parseArgs } from 'node:util';
import { groupBy } from '../../shared/numbers';
import { messageOf } from '../../shared/result';
import { loadChecks } from './harness/load';
import { mutantsOf } from './harness/mutate';
import { CARDS } from './harness/scene';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { card: { type: 'string', multiple: true } },
});

function faultOf(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

const byCard = groupBy(await loadChecks(...positionals), ({ card }) => card);
const ids = [...(positionals.length > 0 ? byCard : CARDS).keys()].filter(
  (id) => values.card?.some((part) => id.includes(part)) ?? true,
);
const count = { mutants: 0, survivors: 0, failing: 0 };
for (const id of ids) {
  const checks = byCard.get(id) ?? [];
  const faults = checks.flatMap(({ title, prove }) =>
    [faultOf(prove)].flatMap((fault) => (fault ? [`FAILS ${id}: ${title}\n${fault}\n`] : [])),
  );
  count.failing += faults.length;
  for (const fault of faults) console.log(fault);
  // A case that fails already would kill every mutant.
  for (const { what, apply } of faults.length > 0 ? [] : mutantsOf(CARDS.get(id))) {
    const restore = apply();
    const survives = checks.every(({ check }) => faultOf(check) === undefined);
    restore();
    count.mutants++;
    count.survivors += Number(survives);
    if (survives) console.log(`SURVIVES ${id} without ${what}`);
  }
}
console.log(
  `${ids.length} cards, ${count.mutants} mutants, ${count.survivors} survivors, ${count.failing} failing cases`,
);
process.exitCode = Number(count.survivors + count.failing > 0 || count.mutants === 0);
