import { defineConfig } from '@playwright/test';

const WITHOUT_CAMERA =
  '{by-hand,card-game,cards-and-odds,computer,crowded,faults,game,guided,hasty-hands,phone-seats,replay,rule-sets,squads,two-writers,walk-through}.spec.ts';

/** The journeys of `npm test` have this tag. */
const QUICK = /@quick/;

export default defineConfig({
  testDir: 'tests/e2e',
  workers: 2,
  projects: [
    { name: 'quick', testMatch: WITHOUT_CAMERA, grep: QUICK },
    { name: 'drawn', testMatch: WITHOUT_CAMERA, grepInvert: QUICK },
    // Each of these keeps a camera, a detector and a software renderer busy, so it runs alone.
    { name: 'camera', testMatch: '*.spec.ts', testIgnore: WITHOUT_CAMERA, workers: 1, dependencies: ['drawn'] },
  ],
  timeout: 150_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
});
