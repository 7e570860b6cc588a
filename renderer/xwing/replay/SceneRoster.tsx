import type { ReactNode } from 'react';
import { isOnTable } from '../../../shared/xwing/engine/core/state';
import type { Seat } from '../../../shared/xwing/engine/core/vocabulary';
import type { Names } from '../../../shared/xwing/engine/text/names';
import type { Step } from '../../../shared/xwing/replay/steps';
import { Condition, isListed } from '../game/Condition';
import { ShipBadge } from '../game/ShipBadge';

interface Props {
  readonly step: Step;
  readonly seat: Seat;
  readonly names: Names;
  readonly selected: string | null;
  readonly onSelect: (ship: string | null) => void;
}

/** One side's score and ships. */
export function SceneRoster({ step: { scene, active }, seat, names, selected, onSelect }: Props): ReactNode {
  return (
    <section>
      <h2 className={`row seat-${seat}`}>
        <span className="ship-name">{names.seat(seat)}</span>
        <span>{scene.score[seat]}</span>
      </h2>
      <ul>
        {scene.ships
          .filter((ship) => ship.seat === seat && isListed(ship))
          .map((ship) => (
            <li
              key={ship.id}
              className={`ship-card${ship.id === active ? ' active' : ''}${isOnTable(ship) ? '' : ' absent'}`}
              aria-label={names.ship(ship.id)}
            >
              <button
                type="button"
                className="summary"
                aria-pressed={ship.id === selected}
                onClick={() => onSelect(ship.id === selected ? null : ship.id)}
              >
                <ShipBadge ship={ship} />
                <span className="ship-name" title={names.ship(ship.id)}>
                  {names.ship(ship.id)}
                </span>
                <Condition ship={ship} scene={scene} names={names} />
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}
