import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
