import type { Catalogue, PilotEntry } from '../catalogue';
import type { BarAction, PrintedArc, UpgradeFacts, WeaponFacts } from '../game/setup';
import { STATS, type ActionId } from '../game/vocabulary';
import { mainFaction, rangeOf, type CardData, type UpgradeEntry } from './card-data';
import { pilotId, upgradeId } from './cards/entries';

const ACTIONS_BY_NAME: Partial<Record<string, ActionId>> = {
  Focus: 'focus',
  Evade: 'evade',
  'Target Lock': 'lock',
  'Barrel Roll': 'barrelRoll',
  Boost: 'boost',
  Cloak: 'cloak',
  SLAM: 'slam',
  Reinforce: 'reinforce',
  Coordinate: 'coordinate',
  Reload: 'reload',
  Jam: 'jam',
  'Rotate Arc': 'rotate',
};

const ARCS_BY_NAME: Partial<Record<string, PrintedArc>> = {
  'Auxiliary Rear': 'rear',
  'Auxiliary 180': 'fullFront',
  Bullseye: 'bullseye',
  Mobile: 'mobile',
  Turret: 'all',
};

const actionsOf = (names: readonly string[]): BarAction[] =>
  names.flatMap((name) => ACTIONS_BY_NAME[name] ?? []).map((id) => ({ id, difficulty: 'white', links: [] }));

/** Secondary weapons all word their costs alike. */
function weaponOf({ attack, range, energy, text }: UpgradeEntry): WeaponFacts | null {
  if (attack === undefined || range === undefined || energy !== undefined || !text.startsWith('Attack')) return null;
  const requirement = /^Attack \((target lock|focus)\)/i.exec(text)?.[1].toLowerCase();
  return {
    dice: attack,
    ...rangeOf(range),
    arc: text.includes('outside your firing arc') ? 'all' : 'front',
    rangeBonus: false,
    requires: requirement === undefined ? [] : [requirement === 'focus' ? 'focus' : 'lock'],
    charges: 0,
    spends: /spend (your target lock|1 focus token)/i.test(text),
    discards: /discard this card/i.test(text),
  };
}

function upgradeOf(entry: UpgradeEntry): UpgradeFacts {
  const { xws, name, text, slot, points, grants } = entry;
  const granted = (type: string): typeof grants => grants.filter((grant) => grant.type === type);
  const stats = STATS.flatMap((stat) =>
    granted('stats').flatMap((grant): [string, number][] => (grant.name === stat ? [[stat, grant.value ?? 0]] : [])),
  );
  return {
    id: upgradeId(xws),
    name,
    text,
    slot,
    cost: points,
    stats: Object.fromEntries(stats),
    actions: actionsOf(granted('action').map((grant) => grant.name)),
    weapon: weaponOf(entry),
  };
}

/** The pilots of small and large ships, and every upgrade. A card with two sides counts by its first. */
export function catalogueOf(data: CardData): Catalogue {
  const pilots = data.pilots.flatMap((entry): PilotEntry[] => {
    const { xws, name, text, ship, skill, points } = entry;
    const faction = mainFaction(entry.faction);
    if (ship.size === 'huge' || skill === null || points === null) return [];
    const { attack, agility, hull, shields } = entry.ship_override ?? ship;
    const arcs: PrintedArc[] = ['front', ...ship.firing_arcs.flatMap((arc) => ARCS_BY_NAME[arc] ?? [])];
    return [
      {
        pilot: { id: pilotId(faction, ship.xws, xws), name, text },
        subfaction: entry.faction,
        type: { id: ship.xws, name: ship.name },
        size: ship.size,
        stats: { skill, attack, agility, hull, shields },
        cost: points,
        arcs,
        // A turret measures between the closest points, even when the target is in the printed arc.
        primaries: [{ arcs: arcs.includes('all') ? ['all'] : arcs.filter((arc) => arc !== 'bullseye'), dice: attack }],
        actions: actionsOf(ship.actions),
        dial: ship.dial,
      },
    ];
  });
  const upgrades = data.upgrades.map(upgradeOf);
  return {
    pilots: new Map(pilots.map((entry) => [entry.pilot.id, entry])),
    upgrades: new Map(
      upgrades
        .filter(({ id }, index) => upgrades.findIndex((each) => each.id === id) === index)
        .map((card) => [card.id, card]),
    ),
  };
}
