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

interface Played {
  readonly startedAt: string | null;
  readonly branched: boolean;
  readonly result: { readonly winner: number | null } | null;
}

/**
 * Over the finished games, the most played squad or deck first. Each is shown as in the first game given. A branch is
 * a second try and does not count, and neither does a second copy of a game.
 */
export function recordsOf<Game extends Played, Side extends Brought>(
  games: readonly Game[],
  sidesOf: (game: Game) => readonly Side[],
): (Side & Tally)[] {
  const copies = groupBy(
    games.filter(({ result, branched }) => result && !branched),
    (game) => (game.startedAt === null ? game : [game.startedAt, ...sidesOf(game).map(({ key }) => key)].join()),
  );
  const played = [...copies.values()].flatMap(([game]) => {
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
