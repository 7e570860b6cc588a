import type { OpenGame } from '../../../shared/protocol/messages';
import type { GameState } from '../../../shared/xwing/engine/core/state';
import type { TargetOdds } from '../../../shared/xwing/odds/target-odds';
import type { DialAdvice } from '../../../shared/xwing/players/advice/advise';
import { query } from '../../host/host';
import { useReckoning } from '../odds/use-reckoning';
import type { Moves } from './moves';

export interface Foresight {
  /** By the id of the option. */
  readonly odds: Partial<Record<string, TargetOdds>> | undefined;
  readonly advice: DialAdvice | undefined;
}

/** The odds of the attacks on offer, and advice for the ship whose dial is open behind the curtain. */
export function useForesight(game: OpenGame, moves: Moves | null): Foresight {
  const read = (): Promise<GameState | undefined> => query({ name: 'read-position' });
  const odds = useReckoning(game.prompt?.kind === 'target' ? String(game.revision) : null, async (reckoner) => {
    const position = await read();
    return position && reckoner.targetOdds(position);
  });
  const ship = game.options.assistance === 'full' && moves?.ship.planning ? moves.ship.id : null;
  const friends = game.ships.map(({ id, planning }) => (id === ship ? null : planning?.dial));
  const advice = useReckoning(ship && JSON.stringify([game.revision, ship, friends]), async (reckoner) => {
    const position = await read();
    return position && ship !== null ? reckoner.advise(position, ship) : null;
  });
  return { odds: odds.current ? odds.value : undefined, advice: advice.current ? advice.value : undefined };
}
