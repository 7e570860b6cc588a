import { ChevronRight } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { ANSWER_KEYS, useKeysBefore } from './answer-keys';
import { useText } from './language';
import { useShortcuts } from './shortcuts';
import { APP_TEXT } from './text';
import './referee.css';

export interface Answer {
  readonly key: string;
  readonly label: string;
  readonly picture?: ReactNode;
  readonly detail?: string;
  readonly more?: ReactNode;
  /** Why it is not open. */
  readonly blocked?: string;
  readonly unfolds?: boolean;
  /** The primary answer is the usual way on, so the space bar may give it. */
  readonly look?: 'primary' | 'quiet';
  readonly act: () => unknown;
}

interface Props {
  readonly answers: readonly Answer[];
  readonly columns?: number;
  readonly keyless?: boolean;
  readonly onPoint?: (key: string | null) => void;
}

/** Large buttons, of which the open ones have the keys 1 to 9. */
export function AnswerList({ answers, columns = 1, keyless, onPoint }: Props): ReactNode {
  const { spaceBar } = useText(APP_TEXT);
  const list = useRef<HTMLDivElement>(null);
  const open = keyless ? [] : answers.filter(({ blocked, look }) => blocked === undefined && look !== 'primary');
  const before = useKeysBefore(list, open.length);
  const numbered = open.slice(0, Math.max(0, ANSWER_KEYS - before));
  const usual = answers.find((answer) => answer.look === 'primary' && answer.blocked === undefined);
  useShortcuts({
    ...Object.fromEntries(numbered.map(({ act }, index) => [before + index + 1, () => void act()])),
    ' ': usual && (() => void usual.act()),
  });
  return (
    <div ref={list} className={`answers columns-${columns}${keyless ? ' small' : ''}`}>
      {answers.map((answer) => {
        const { key, label, picture, detail, more, blocked, unfolds, act } = answer;
        const shortcut =
          answer === usual ? spaceBar : numbered.includes(answer) && before + numbered.indexOf(answer) + 1;
        const point = (): void => onPoint?.(key);
        const leave = (): void => onPoint?.(null);
        return (
          <button
            key={key}
            type="button"
            className={`answer ${answer.look ?? ''}`}
            disabled={blocked !== undefined}
            onClick={() => void act()}
            onPointerEnter={point}
            onPointerLeave={leave}
            onFocus={point}
            onBlur={leave}
          >
            {picture}
            <span className="grow">
              <span className="label">{label}</span>{' '}
              {(blocked ?? detail) && <span className="small detail">{blocked ?? detail}</span>} {more}
            </span>
            {unfolds && <ChevronRight />}
            {shortcut !== false && <kbd aria-hidden>{shortcut}</kbd>}
          </button>
        );
      })}
    </div>
  );
}
