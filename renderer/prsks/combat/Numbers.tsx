import { useState, type ReactNode } from 'react';
import { times } from '../../../shared/numbers';
import { MOST_COUNT } from '../../../shared/prsks/cards/card';
import { COLUMN_TEXT } from '../../../shared/prsks/text/readings';
import { useDigitsAsDigits } from '../../ui/answer-keys';
import { useShortcuts } from '../../ui/shortcuts';
import { useShown } from '../board/context';
import { Question, type Asking } from './Question';
import { COMBAT_TEXT } from './text';

const DIGITS = times(9, (at) => at + 1);

/** What a real action card shows. The digit keys fill one cell after the other. */
export function Numbers({ prompt: { seat, purpose, cells }, play }: Asking<'numbers'>): ReactNode {
  const { names } = useShown();
  const text = COMBAT_TEXT[names.language];
  const [entered, setEntered] = useState<readonly number[]>(cells.map(() => 0));
  const enter = (cell: number, number: number): void => {
    const numbers = entered.with(cell, number);
    setEntered(numbers);
    if (!numbers.includes(0)) play({ kind: 'enter-numbers', numbers });
  };
  const next = Math.max(0, entered.indexOf(0));
  useDigitsAsDigits();
  useShortcuts(Object.fromEntries(DIGITS.map((digit) => [digit, () => enter(next, digit)])));
  return (
    <Question seat={seat} title={text.drawActionCard} hint={purpose === 'start' && text.whoStarts}>
      {cells.map(({ row, column, gives }, at) => {
        const label = text.cell(row, COLUMN_TEXT[names.language][column]);
        return (
          <div key={at} className={`cell ${column}${at === next ? ' next' : ''}`} role="group" aria-label={label}>
            <p>
              <b>{label}</b>{' '}
              <span className="muted small">{gives && `${names.piece(gives.piece)}: ${names.terms[gives.value]}`}</span>
            </p>
            {DIGITS.map((digit) => (
              <button
                key={digit}
                type="button"
                className="button"
                aria-pressed={entered[at] === digit}
                onClick={() => enter(at, digit)}
              >
                {digit}
              </button>
            ))}
            <input
              type="number"
              min={1}
              max={MOST_COUNT}
              required
              placeholder="10+"
              title={text.higher}
              aria-label={text.higher}
              onKeyDown={({ key, currentTarget }) =>
                key === 'Enter' && currentTarget.reportValidity() && enter(at, currentTarget.valueAsNumber)
              }
            />
          </div>
        );
      })}
    </Question>
  );
}
