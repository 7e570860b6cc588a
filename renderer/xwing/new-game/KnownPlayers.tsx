import { useEffect, useState, type ReactNode } from 'react';
import { groupBy } from '../../../shared/numbers';
import { playerKey } from '../../../shared/xwing/replay/summary';
import { query } from '../../host/host';
import { KNOWN_PLAYERS } from './PlayerName';

/** Whoever has played here, for the fields for names to suggest. */
export function KnownPlayers(): ReactNode {
  const [names, setNames] = useState<readonly string[]>([]);
  useEffect(() => {
    void query({ name: 'list-games' }).then((list) => {
      const players = (list?.games ?? []).flatMap(({ summary }) => (summary.ok ? summary.value.players : []));
      const named = players.filter(({ name, computer }) => name !== '' && !computer);
      setNames([...groupBy(named, playerKey).values()].map(([{ name }]) => name));
    });
  }, []);
  return (
    <datalist id={KNOWN_PLAYERS}>
      {names.map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}
