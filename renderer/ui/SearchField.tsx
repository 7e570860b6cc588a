import type { ComponentProps, ReactNode } from 'react';

interface Props extends Pick<ComponentProps<'input'>, 'autoFocus' | 'onKeyDown'> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function SearchField({ label, onChange, ...rest }: Props): ReactNode {
  return (
    <input
      className="grow"
      type="search"
      aria-label={label}
      placeholder={label}
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}
