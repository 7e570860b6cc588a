import { clamp, sum } from '../../../shared/numbers';
import type { Look } from '../look';
import { REFINER } from '../nets/manifests';

const { mostMirrorEvidence: MOST, leastMirrorEvidence: LEAST } = REFINER.thresholds;

/** Whether the tokens read backwards. No one base can say so, because a player may have drawn its token. */
export const isMirrored = (bases: readonly Look[]): boolean =>
  sum(bases.map(({ mirroring }) => clamp(mirroring, -MOST, MOST))) > LEAST;
