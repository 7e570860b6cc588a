import { placeMarkers } from './markers';
import { scenarioAction, type Scenario } from './scenario';

/** Scramble the Transmissions: a point for each satellite that carries a player's marker. */
export const SCRAMBLE: Scenario = {
  setUp: placeMarkers('satellite', ['opposite'], false),
  standing: {
    scramble: {
      action: scenarioAction(
        ({ self }, { owner }) => owner !== self.seat,
        ({ self }) => ({ owner: self.seat }),
      ),
    },
  },
  reach: 1,
  countsShips: false,
  points: ({ owner }) => (owner === null ? [] : [{ seat: owner, why: 'scrambled' }]),
};
