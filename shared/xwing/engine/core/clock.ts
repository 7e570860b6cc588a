import { Random } from '../../../random';
import type { GameState } from './state';

export const RANDOM_END_MINUTES = 3;
const MINUTE_MS = 60_000;

/** All that anybody is shown of it. */
export interface Clock {
  /** Until the time that was agreed on. Null while it is hidden. */
  readonly leftMs: number | null;
  readonly runs: boolean;
  readonly paused: boolean;
  readonly randomEnd: boolean;
}

/** Null without a time limit, and once the last round has been called. */
export function clockOf(
  { options, round, lastRound, result }: GameState,
  playedMs: number,
  paused: boolean,
): Clock | null {
  const { minutes, hidesClock, randomEnd = false } = options;
  if (minutes === null || lastRound !== null || result) return null;
  return { leftMs: hidesClock ? null : minutes * MINUTE_MS - playedMs, runs: round > 0 && !paused, paused, randomEnd };
}

/** A random end comes from the game's seed, so it is secret, and the same after a restart. */
export function isTimeUp({ options: { minutes, randomEnd }, setup }: GameState, playedMs: number): boolean {
  if (minutes === null) return false;
  const shift = randomEnd ? new Random(~setup.seed).spread(Math.min(RANDOM_END_MINUTES, minutes / 2)) : 0;
  return playedMs >= (minutes + shift) * MINUTE_MS;
}
