import { appRollsForBoth } from '../engine/core/ways';
import { sum } from '../../numbers';
import { statOf } from '../engine/abilities/stats';
import { isDue, triggersOf } from '../engine/abilities/windows';
import { rollFaces } from '../engine/attack/dice';
import { essentialStep, step, type Referee, type Step } from '../engine/core/referee';
import type { Rules } from '../engine/core/rules';
import { award, endGame, leaderOf, limitReached, scoresFor, seatsWith, squadCost } from '../engine/core/scoring';
import { damageOf, isFlying, type ShipState } from '../engine/core/state';
import { opponentOf, SEATS, term, type Seat } from '../engine/core/vocabulary';
import type { Agreements } from '../engine/setup/setup';

// What ships score, and when a game is over.

export const STANDARD = { squadLimit: 20, victoryPoints: 20, roundLimit: 12 };

function scoreDeficit(game: Referee, seat: Seat): void {
  const points = (game.state.setup.squadLimit ?? STANDARD.squadLimit) - squadCost(game.state, seat);
  if (points > 0) award(game, { seat: opponentOf(seat), points, why: term('deficit'), cause: null });
}

export const scoreDeficits: Step = step('score-deficits', (game) => {
  for (const seat of SEATS) scoreDeficit(game, seat);
  return undefined;
});

export interface Halving {
  readonly rounds: (half: number) => number;
  /** Whether the points stay when the ship recovers. */
  readonly forGood: boolean;
}

/** The rest of a ship's cost follows when it leaves the table. */
export const scoringHalves =
  ({ rounds, forGood }: Halving) =>
  (game: Referee): void => {
    for (const ship of game.flying) {
      const [hull, shields] = [statOf(game, ship, 'hull'), statOf(game, ship, 'shields')];
      const halved = hull - damageOf(ship) + ship.shields <= Math.floor((hull + shields) / 2);
      const last = scoresFor(game.state, ship)
        .flatMap(({ why }) => ('term' in why ? [why.term] : []))
        .findLast((why) => why === 'halved' || why === 'recovered');
      if (halved === (last === 'halved') || (forGood && !halved)) continue;
      award(game, {
        seat: opponentOf(ship.seat),
        points: (halved ? 1 : -1) * rounds(ship.facts.cost / 2),
        why: term(halved ? 'halved' : 'recovered'),
        cause: { ship: ship.id },
      });
    }
  };

/** Each player rolls the attack dice of the best primary weapon of every ship that is left. More hits win. */
export const finalSalvo: Step = essentialStep('final-salvo', undefined, (game) => {
  const counts = SEATS.map((seat) =>
    sum(
      game.flying.map(({ facts }) =>
        facts.seat === seat ? Math.max(0, ...facts.primaries.map(({ dice }) => dice)) : 0,
      ),
    ),
  );
  const wins = (seat: Seat | null): void => endGame(game, seat, term('wonFinalSalvo'));
  if (sum(counts) === 0) {
    wins(null);
    return undefined;
  }
  if (!appRollsForBoth(game.state))
    return {
      kind: 'pick',
      seat: null,
      ship: null,
      about: [term('finalSalvo'), term('whoRolledMore')],
      options: SEATS.map((seat) => ({
        id: String(seat),
        label: [{ seat }, { count: counts[seat] }],
        take: () => wins(seat),
      })),
    };
  const [first, second] = SEATS.map((seat) => {
    const faces = rollFaces(game.random(), 'attack', counts[seat]);
    game.emit({ kind: 'rolled', ship: null, faces, cause: { seat } });
    return faces.filter((face) => face === 'hit' || face === 'crit').length;
  });
  if (first === second) game.next(finalSalvo({}));
  else wins(first > second ? 0 : 1);
  return undefined;
});

const comesBack = (game: Referee, ship: ShipState): boolean =>
  ship.status === 'reserve' && triggersOf(game, ship, 'inReserve').some(isDue);

export const victoryBy =
  ({ deficit, tie }: Agreements, bothWipedOut: 'byScore' | 'draw'): Rules['checkVictory'] =>
  (game, moment) => {
    if (moment !== 'endOfRound') return;
    game.rules.afterDamage?.(game);
    const left = seatsWith(game.state, (ship) => isFlying(ship) || comesBack(game, ship));
    for (const seat of SEATS) if (deficit === 'whenWipedOut' && !left.includes(seat)) scoreDeficit(game, seat);
    const [{ score, options }, leader, limit] = [game.state, leaderOf(game.state), limitReached(game.state)];
    if (left.length === 1) endGame(game, left[0], term('wipedOut'));
    else if (left.length === 0) endGame(game, bothWipedOut === 'draw' ? null : leader, term('bothWipedOut'));
    else if (leader !== null && score[leader] >= (options.victoryPoints ?? Infinity))
      endGame(game, leader, term('victoryPoints'));
    else if (limit && (leader !== null || tie === 'draw')) endGame(game, leader, limit);
  };
