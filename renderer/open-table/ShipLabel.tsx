import type { ReactNode } from 'react';
import type { TableShip } from '../../shared/xwing/open-table/state';
import type { ShipType } from '../../shared/xwing/ship-types';
import { useLanguage } from '../app/language';
import { shipIconClass, shipName, shipTypeOf } from './ship-types';
import { TABLE_TEXT } from './text';

export function ShipIcon({ type }: { type: ShipType }): ReactNode {
  return <i className={`ship-icon xwing-miniatures-ship ${shipIconClass(type)}`} aria-hidden />;
}

export function ShipNumber({ ship }: { ship: TableShip }): ReactNode {
  return <b className="ship-number">{ship.number}</b>;
}

export function ShipName({ ship }: { ship: TableShip }): ReactNode {
  const language = useLanguage();
  const type = shipTypeOf(ship.type);
  return <span className="ship-name">{type ? shipName(type, language) : TABLE_TEXT[language].unnamed[ship.size]}</span>;
}
