import type { Level } from '../../engine/setup/setup';

export interface Wits {
  /** How many ways the enemy may fly are tried for each dial. With none, it flies as a beginner does. */
  readonly guesses: number;
  /** How often each dial is thought over, given the others. */
  readonly sweeps: number;
  /** Whether it expects the enemy to answer what it is likely to fly itself. */
  readonly readsEnemy: boolean;
  /** Dials that are within about this much of the best are flown too. */
  readonly mixing: number;
  /** How many options it tries for one prompt, with those that follow from them. */
  readonly effort: number;
  /** Otherwise it takes the scenario's action, or a focus. */
  readonly weighsActions: boolean;
}

export const WITS: Record<Level, Wits> = {
  easy: { guesses: 0, sweeps: 1, readsEnemy: false, mixing: 0.8, effort: 1, weighsActions: false },
  normal: { guesses: 2, sweeps: 1, readsEnemy: false, mixing: 1.5, effort: 1, weighsActions: true },
  hard: { guesses: 24, sweeps: 2, readsEnemy: true, mixing: 0.25, effort: 60, weighsActions: true },
};
