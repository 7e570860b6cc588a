import type { Ability } from '../../game/abilities';

export type Faction = 'rebel' | 'imperial' | 'scum';

export type Entry = readonly [id: string, ability: Ability];

export const pilotId = (faction: Faction, ship: string, name: string): string => `pilot/${faction}/${ship}/${name}`;
export const upgradeId = (name: string): string => `upgrade/${name}`;

export const pilot = (faction: Faction, ship: string, name: string, ability: Ability): Entry => [
  pilotId(faction, ship, name),
  ability,
];

export const upgrade = (name: string, ability: Ability): Entry => [upgradeId(name), ability];
