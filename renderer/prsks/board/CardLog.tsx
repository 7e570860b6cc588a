import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { LogEntry } from '../../../shared/prsks/engine/view';
import { logLines } from '../../../shared/prsks/text/log';
import { APP_TEXT } from '../../ui/text';
import { useShown } from './context';
import { BOARD_TEXT } from './text';

/** In a replay it is `silent`, since a screen reader could not keep up. */
export function CardLog({ entries, silent }: { entries: readonly LogEntry[]; silent?: boolean }): ReactNode {
  const { names } = useShown();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = 0;
  }, [names.table]);
  const told = entries.map(({ manual, events }) => ({ manual, lines: logLines(events, names) }));
  return (
    <div
      className="log"
      role="log"
      aria-live={silent ? 'off' : undefined}
      aria-label={APP_TEXT[names.language].log}
      tabIndex={0}
      ref={list}
    >
      <div>
        {told.map(
          ({ manual, lines }, entry) =>
            lines.length > 0 && (
              <div key={entry} className="entry">
                {lines.map(({ text, heading }, line) => (
                  <p key={line} className={heading ? 'heading' : undefined}>
                    {manual && line === 0 && <span className="tag assumed">{BOARD_TEXT[names.language].manual}</span>}
                    {text}
                  </p>
                ))}
              </div>
            ),
        )}
      </div>
    </div>
  );
}
