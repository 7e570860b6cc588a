import { whole, type Entry } from '../../effects';
import type { Ability } from '../../engine/abilities/abilities';

export type Faction = 'rebel' | 'imperial' | 'scum';

export const pilotId = (faction: Faction, ship: string, name: string): string => `pilot/${faction}/${ship}/${name}`;
export const upgradeId = (name: string): string => `upgrade/${name}`;
export const conditionId = (name: string): string => `condition/${name}`;

/** `who` is `<ship>/<pilot>`. */
const pilotOf =
  (faction: Faction) =>
  (who: string, ...parts: Ability[]): Entry => [`pilot/${faction}/${who}`, whole(...parts)];

export const rebel = pilotOf('rebel');
export const imperial = pilotOf('imperial');
export const scum = pilotOf('scum');

/** With no parts, all that it does is printed on it: values, actions and slots. */
export const upgrade = (name: string, ...parts: Ability[]): Entry => [upgradeId(name), whole(...parts)];

export const condition = (name: string, ...parts: Ability[]): Entry => [conditionId(name), whole(...parts)];
