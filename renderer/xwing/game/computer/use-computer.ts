import { useEffect } from 'react';
import type { OpenGame } from '../../../../shared/protocol/messages';
import { messageOf } from '../../../../shared/result';
import { ask, query, useHost } from '../../../host/host';
import { useReckoning } from '../../odds/use-reckoning';
import { setGameUi } from '../ui-state';
import { isTableBehind } from './turn';

/** Long enough to see what it has just done. */
const PAUSE_MS = 600;

/** Its opponent is asked in its place, so that a fault never ends the game. */
function giveUp(why?: unknown): undefined {
  setGameUi({ standsIn: true });
  if (why !== undefined) void ask({ name: 'log-error', text: messageOf(why).slice(0, 1000) });
  return undefined;
}

/** Has the computer answer whatever it is asked. */
export function useComputer(game: OpenGame, onRealTable: boolean): void {
  const { id, revision, computer, errand, ships, prompt } = game;
  const isLinked = useHost(({ link }) => link === 'open');
  const waits = errand !== null || (onRealTable && isTableBehind(game));
  const dials = ships.filter(({ seat, hasDial }) => seat === computer && hasDial).length;
  const key = computer === null || waits || !isLinked ? null : [id, revision, computer, dials].join();
  const { value, current } = useReckoning(key, async (reckoner) => {
    const question = await query({ name: 'read-question' });
    return question && reckoner.answer(question).catch(giveUp);
  });
  const command = current ? value : undefined;
  const isUnseen = prompt?.kind === 'plan' || prompt?.kind === 'order' || prompt?.kind === 'edge';
  useEffect(() => {
    if (!command) return undefined;
    const give = async (): Promise<void> => {
      const isTaken = await ask({ name: 'answer-for-computer', command, revision, onRealTable });
      if (!isTaken && useHost.getState().link === 'open') giveUp();
    };
    const timer = setTimeout(() => void give(), isUnseen ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [command, revision, onRealTable, isUnseen]);
}
