import { useState, type ReactNode } from 'react';
import { recordsOf } from '../../shared/journal/records';
import { Choice } from '../ui/Choice';
import { useLanguage } from '../ui/language';
import { sidesOf, type AnySummary } from './describe';
import { breakdownsOf, playersOf } from './players';
import { RecordTable } from './RecordTable';
import { GAMES_TEXT } from './text';

interface Props {
  readonly games: readonly AnySummary[];
  /** The squad, deck or player whose games alone are listed. */
  readonly chosen: string | null;
  readonly onChoose: (key: string | null) => void;
}

const KINDS = ['squads', 'players'] as const;

export function Records({ games, chosen, onChoose }: Props): ReactNode {
  const language = useLanguage();
  const text = GAMES_TEXT[language];
  const [kind, setKind] = useState<(typeof KINDS)[number]>('squads');
  const records = recordsOf(games, (game) => (kind === 'squads' ? sidesOf : playersOf)(game, language));
  const player = kind === 'players' ? chosen : null;
  const show = (other: typeof kind): void => {
    setKind(other);
    onChoose(null);
  };
  return (
    <aside className="records">
      <Choice label={text.record} options={KINDS} value={kind} nameOf={(each) => text.kinds[each]} onChoose={show} />
      <RecordTable
        title={text.records[kind]}
        records={records.filter(({ key }) => (player ?? key) === key)}
        chosen={chosen}
        onChoose={onChoose}
      />
      {player !== null &&
        breakdownsOf(games, player, language).map(({ by, tallies }) => (
          <RecordTable key={by} title={text.breakdowns[by]} records={tallies} />
        ))}
      {records.length === 0 && <p className="muted small">{text.noRecords[kind]}</p>}
    </aside>
  );
}
