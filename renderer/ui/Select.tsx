import type { ReactNode } from 'react';
import { groupBy } from '../../shared/numbers';

interface Props<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly nameOf: (option: Option) => string;
  readonly groupOf?: (option: Option) => string | undefined;
  readonly onChoose: (option: Option) => unknown;
  readonly grow?: boolean;
}

/** One of many. */
export function Select<Option>({ label, options, value, nameOf, groupOf, onChoose, grow }: Props<Option>): ReactNode {
  const groups = groupBy([...options.entries()], ([, option]) => groupOf?.(option));
  return (
    <select
      className={grow ? 'grow' : undefined}
      aria-label={label}
      value={options.indexOf(value)}
      onChange={({ target }) => void onChoose(options[Number(target.value)])}
    >
      {[...groups].map(([group, members]) => {
        const listed = members.map(([at, option]) => (
          <option key={at} value={at}>
            {nameOf(option)}
          </option>
        ));
        return group === undefined ? (
          listed
        ) : (
          <optgroup key={group} label={group}>
            {listed}
          </optgroup>
        );
      })}
    </select>
  );
}
