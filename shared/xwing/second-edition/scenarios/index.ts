import type { ScenarioId } from '../../engine/core/vocabulary';
import { ASSAULT } from './assault';
import { CHANCE } from './chance';
import { SALVAGE } from './salvage';
import type { Scenario } from './scenario';
import { SCRAMBLE } from './scramble';

/** No objectives: only deficits and lost ships score. */
const DOGFIGHT: Scenario = { setUp: [], reach: 0, countsShips: false, points: () => [] };

export const SCENARIOS: Record<ScenarioId, Scenario> = {
  assault: ASSAULT,
  chance: CHANCE,
  salvage: SALVAGE,
  scramble: SCRAMBLE,
  dogfight: DOGFIGHT,
};
