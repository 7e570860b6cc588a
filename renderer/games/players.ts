import { recordsOf, type Tally } from '../../shared/journal/records';
import type { Language } from '../../shared/language';
import { isOfCardGame } from '../../shared/protocol/game-kind';
import { opponentOf, SEATS, type Seat } from '../../shared/xwing/engine/core/vocabulary';
import { factionName } from '../../shared/xwing/engine/text/seats';
import { playerKey, type GameSummary } from '../../shared/xwing/replay/summary';
import { kindOf, namesIn, type AnySummary } from './describe';
import { GAMES_TEXT } from './text';

interface Named {
  readonly key: string | undefined;
  readonly brought: string;
}

/** Of an X-Wing game. One who gave no name has no record. */
export const playersOf = (game: AnySummary, language: Language): Named[] =>
  isOfCardGame(game)
    ? []
    : game.players.map((player, seat) => ({ key: playerKey(player), brought: namesIn(game, language)[seat] }));

const byItself = (name: string): Named => ({ key: name, brought: name });

const BREAKDOWNS = {
  opponent(game: GameSummary, seat: Seat, language: Language): Named {
    const other = playersOf(game, language)[opponentOf(seat)];
    return other.key === undefined ? byItself(GAMES_TEXT[language].unnamed) : other;
  },
  faction: ({ players }: GameSummary, seat: Seat, language: Language): Named =>
    byItself(factionName(players[seat].faction, language)),
  scenario: (game: GameSummary, _: Seat, language: Language): Named => byItself(kindOf(game, language)),
};

/** One player's record, told in each of three ways. */
export const breakdownsOf = (
  games: readonly AnySummary[],
  player: string,
  language: Language,
): { by: keyof typeof BREAKDOWNS; tallies: (Named & Tally)[] }[] =>
  (['opponent', 'faction', 'scenario'] as const).map((by) => ({
    by,
    tallies: recordsOf(
      games.flatMap((game) => (isOfCardGame(game) ? [] : [game])),
      (game) =>
        SEATS.map((seat) =>
          playerKey(game.players[seat]) === player
            ? BREAKDOWNS[by](game, seat, language)
            : { key: undefined, brought: '' },
        ),
    ),
  }));
