import { isWrecked } from '../engine/abilities/stats';
import type { Referee } from '../engine/core/referee';
import { endAtLimit, endGame, seatsWith } from '../engine/core/scoring';
import { SEATS, term } from '../engine/core/vocabulary';

export function checkVictory(game: Referee, moment: 'betweenTurns' | 'endOfRound'): void {
  // A wreck that is still on the table has a simultaneous attack to make.
  if (game.flying.some((ship) => isWrecked(game, ship))) return;
  const left = seatsWith(game.state, ({ status }) => status === 'flying' || status === 'reserve');
  if (left.length < SEATS.length) endGame(game, left.at(0) ?? null, term(left.length ? 'wipedOut' : 'bothWipedOut'));
  else if (moment === 'endOfRound') endAtLimit(game);
}
