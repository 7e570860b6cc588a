import type { Language } from '../../shared/language';
import { plainly } from '../../shared/plain-text';
import { isOfCardGame } from '../../shared/protocol/game-kind';
import type { CardGameSummary } from '../../shared/prsks/replay/summary';
import { playerName } from '../../shared/prsks/text/names';
import { SEATS } from '../../shared/xwing/engine/core/vocabulary';
import { seatNames } from '../../shared/xwing/engine/text/seats';
import { squadKey, type GameSummary } from '../../shared/xwing/replay/summary';
import { RULE_SETS } from '../../shared/xwing/rule-sets';
import { SCENARIO_NAMES } from '../../shared/xwing/second-edition/scenarios/text';
import { PLAYER_COLOURS } from '../prsks/board/palette';
import { BOARD_TEXT } from '../prsks/board/text';
import { SEAT_COLOURS } from '../table/palette';

type Seated = Pick<GameSummary, 'players'> | Pick<CardGameSummary, 'players'>;

const hasFactions = (game: Seated): game is Pick<GameSummary, 'players'> => 'faction' in game.players[0];

/** A player with no name goes by faction, or else by seat. */
export const namesIn = (game: Seated, language: Language): string[] =>
  hasFactions(game)
    ? seatNames(game.players, language)
    : game.players.map((_, seat) => playerName(game, seat, language));

export const titleOf = (game: Seated, language: Language): string => namesIn(game, language).join(' – ');

export type AnySummary = GameSummary | CardGameSummary;

export function kindOf(game: AnySummary, language: Language): string {
  if (isOfCardGame(game)) return BOARD_TEXT[language].game;
  const { name, short } = RULE_SETS[game.rules];
  return game.scenario ? `${SCENARIO_NAMES[language][game.scenario]} (${short})` : name[language];
}

/** The squad or deck of one player. */
interface Side {
  readonly key: string | undefined;
  readonly colour: string;
  readonly brought: string;
  readonly detail?: string;
}

/** A squad with no name goes by its pilots. */
export const sidesOf = (game: AnySummary, language: Language): Side[] =>
  isOfCardGame(game)
    ? game.players.map(({ deckId, deckName = '' }, seat) => ({
        key: deckId,
        colour: PLAYER_COLOURS[seat],
        brought: deckName,
      }))
    : SEATS.map((seat) => {
        const [{ squadName = '' }, detail] = [game.players[seat], game.pilots[seat][language]];
        return { key: squadKey(game, seat), colour: SEAT_COLOURS[seat], brought: squadName || detail, detail };
      });

export function searchTextOf(game: AnySummary, language: Language): string {
  const rules = isOfCardGame(game) ? '' : RULE_SETS[game.rules].name[language];
  const sides = sidesOf(game, language).flatMap(({ brought, detail }) => [brought, detail]);
  return plainly(
    [titleOf(game, language), kindOf(game, language), game.startedAt?.slice(0, 10), rules, ...sides].join(),
  );
}
