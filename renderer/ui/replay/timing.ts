import type { Step } from '../../../shared/xwing/replay/steps';

const FLIGHT_MS = 700;
/** Several ships that are set down at once must not take long. */
const ALL_FLIGHTS_MS = 2100;

export const SPEEDS = [0.5, 1, 2, 4] as const;

export const flightMs = ({ flights }: Step): number => Math.min(ALL_FLIGHTS_MS, flights.length * FLIGHT_MS);

export const RESULT_MS = 3000;
export const readingMs = (note: string): number => Math.min(6000, 1500 + 40 * note.length);

/** How long a step stays after its ships have landed. */
export function restMs({ note, attack, flights, scene, continues }: Step): number {
  if (scene.result) return RESULT_MS;
  if (note && !continues) return readingMs(note);
  return attack ? 900 : flights.length > 0 ? 200 : 400;
}
