import { sum } from '../../numbers';
import type { CardFacts, ShipFacts, UpgradeFacts, WeaponFacts } from '../game/setup';
import { STATS, type ActionId, type Seat } from '../game/vocabulary';
import { mainFaction, rangeOf, type CardData, type UpgradeEntry } from './card-data';
import { pilotId, upgradeId, type Faction } from './cards/entries';

export interface PilotCard extends Pick<ShipFacts, 'type' | 'size' | 'stats' | 'cost' | 'arcs' | 'actions' | 'dial'> {
  readonly card: CardFacts;
  readonly faction: Faction;
  /** Such as `Resistance`. */
  readonly subfaction: string;
  readonly slots: readonly string[];
}

export interface Catalogue {
  readonly pilots: ReadonlyMap<string, PilotCard>;
  readonly upgrades: ReadonlyMap<string, UpgradeFacts>;
}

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

const ARCS_BY_NAME: Partial<Record<string, ShipFacts['arcs'][number]>> = {
  'Auxiliary Rear': 'rear',
  'Auxiliary 180': 'fullFront',
  Bullseye: 'bullseye',
  Mobile: 'mobile',
  Turret: 'all',
};

const actionsOf = (names: readonly string[]): ActionId[] => names.flatMap((name) => ACTIONS_BY_NAME[name] ?? []);

/** Secondary weapons all word their costs alike. */
function weaponOf({ attack, range, energy, text }: UpgradeEntry): WeaponFacts | null {
  if (attack === undefined || range === undefined || energy !== undefined || !text.startsWith('Attack')) return null;
  const requirement = /^Attack \((target lock|focus)\)/i.exec(text)?.[1].toLowerCase();
  return {
    dice: attack,
    ...rangeOf(range),
    turret: text.includes('outside your firing arc'),
    requires: requirement === undefined ? null : requirement === 'focus' ? 'focus' : 'lock',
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
  const pilots = data.pilots.flatMap((entry): PilotCard[] => {
    const { xws, name, text, ship, skill, points, slots } = entry;
    const faction = mainFaction(entry.faction);
    if (ship.size === 'huge' || skill === null || points === null) return [];
    const { attack, agility, hull, shields } = entry.ship_override ?? ship;
    return [
      {
        card: { id: pilotId(faction, ship.xws, xws), name, text },
        faction,
        subfaction: entry.faction,
        type: { id: ship.xws, name: ship.name },
        size: ship.size,
        stats: { skill, attack, agility, hull, shields },
        cost: points,
        arcs: ['front', ...ship.firing_arcs.flatMap((arc) => ARCS_BY_NAME[arc] ?? [])],
        actions: actionsOf(ship.actions),
        dial: ship.dial,
        slots,
      },
    ];
  });
  const upgrades = data.upgrades.map(upgradeOf);
  return {
    pilots: new Map(pilots.map((card) => [card.card.id, card])),
    upgrades: new Map(
      upgrades
        .filter(({ id }, index) => upgrades.findIndex((each) => each.id === id) === index)
        .map((card) => [card.id, card]),
    ),
  };
}

export function shipFacts(
  pilot: PilotCard,
  upgrades: readonly UpgradeFacts[],
  seat: Seat,
  number: number,
  discounted?: number,
): ShipFacts {
  const { card, type, size, stats, arcs, actions, dial } = pilot;
  const cost = discounted ?? pilot.cost + sum(upgrades.map((upgrade) => upgrade.cost));
  return { id: `ship${number}`, seat, number, pilot: card, type, size, stats, cost, arcs, actions, dial, upgrades };
}
