import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { LogEntry } from '../../../shared/xwing/engine/core/view';
import { logLines } from '../../../shared/xwing/engine/text/log';
import { useText } from '../../ui/language';
import { APP_TEXT } from '../../ui/text';
import { useGame } from './context';
import { LogLines } from './LogLines';

const isNudge = (events: LogEntry['events']): boolean => events.every(({ kind }) => kind === 'moved');

export function Log(): ReactNode {
  const { game, names } = useGame();
  const text = useText(APP_TEXT);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = 0;
  }, [game.revision]);
  const entries = game.log
    .map((entry) => ({ ...entry, lines: logLines(entry.events, names) }))
    .filter(({ lines }) => lines.length > 0)
    // A piece that is nudged by keys is corrected many times over.
    .filter(
      ({ correction, events, lines }, at, all) =>
        !(correction && isNudge(events) && lines[0].text === all.at(at + 1)?.lines[0].text),
    );
  // The column is reversed, which keeps the newest entry in view whatever size the prompt above has.
  return (
    <div className="log" role="log" aria-label={text.log} tabIndex={0} ref={list}>
      <div>
        {entries.map(({ index, origin, correction, lines }) => {
          const tag = correction ? 'correction' : origin === 'upkeep' ? undefined : origin;
          return <LogLines key={index} lines={lines} tag={tag} />;
        })}
      </div>
    </div>
  );
}
