import { AwakeClock } from '../../shared/journal/awake-clock';

const clock = new AwakeClock(performance.now());

/** Stands still while the computer sleeps, so that closing the lid overnight does not end a timed game. */
export const awakeMs = (): number => clock.read(performance.now());

setInterval(awakeMs, 5000).unref();
