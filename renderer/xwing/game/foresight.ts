import type { OpenGame } from '../../../shared/protocol/messages';
import type { TargetOdds } from '../../../shared/xwing/odds/target-odds';
import type { DialAdvice } from '../../../shared/xwing/players/advice/advise';
import type { Moves } from './moves';

export interface Foresight {
  /** By the id of the option. */
  readonly odds: Partial<Record<string, TargetOdds>> | undefined;
  readonly advice: DialAdvice | undefined;
  /** A guided game has this in place of advice: the printed code of a good maneuver. */
  readonly suggestion?: string;
}

/** Each key changes when its answer would, and is null while nothing is asked. Advice is for the `ship` whose dial is open. */
export function questionsOf(
  game: OpenGame,
  moves: Moves | null,
): { oddsKey: string | null; adviceKey: string | null; suggestionKey: string | null; ship: string | null } {
  const ship = game.options.assistance === 'full' && moves?.ship.planning ? moves.ship.id : null;
  const friends = game.ships.map(({ id, planning }) => (id === ship ? null : planning?.dial));
  const dialKey = ship && JSON.stringify([game.revision, ship, friends]);
  return {
    oddsKey: game.prompt?.kind === 'target' ? String(game.revision) : null,
    adviceKey: game.guided ? null : dialKey,
    suggestionKey: game.guided ? dialKey : null,
    ship,
  };
}
