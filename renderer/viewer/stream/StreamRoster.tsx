import type { ReactNode } from 'react';
import { isOnTable } from '../../../shared/xwing/engine/core/state';
import { term, type Seat } from '../../../shared/xwing/engine/core/vocabulary';
import type { Names } from '../../../shared/xwing/engine/text/names';
import type { SceneShip } from '../../../shared/xwing/replay/scene';
import { Condition, isListed } from '../../xwing/game/Condition';
import { ShipBadge } from '../../xwing/game/ShipBadge';
import { ShipIcon } from '../../xwing/ships/ShipIcon';
import type { SourceProps } from './source';

function Outfit({ ship: { id, facts, discarded }, names }: { ship: SceneShip; names: Names }): ReactNode {
  const { name, german } = facts.type;
  return (
    <span className="outfit muted">
      {names.language === 'de' ? (german ?? name) : name}
      {facts.upgrades.map((_, place) => (
        <span key={place} className={discarded.includes(place) ? 'discarded' : undefined}>
          {names.upgrade(id, place)}
        </span>
      ))}
    </span>
  );
}

export function StreamRoster({ game, names, seat }: SourceProps & { seat: Seat }): ReactNode {
  const { scene, active } = game.step;
  const ships = scene.ships.filter((ship) => ship.seat === seat && isListed(ship));
  return (
    <section className={`roster seat-${seat}`} aria-label={names.seat(seat)} data-ships={ships.length}>
      <h2 className="row">
        <span className="ship-name">{names.seat(seat)}</span>
        <span>{scene.score[seat]}</span>
      </h2>
      <ul>
        {ships.map((ship) => (
          <li
            key={ship.id}
            className={`ship-card${ship.id === active ? ' active' : ''}${isOnTable(ship) ? '' : ' absent'}`}
          >
            <div className="summary">
              <ShipBadge ship={ship} />
              <span className="row">
                <ShipIcon type={ship.facts.type} />
                <b className="ship-name">{names.ship(ship.id)}</b>
              </span>
              <span className="skill" title={names.word(term('skill'))}>
                {game.initiatives[ship.id]}
              </span>
              {isOnTable(ship) || scene.round === 0 ? <Outfit ship={ship} names={names} /> : null}
              <Condition ship={ship} scene={scene} names={names} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
