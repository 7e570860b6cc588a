import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seeded.ts'],
    // Most of the time goes to child processes, so no core need be kept free.
    maxWorkers: '100%',
    // Some tests draw a whole table and run the real nets on it.
    chaiConfig: { truncateThreshold: 200 },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
