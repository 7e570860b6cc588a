import { median, times } from '../../shared/numbers';

export function msOf(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** The median time of `runs` calls in milliseconds, after two that are not counted. */
export const medianMs = (runs, work) => median(times(runs + 2, () => msOf(work)).slice(2));
