import { expect, test } from 'vitest';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { mean, times } from '../../shared/numbers';
import { anyTable, judge } from '../support/any-mat';

const TABLES = Number(process.env.HOLOTABLE_MATS ?? 14);

test(
  'on mats of 850 to 1,830 mm, cropped and mirrored, the bounds hold and calls are right',
  { timeout: TABLES * 60_000 },
  async () => {
    const runtime = await loadVisionRuntime();
    const verdicts = times(TABLES, (seed) => {
      const table = anyTable(seed);
      const verdict = judge(runtime, table);
      if (verdict.report?.mirrored) expect(table.isMirrored).toBe(true);
      return verdict;
    });
    const [found, bounded, calls] = ['found', 'bounded', 'calls'].map((key) =>
      verdicts.flatMap((verdict) => verdict[key]),
    );
    const definite = calls.filter((call) => call !== 'close');
    const figures = {
      found: mean(found.map(Number)),
      withinBounds: mean(bounded.map(Number)),
      definite: definite.length / calls.length,
      wrong: mean(definite.map((call) => Number(call === 'wrong'))),
    };
    console.log(figures);
    expect(figures.withinBounds).toBeGreaterThanOrEqual(0.93);
    expect(figures.wrong).toBeLessThanOrEqual(0.002);
    // Refusing, or vast bounds, would meet the two above.
    expect(figures.found).toBeGreaterThan(0.9);
    expect(figures.definite).toBeGreaterThan(0.8);
  },
);
