import { cached } from '../../../shared/cached';
import type { CardSet } from '../../../shared/xwing/cards/card-set';
import { shipTypesIn, type ShipType } from '../../../shared/xwing/open-table/ship-types';
import { useHost } from '../../host/host';
import { SHIP_TYPES } from '../ships/ship-types';
import { SUCCESSORS } from '../ships/successors';
import { useUsualCards } from '../squads/cards';

interface ShipTypes {
  /** The table's edition's, and then those that only the other has a dial for. */
  readonly all: readonly ShipType[];
  readonly typeOf: (id: string | null) => ShipType | undefined;
}

const isSameShip = (a: string | null, b: string): boolean =>
  a === b || SUCCESSORS[b] === a || SUCCESSORS[a ?? ''] === b;

function typesOf(own: readonly ShipType[], other: readonly ShipType[], listsOther: boolean): ShipTypes {
  const rest = other.filter(({ id }) => !own.some((type) => isSameShip(id, type.id)));
  return {
    all: listsOther ? [...own, ...rest] : own,
    typeOf: (id) => [...own, ...rest].find((type) => isSameShip(id, type.id)),
  };
}

const FIRST_ALONE = typesOf(SHIP_TYPES, [], false);
const bySet = new WeakMap<CardSet, Record<'first' | 'second', ShipTypes>>();

/** Second Edition's come from the usual card pack. A ship stays the same ship when the edition is changed. */
export function useShipTypes(): ShipTypes {
  const edition = useHost(({ view }) => view?.table.edition ?? 'first');
  const set = useUsualCards('second')?.set;
  if (!set) return FIRST_ALONE;
  return cached(bySet, set, () => {
    const second = shipTypesIn(set);
    return { first: typesOf(SHIP_TYPES, second, false), second: typesOf(second, SHIP_TYPES, true) };
  })[edition];
}
