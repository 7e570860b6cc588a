import type { ReactNode } from 'react';
import './ui.css';

interface Props {
  readonly label: string;
  readonly onClick: () => void;
  readonly icon?: ReactNode;
  /** The label is then only the tooltip, and what a screen reader says. */
  readonly iconOnly?: boolean;
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly primary?: boolean;
  readonly quiet?: boolean;
  readonly grow?: boolean;
  /** Each click of a quick series counts. */
  readonly repeats?: boolean;
}

export function Button({
  label,
  onClick,
  icon,
  iconOnly,
  shortcut,
  pressed,
  disabled,
  primary,
  quiet,
  grow,
  repeats,
}: Props): ReactNode {
  const classes = ['button', iconOnly && 'icon-only', primary && 'primary', quiet && 'quiet', grow && 'grow'];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(' ')}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      title={shortcut ? `${label} (${shortcut})` : iconOnly ? label : undefined}
      data-repeats={repeats}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon}
      {!iconOnly && <span>{label}</span>}
      {!iconOnly && shortcut && <kbd data-glyph={shortcut} />}
    </button>
  );
}
