import type { Referee } from '../game/referee';
import { endGame } from '../game/round';
import { isWrecked } from '../game/stats';
import { SEATS, term } from '../game/vocabulary';

export function checkVictory(game: Referee, moment: 'betweenTurns' | 'endOfRound'): void {
  const { ships, score, round, lastRound, options } = game.state;
  // A wreck that is still on the table has a simultaneous attack to make.
  if (game.flying.some((ship) => isWrecked(game, ship))) return;
  const left = SEATS.filter((seat) =>
    ships.some((ship) => ship.seat === seat && (ship.status === 'flying' || ship.status === 'reserve')),
  );
  if (left.length < SEATS.length)
    return endGame(game, left.at(0) ?? null, term(left.length ? 'wipedOut' : 'bothWipedOut'));
  const outOfTime = lastRound !== null && round >= lastRound;
  if (moment === 'endOfRound' && (outOfTime || round >= (options.roundLimit ?? Infinity)))
    endGame(
      game,
      score[0] === score[1] ? null : score[0] > score[1] ? 0 : 1,
      term(outOfTime ? 'timeLimit' : 'roundLimit'),
    );
}
