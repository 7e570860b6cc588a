import type { Arc } from '../../geometry/arcs';
import type { BaseSize, Edition } from '../../geometry/base';
import { parseManeuver, type Maneuver } from '../../geometry/dial';
import { MEASURING } from '../../geometry/editions';
import { parseShips } from '../first-edition/card-data';

export interface ShipType {
  /** The XWS id. */
  readonly id: string;
  readonly name: string;
  readonly size: BaseSize;
  readonly factions: readonly string[];
  /** The front arc first. */
  readonly arcs: readonly Arc[];
  readonly dial: readonly Maneuver[];
  readonly barrelRolls: boolean;
  readonly boosts: boolean;
}

const ARCS_BY_NAME: Partial<Record<string, Arc[]>> = {
  'Auxiliary Rear': ['rear'],
  'Auxiliary 180': ['fullFront'],
  Bullseye: ['bullseye'],
  Mobile: ['left', 'right', 'rear'],
  Turret: ['all'],
};

/** The small and large ships of xwing-data's `ships.js`, which is JSON. Huge ships move by other rules. */
export function parseShipTypes(json: string): ShipType[] {
  return parseShips(json).flatMap(({ xws, name, size, faction, actions, firing_arcs, dial }) => {
    if (size === 'huge') return [];
    const type: ShipType = {
      id: xws,
      name,
      size,
      factions: faction,
      arcs: ['front', ...firing_arcs.flatMap((arc) => ARCS_BY_NAME[arc] ?? [])],
      dial: dial.flatMap((code) => parseManeuver(code) ?? []),
      barrelRolls: actions.includes('Barrel Roll'),
      boosts: actions.includes('Boost'),
    };
    return [type];
  });
}

/** The arcs worth showing. */
export function arcsOf(type: ShipType | undefined, edition: Edition): Arc[] {
  const arcs = type?.arcs ?? ['front'];
  if (!MEASURING[edition].hasStandardArcs) return [...arcs];
  return [
    ...new Set<Arc>([...arcs.flatMap((arc): Arc[] => (arc === 'all' ? ['left', 'right', 'rear'] : [arc])), 'bullseye']),
  ];
}
