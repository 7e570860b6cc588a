import type { ReactNode } from 'react';
import { formatNumber } from '../../../shared/language';
import { useLanguage } from '../../ui/language';
import { describeTarget } from './describe-target';
import { ShipName, ShipNumber } from './ShipLabel';
import { TABLE_TEXT } from './text';
import { select } from './ui-state';
import type { Focus } from './use-situation';

export function TargetList({ focus: { targets, option } }: { focus: Focus }): ReactNode {
  const language = useLanguage();
  const text = TABLE_TEXT[language];
  return (
    <>
      <h3>{option ? text.targetsFromThere : text.targets}</h3>
      {targets.length === 0 && <p className="muted">{text.noTargets}</p>}
      <ul className="ship-list" aria-label={text.targets}>
        {targets.map((target) => {
          const { range, distance, facts, margins, doubt, canShoot } = describeTarget(target, language);
          return (
            <li key={target.ship.id}>
              <button
                type="button"
                className={`ship-row target${canShoot ? ' shootable' : ''}`}
                onClick={() => select(target.ship.id)}
              >
                <ShipNumber ship={target.ship} />
                <ShipName ship={target.ship} />
                <strong>{range}</strong>
                <span className="facts small">{facts}</span>
                <span className="muted small">{formatNumber(language, distance)} mm</span>
                {margins && <span className="doubt muted small">{margins}</span>}
                {doubt && <span className="doubt caution small">{doubt}</span>}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
