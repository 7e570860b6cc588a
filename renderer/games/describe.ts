import type { Language } from '../../shared/language';
import { plainly } from '../../shared/plain-text';
import { Names } from '../../shared/xwing/game/text/names';
import { SEATS, type Seat } from '../../shared/xwing/game/vocabulary';
import type { GameSummary } from '../../shared/xwing/replay/summary';
import { SCENARIO_TEXT } from '../../shared/xwing/scenarios/text';
import { NEW_GAME_TEXT } from '../new-game/text';

export const playerNames = ({ players }: Pick<GameSummary, 'players'>, language: Language): Names =>
  new Names({ players, renames: {}, obstacles: [], devices: [], ships: [] }, language);

export const titleOf = (game: Pick<GameSummary, 'players'>, language: Language): string =>
  SEATS.map((seat) => playerNames(game, language).seat(seat)).join(' – ');

export const kindOf = ({ rules, scenario }: GameSummary, language: Language): string =>
  scenario ? SCENARIO_TEXT[language][scenario].name : NEW_GAME_TEXT[language].ruleSets[rules];

/** A squad with no name goes by its pilots. */
export function squadOf(game: GameSummary, seat: Seat, language: Language): string {
  const { squadName = '' } = game.players[seat];
  return squadName === '' ? game.pilots[seat][language] : squadName;
}

export function searchTextOf(game: GameSummary, language: Language): string {
  const sides = SEATS.flatMap((seat) => [game.players[seat].squadName, game.pilots[seat][language]]);
  const edition = NEW_GAME_TEXT[language].ruleSets[game.rules];
  return plainly(
    [titleOf(game, language), kindOf(game, language), edition, game.startedAt?.slice(0, 10), ...sides].join(),
  );
}
