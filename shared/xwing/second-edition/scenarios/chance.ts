import { statOf } from '../../engine/abilities/stats';
import type { Referee } from '../../engine/core/referee';
import { award, scoresFor } from '../../engine/core/scoring';
import { damageOf } from '../../engine/core/state';
import { opponentOf, SEATS, term } from '../../engine/core/vocabulary';
import { placeMarkers } from './markers';
import type { Point, Scenario } from './scenario';

/** Once for each ship. The rest of its cost follows when it leaves the table. */
function scoreHalfHealth(game: Referee): void {
  for (const ship of game.flying) {
    const [hull, shields] = [statOf(game, ship, 'hull'), statOf(game, ship, 'shields')];
    const halved = hull - damageOf(ship) + ship.shields <= Math.floor((hull + shields) / 2);
    if (halved && !scoresFor(game.state, ship).some(({ why }) => 'term' in why && why.term === 'halved'))
      award(game, {
        seat: opponentOf(ship.seat),
        points: Math.floor(ship.facts.cost / 2),
        why: term('halved'),
        cause: { ship: ship.id },
      });
  }
}

/** Chance Engagement: points for being near the one satellite, and half points for ships at half health. */
export const CHANCE: Scenario = {
  setUp: placeMarkers('satellite', []),
  reach: 2,
  countsShips: true,
  points(_, near) {
    const there = SEATS.filter((seat) => near.some((ship) => ship.seat === seat)).map((seat): Point => ({
      seat,
      why: 'contests',
    }));
    return there.length === 1 ? [...there, { ...there[0], why: 'contestsAlone' }] : there;
  },
  afterDamage: scoreHalfHealth,
};
