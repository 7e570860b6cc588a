import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Many games, and rendered scenes with the real nets. */
const LONG = ['tests/**/*.long.test.ts'];
/** These take a few of their games or samples in the quick run, and all in the long one. */
const SCALED = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/${path.replaceAll(sep, '/')}`)
  .filter((path) => path.endsWith('.test.ts') && readFileSync(path, 'utf8').includes('fewOrAll('));
const MOCKING_MODULES = ['tests/electron/shell.test.ts', 'tests/shared/texts.test.ts'];
const SLOWEST = ['detect.long', 'simulate-second.long', 'simulate.long', 'cards/cards'];

/** A slow file that starts last would leave the other cores idle. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const slowest = SLOWEST.flatMap((name) => sorted.filter(({ moduleId }) => moduleId.endsWith(`${name}.test.ts`)));
    return [...new Set([...slowest, ...sorted])];
  }
}

export default defineConfig({
  test: {
    projects: [
      // Sharing workers spares each file the loading and compiling of the engine.
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['tests/**/*.test.ts'],
          exclude: [...MOCKING_MODULES, ...LONG],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'quick-isolated', include: MOCKING_MODULES } },
      {
        extends: true,
        test: { name: 'long', include: [...LONG, ...SCALED], env: { HOLOTABLE_LONG: '1' }, isolate: false },
      },
    ],
    setupFiles: ['tests/support/seeded.ts'],
    // Most of the time goes to child processes, so no core need be kept free.
    maxWorkers: '100%',
    sequence: { sequencer: SlowestFirst },
    // The ships' font lists its characters only in its style sheet, which is read as text.
    css: { include: [/\?raw$/] },
    chaiConfig: { truncateThreshold: 200 },
    // Some tests draw a whole table and run the real nets on it.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
