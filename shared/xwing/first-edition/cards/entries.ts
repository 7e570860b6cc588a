import type { Ability } from '../../game/abilities';
import type { Entry } from '../../game/card-parts';

export type Faction = 'rebel' | 'imperial' | 'scum';

export const pilotId = (faction: Faction, ship: string, name: string): string => `pilot/${faction}/${ship}/${name}`;
export const upgradeId = (name: string): string => `upgrade/${name}`;

export const pilot = (faction: Faction, ship: string, name: string, ability: Ability): Entry => [
  pilotId(faction, ship, name),
  ability,
];

export const upgrade = (name: string, ability: Ability): Entry => [upgradeId(name), ability];
