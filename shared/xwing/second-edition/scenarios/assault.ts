import { sum } from '../../../numbers';
import { SEATS } from '../../engine/core/vocabulary';
import { placeMarkers } from './markers';
import type { Scenario } from './scenario';

/** Assault at the Satellite Array: a point for each satellite with more of a player's ships at it. */
export const ASSAULT: Scenario = {
  setUp: placeMarkers('satellite', ['own', 'opposite']),
  reach: 1,
  countsShips: true,
  points(_, near) {
    const [first, second] = SEATS.map((seat) =>
      sum(near.map((ship) => (ship.seat !== seat ? 0 : ship.size === 'small' ? 1 : 2))),
    );
    return first === second ? [] : [{ seat: first > second ? 0 : 1, why: 'controls' }];
  },
};
