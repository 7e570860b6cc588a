import { useEffect, useEffectEvent, useRef } from 'react';
import { useHost } from '../../../host/host';
import { playSound } from '../../../ui/sounds';
import { speak } from '../../../ui/speech';
import { speaksUsually } from '../computer/turn';
import type { GameContext } from '../context';
import { spokenOf, type Call } from './call';

/** A call that is gone again sooner is not worth a word. */
const SETTLE_MS = 250;

/** Lets players keep their eyes on the table: a sound for each move that is seen, another for a look, and the call spoken. */
export function useAnnouncements({ game, feed, names }: GameContext, call: Call): void {
  const { sounds = true, speech = speaksUsually(game) } = useHost(({ view }) => view?.settings) ?? {};
  const spoken = spokenOf(call, names);
  const seen = game.log.findLast(({ origin }) => origin === 'camera');
  const [lastSeen, seenAt] = [JSON.stringify(seen?.events), seen?.index];
  const heard = useRef({ spoken, lastSeen, seenAt });
  const sound = useEffectEvent(() => {
    const before = heard.current;
    heard.current = { spoken, lastSeen, seenAt };
    if (!feed || !sounds) return;
    if (call.urgent && before.spoken !== spoken) playSound('look');
    else if (before.lastSeen !== lastSeen && (seenAt ?? 0) >= (before.seenAt ?? 0)) playSound('seen');
  });
  useEffect(() => sound(), [spoken, lastSeen, seenAt]);
  useEffect(() => {
    if (!speech) return undefined;
    const timer = setTimeout(() => speak(spoken, names.language), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [spoken, speech, names.language]);
  useEffect(() => () => speak('', names.language), [speech, names.language]);
}
