import type { ReactNode } from 'react';
import { recordsOf } from '../../shared/journal/records';
import { useLanguage } from '../ui/language';
import { sidesOf, type AnySummary } from './describe';
import { GAMES_TEXT } from './text';

const COLUMNS = ['wins', 'losses', 'draws'] as const;
const MOST_SQUADS = 50;

interface Props {
  readonly games: readonly AnySummary[];
  /** The squad or deck whose games alone are listed. */
  readonly chosen: string | null;
  readonly onChoose: (key: string | null) => void;
}

export function Records({ games, chosen, onChoose }: Props): ReactNode {
  const language = useLanguage();
  const text = GAMES_TEXT[language];
  const records = recordsOf(games, (game) => sidesOf(game, language)).slice(0, MOST_SQUADS);
  return (
    <aside className="records">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h3>{text.records}</h3>
            </th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" className="muted small">
                {text.columns[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {records.map(({ key, brought, detail, ...counts }) => (
            <tr key={key}>
              <th scope="row">
                <button
                  type="button"
                  className="ship-name"
                  title={detail}
                  aria-pressed={key === chosen}
                  onClick={() => onChoose(key === chosen ? null : key)}
                >
                  {brought}
                </button>
              </th>
              {COLUMNS.map((column) => (
                <td key={column}>{counts[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {records.length === 0 && <p className="muted small">{text.noRecords}</p>}
    </aside>
  );
}
