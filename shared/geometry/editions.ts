import type { Edition } from './base';

interface Measuring {
  /** Whether bases in contact are at range 0, rather than 1. */
  readonly hasRangeZero: boolean;
  readonly arcsEndAtRangeThree: boolean;
  /** Whether a barrel roll or Tallon roll may end anywhere along its template, rather than at one of three marks. */
  readonly slidesFreely: boolean;
  /** Whether every base has a bullseye, and a turret points into one standard arc. */
  readonly hasStandardArcs: boolean;
  /** The colour of a maneuver that removes stress. */
  readonly easy: 'green' | 'blue';
}

/** Where the editions measure differently. */
export const MEASURING: Record<Edition, Measuring> = {
  first: { hasRangeZero: false, arcsEndAtRangeThree: false, slidesFreely: true, hasStandardArcs: false, easy: 'green' },
  second: { hasRangeZero: true, arcsEndAtRangeThree: true, slidesFreely: false, hasStandardArcs: true, easy: 'blue' },
};
