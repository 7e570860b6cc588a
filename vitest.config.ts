import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOWEST = [
  'electron/detect',
  'electron/simulate-second',
  'electron/simulate',
  'electron/card-game',
  'renderer/following',
  'renderer/markers',
];
const MOCKING_MODULES = ['tests/electron/shell.test.ts', 'tests/shared/texts.test.ts'];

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
        test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: MOCKING_MODULES, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING_MODULES } },
    ],
    setupFiles: ['tests/support/seeded.ts'],
    // Most of the time goes to child processes, so no core need be kept free.
    maxWorkers: '100%',
    sequence: { sequencer: SlowestFirst },
    chaiConfig: { truncateThreshold: 200 },
    // Some tests draw a whole table and run the real nets on it.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
