import type { ReactNode } from 'react';
import { formatNumber } from '../../../shared/language';
import { chanceOfAtLeast } from '../../../shared/xwing/odds/attack-odds';
import type { TargetOdds } from '../../../shared/xwing/odds/target-odds';
import { useLanguage } from '../../ui/language';
import { ODDS_TEXT, percent } from './text';

/** Less would show as an empty row. */
const WORTH_A_ROW = 0.0005;

/** `health` is the damage that destroys. */
export function OddsChart({ odds, health }: { odds: TargetOdds; health: number }): ReactNode {
  const language = useLanguage();
  const text = ODDS_TEXT[language];
  const highest = Math.max(...odds.distribution);
  const rows = odds.distribution.filter((_, damage) => chanceOfAtLeast(odds, damage) >= WORTH_A_ROW);
  return (
    <>
      <dl className="headline">
        <div>
          <dt>{text.expected}</dt>
          <dd>{formatNumber(language, odds.expected, 2)}</dd>
        </div>
        <div>
          <dt>{text.destroyChance}</dt>
          <dd className="deadly">{percent(language, odds.destroys)}</dd>
        </div>
      </dl>
      <table className="distribution">
        <thead>
          <tr>
            <th>{text.damage}</th>
            <td />
            <th>{text.exactly}</th>
            <th>{text.atLeast}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((chance, damage) => (
            <tr key={damage} className={damage >= health ? 'deadly' : undefined}>
              <th scope="row">{damage}</th>
              <td className="bar">
                <span style={{ width: `${(100 * chance) / highest}%` }} />
              </td>
              <td>{percent(language, chance)}</td>
              <td>{percent(language, chanceOfAtLeast(odds, damage))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
