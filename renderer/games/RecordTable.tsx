import type { ReactNode } from 'react';
import type { Tally } from '../../shared/journal/records';
import { useText } from '../ui/language';
import { GAMES_TEXT } from './text';

const COLUMNS = ['wins', 'losses', 'draws'] as const;
const MOST_ROWS = 50;

interface Props {
  readonly title: string;
  readonly records: readonly (Tally & { readonly brought: string; readonly detail?: string })[];
  readonly chosen?: string | null;
  readonly onChoose?: (key: string | null) => void;
}

export function RecordTable({ title, records, chosen, onChoose }: Props): ReactNode {
  const text = useText(GAMES_TEXT);
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <h3>{title}</h3>
          </th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col" className="muted small">
              {text.columns[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {records.slice(0, MOST_ROWS).map(({ key, brought, detail, ...counts }) => (
          <tr key={key}>
            <th scope="row">
              {onChoose ? (
                <button
                  type="button"
                  className="ship-name"
                  title={detail}
                  aria-pressed={key === chosen}
                  onClick={() => onChoose(key === chosen ? null : key)}
                >
                  {brought}
                </button>
              ) : (
                <p className="ship-name">{brought}</p>
              )}
            </th>
            {COLUMNS.map((column) => (
              <td key={column}>{counts[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
