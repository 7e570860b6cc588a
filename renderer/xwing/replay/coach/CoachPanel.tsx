import type { ReactNode } from 'react';
import type { Seat } from '../../../../shared/xwing/engine/core/vocabulary';
import type { Names } from '../../../../shared/xwing/engine/text/names';
import type { Lesson } from '../../../../shared/xwing/players/coach';
import { COACH_TEXT } from './text';

interface Props {
  /** Undefined while they are being worked out. */
  readonly lessons: readonly Lesson[] | undefined;
  readonly shown: readonly Lesson[];
  readonly onShow: (lesson: Lesson) => void;
  readonly names: Names;
  readonly seats: readonly Seat[];
}

export function CoachPanel({ lessons, shown, onShow, names, seats }: Props): ReactNode {
  const text = COACH_TEXT[names.language];
  const nameOf = ({ code }: Lesson['flown']): string => names.word({ maneuver: code.slice(0, 2) });
  return (
    <section className="coach" aria-label={text.title} aria-busy={!lessons} tabIndex={0}>
      <p className="muted small">{lessons ? text.how : text.thinking}</p>
      {(lessons ? seats : []).map((seat) => {
        const own = lessons?.filter((lesson) => lesson.seat === seat) ?? [];
        return (
          <div key={seat} className="stack">
            <h2 className={`seat-${seat}`}>{names.seat(seat)}</h2>
            {own.length === 0 && <p className="muted small">{text.nothing}</p>}
            {own.map((lesson) => (
              <button
                key={`${lesson.round} ${lesson.ship}`}
                type="button"
                className="button lesson"
                aria-pressed={shown.includes(lesson)}
                onClick={() => onShow(lesson)}
              >
                <b>{`${text.round(lesson.round)}: ${names.ship(lesson.ship)}`}</b>
                <span className="small">{text.instead(nameOf(lesson.better), nameOf(lesson.flown))}</span>
                <span className="small">{text.reasons[lesson.reason]}</span>
              </button>
            ))}
          </div>
        );
      })}
    </section>
  );
}
