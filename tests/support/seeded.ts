import fc from 'fast-check';

// The same cases on every run: a failure is then always the change's doing.
fc.configureGlobal({ seed: 1, numRuns: 200 });
