import { median, times } from '../../shared/numbers';

/** The median time of `runs` calls in milliseconds, after two that are not counted. */
export function medianMs(runs, work) {
  const timings = times(runs + 2, () => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return median(timings.slice(2));
}
