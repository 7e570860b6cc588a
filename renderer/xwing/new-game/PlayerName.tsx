import type { ReactNode } from 'react';
import { MOST_NAME_LETTERS } from '../../../shared/xwing/engine/setup/setup';

interface Props {
  readonly label: string;
  readonly name: string;
  readonly onName: (name: string) => void;
}

/** The id of the list of names to suggest. */
export const KNOWN_PLAYERS = 'known-players';

export const PlayerName = ({ label, name, onName }: Props): ReactNode => (
  <input
    type="text"
    aria-label={label}
    placeholder={label}
    maxLength={MOST_NAME_LETTERS}
    list={KNOWN_PLAYERS}
    value={name}
    onChange={({ target }) => onName(target.value)}
  />
);
