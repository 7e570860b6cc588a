import * as z from 'zod';
import { sum } from '../../numbers';
import type { CardFacts, ShipFacts, UpgradeFacts, WeaponFacts } from '../game/setup';
import { STATS, type ActionId, type Seat } from '../game/vocabulary';
import { pilotId, upgradeId, type Faction } from './cards/entries';

/** The text of xwing-data's three files, which are JSON. */
export interface CardFiles {
  readonly ships: string;
  readonly pilots: string;
  readonly upgrades: string;
}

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

const FACTIONS: Partial<Record<string, Faction>> = {
  'Rebel Alliance': 'rebel',
  Resistance: 'rebel',
  'Galactic Empire': 'imperial',
  'First Order': 'imperial',
  'Scum and Villainy': 'scum',
};

const statsSchema = z.object({ attack: z.int().default(0), agility: z.int(), hull: z.int(), shields: z.int() });
const cardSchema = z.object({ xws: z.string(), name: z.string(), text: z.string().default('') });
/** One pilot prints a question mark for each, and can only come into play by another card. */
const numberOrNot = z.union([z.number(), z.string()]);

const shipSchema = statsSchema.extend({
  xws: z.string(),
  name: z.string(),
  size: z.enum(['small', 'large', 'huge']),
  actions: z.array(z.string()),
  firing_arcs: z.array(z.string()).default([]),
  dial: z.array(z.string()).default([]),
});

const pilotSchema = cardSchema.extend({
  ship: z.string(),
  faction: z.string(),
  skill: numberOrNot,
  points: numberOrNot,
  slots: z.array(z.string()),
  ship_override: statsSchema.optional(),
});

const upgradeSchema = cardSchema.extend({
  slot: z.string(),
  points: z.number(),
  attack: z.int().optional(),
  range: z.string().optional(),
  energy: z.number().optional(),
  grants: z.array(z.object({ type: z.string(), name: z.string(), value: z.int().optional() })).default([]),
});

const plainText = (html: string): string =>
  html
    .replace(/<br\s*\/?>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const actionsOf = (names: readonly string[]): ActionId[] => names.flatMap((name) => ACTIONS_BY_NAME[name] ?? []);

/** Secondary weapons all word their costs alike. */
function weaponOf({ attack, range, energy }: z.infer<typeof upgradeSchema>, text: string): WeaponFacts | null {
  if (attack === undefined || range === undefined || energy !== undefined || !text.startsWith('Attack')) return null;
  const [minRange, maxRange = minRange] = range.split('-').map(Number);
  const requirement = /^Attack \((target lock|focus)\)/i.exec(text)?.[1].toLowerCase();
  return {
    dice: attack,
    minRange,
    maxRange,
    turret: text.includes('outside your firing arc'),
    requires: requirement === undefined ? null : requirement === 'focus' ? 'focus' : 'lock',
    spends: /spend (your target lock|1 focus token)/i.test(text),
    discards: /discard this card/i.test(text),
  };
}

function upgradeOf(entry: z.infer<typeof upgradeSchema>): UpgradeFacts {
  const { xws, name, slot, points, grants } = entry;
  const text = plainText(entry.text);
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
    weapon: weaponOf(entry, text),
  };
}

const entriesOf = <Entry>(schema: z.ZodType<Entry>, json: string): Entry[] => z.array(schema).parse(JSON.parse(json));

/** The pilots of small and large ships, and every upgrade. A card with two sides counts by its first. */
export function parseCatalogue(files: CardFiles): Catalogue {
  const ships = entriesOf(shipSchema.partial({ agility: true, hull: true, shields: true }), files.ships);
  const pilots = entriesOf(pilotSchema, files.pilots).flatMap((entry): PilotCard[] => {
    const { xws, name, skill, points, slots } = entry;
    const ship = ships.find((each) => each.name === entry.ship);
    const faction = FACTIONS[entry.faction];
    if (!ship || !faction || ship.size === 'huge' || typeof skill === 'string' || typeof points === 'string') return [];
    return [
      {
        card: { id: pilotId(faction, ship.xws, xws), name, text: plainText(entry.text) },
        faction,
        subfaction: entry.faction,
        type: { id: ship.xws, name: ship.name },
        size: ship.size,
        stats: { skill, ...statsSchema.parse(entry.ship_override ?? ship) },
        cost: points,
        arcs: ['front', ...ship.firing_arcs.flatMap((arc) => ARCS_BY_NAME[arc] ?? [])],
        actions: actionsOf(ship.actions),
        dial: ship.dial,
        slots,
      },
    ];
  });
  const upgrades = entriesOf(upgradeSchema, files.upgrades).map(upgradeOf);
  return {
    pilots: new Map(pilots.map((card) => [card.card.id, card])),
    upgrades: new Map(
      upgrades
        .filter(({ id }, index) => upgrades.findIndex((each) => each.id === id) === index)
        .map((card) => [card.id, card]),
    ),
  };
}

export function shipFacts(pilot: PilotCard, upgrades: readonly UpgradeFacts[], seat: Seat, number: number): ShipFacts {
  const { card, type, size, stats, arcs, actions, dial } = pilot;
  const cost = pilot.cost + sum(upgrades.map((upgrade) => upgrade.cost));
  return { id: `ship${number}`, seat, number, pilot: card, type, size, stats, cost, arcs, actions, dial, upgrades };
}
