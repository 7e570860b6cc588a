import type { OpenGame } from '../../../shared/protocol/messages';
import type { GameState } from '../../../shared/xwing/engine/core/state';
import { query } from '../../host/host';
import { useReckoning } from '../odds/use-reckoning';
import { questionsOf, type Foresight } from './foresight';
import type { Moves } from './moves';

const ifCurrent = <Value>({ value, current }: { value: Value; current: boolean }): Value | undefined =>
  current ? value : undefined;

/** The odds of the attacks on offer, and advice for the ship whose dial is open behind the curtain. */
export function useForesight(game: OpenGame, moves: Moves | null): Foresight {
  const read = (): Promise<GameState | undefined> => query({ name: 'read-position' });
  const { oddsKey, adviceKey, suggestionKey, ship } = questionsOf(game, moves);
  const odds = useReckoning(oddsKey, async (reckoner) => {
    const position = await read();
    return position && reckoner.targetOdds(position);
  });
  const advice = useReckoning(adviceKey, async (reckoner) => {
    const position = await read();
    return position && ship !== null ? reckoner.advise(position, ship) : null;
  });
  const suggestion = useReckoning(suggestionKey, async (reckoner) => {
    const position = await read();
    return position && ship !== null ? reckoner.suggestDial(position, ship) : null;
  });
  return { odds: ifCurrent(odds), advice: ifCurrent(advice), suggestion: ifCurrent(suggestion) };
}
