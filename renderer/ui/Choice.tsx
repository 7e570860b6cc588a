import type { ReactNode } from 'react';
import './ui.css';

interface Props<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly nameOf: (option: Option) => string;
  readonly onChoose: (option: Option) => void;
}

/** One of a few, side by side. */
export function Choice<Option extends string | number>({
  label,
  options,
  value,
  nameOf,
  onChoose,
}: Props<Option>): ReactNode {
  return (
    <div className="choice" role="group" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChoose(option)}>
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}
