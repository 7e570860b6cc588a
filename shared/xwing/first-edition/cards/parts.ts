import { all, fully, hitObstacle, not, onceARound, refits, thanksTo, type ManeuverTest } from '../../effects';
import type { Ability, Grant, Test } from '../../engine/abilities/abilities';
import { receive } from '../../engine/abilities/tokens';
import { arcsOf } from '../../engine/attack/weapons';

// What several First Edition cards share.

/** Once a round, a free action after an action, and then a stress token. */
export const stressfulFollowUp = (grant: Grant): Ability => ({
  followUps: [
    {
      grant,
      clauses: [onceARound],
      afterwards: ({ self, source }) => receive({ ship: self.id, token: 'stress', count: 1, cause: source }),
    },
  ],
});

export const firesOnlyInArc = refits(
  ({ arcs }) => arcs.includes('all'),
  (weapon, holder) => ({
    arcs: arcsOf(holder.self, holder.self.facts.arcs).filter((arc) => arc !== 'all'),
    ...thanksTo(weapon, holder),
  }),
);

export const flewClear = (test?: ManeuverTest): Test => all(fully(test), not(hitObstacle));
