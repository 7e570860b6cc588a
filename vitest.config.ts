import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOWEST = ['electron/detect', 'electron/simulate-second', 'electron/simulate', 'renderer/following'];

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
    include: ['tests/**/*.test.ts'],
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
