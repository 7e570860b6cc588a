import { groupBy } from '../numbers';

/** What a player brought to a game. With no key it has no record. */
interface Brought {
  readonly key: string | undefined;
}

export interface Tally {
  readonly key: string;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

/** Over the finished games, the most played squad or deck first. Each is shown as in the first game given. */
export function recordsOf<Game extends { readonly result: { winner: number | null } | null }, Side extends Brought>(
  games: readonly Game[],
  sidesOf: (game: Game) => readonly Side[],
): (Side & Tally)[] {
  const played = games.flatMap((game) => {
    const { result } = game;
    return result ? sidesOf(game).map((side, seat) => ({ side, seat, winner: result.winner })) : [];
  });
  return [...groupBy(played, ({ side }) => side.key)]
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([key, all]) => {
      const wins = all.filter(({ seat, winner }) => winner === seat).length;
      const draws = all.filter(({ winner }) => winner === null).length;
      return key === undefined ? [] : [{ ...all[0].side, key, wins, draws, losses: all.length - wins - draws }];
    });
}
