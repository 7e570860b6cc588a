import shipsJson from 'xwing-data/data/ships.js?raw';
import type { Language } from '../../../shared/language';
import { GERMAN_SHIP_NAMES } from '../../../shared/xwing/first-edition/ship-names';
import { parseShipTypes, type ShipType } from '../../../shared/xwing/open-table/ship-types';

export const SHIP_TYPES = parseShipTypes(shipsJson);

export const shipName = (
  { id, name, german }: Pick<ShipType, 'id' | 'name'> & { german?: string },
  language: Language,
): string => (language === 'de' ? (german ?? GERMAN_SHIP_NAMES[id]) : null) ?? name;
