import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results',
  timeout: 240_000,
  expect: { timeout: 90_000 },
  reporter: 'list',
});
