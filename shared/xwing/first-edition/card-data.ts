import * as z from 'zod';
import { MISSING_DICE } from '../cards/errata';
import type { Faction } from './cards/entries';

/** The text of xwing-data's four files, which are JSON. */
export interface CardFiles {
  readonly ships: string;
  readonly pilots: string;
  readonly upgrades: string;
  readonly conditions?: string;
}

const FACTIONS: Partial<Record<string, Faction>> = {
  'Rebel Alliance': 'rebel',
  Resistance: 'rebel',
  'Galactic Empire': 'imperial',
  'First Order': 'imperial',
  'Scum and Villainy': 'scum',
};

export const mainFaction = (subfaction: string): Faction => FACTIONS[subfaction] ?? 'scum';

const plainText = (html: string): string =>
  html
    .replace(/<br\s*\/?>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const stat = z.int().default(0);
const statsSchema = z.object({ attack: stat, agility: stat, hull: stat, shields: stat });
const cardSchema = z.object({
  xws: z.string(),
  name: z.string(),
  text: z.string().default('').transform(plainText),
  image: z.string().optional(),
  unique: z.boolean().default(false),
  /** By their names. */
  conditions: z.array(z.string()).default([]),
});
/** One pilot prints a question mark for each, and can only come into play by another card. */
const numberOrNot = z.number().nullable().catch(null);
const oneOrMany = z.union([z.string().transform((one) => [one]), z.array(z.string())]).default([]);

const shipSchema = statsSchema.extend({
  xws: z.string(),
  name: z.string(),
  size: z.enum(['small', 'large', 'huge']),
  faction: z.array(z.string()),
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
  effect: z.string().default('').transform(plainText),
  limited: z.boolean().default(false),
  squadLimited: z.int().optional(),
  faction: z.string().optional(),
  size: oneOrMany,
  ship: oneOrMany,
  grants: z.array(z.object({ type: z.string(), name: z.string(), value: z.int().optional() })).default([]),
});

export type ShipEntry = z.infer<typeof shipSchema>;
type PilotEntry = z.infer<typeof pilotSchema>;
export type UpgradeEntry = z.infer<typeof upgradeSchema>;

export interface CardData {
  readonly ships: readonly ShipEntry[];
  readonly pilots: readonly (Omit<PilotEntry, 'ship'> & { readonly ship: ShipEntry })[];
  /** A card with two sides has an entry for each. */
  readonly upgrades: readonly UpgradeEntry[];
  readonly conditions: readonly z.infer<typeof cardSchema>[];
}

const entriesOf = <Entry>(schema: z.ZodType<Entry>, json: string): Entry[] => z.array(schema).parse(JSON.parse(json));

export const parseShips = (json: string): ShipEntry[] => entriesOf(shipSchema, json);

export function parseCardData(files: CardFiles): CardData {
  const ships = parseShips(files.ships);
  const pilots = entriesOf(pilotSchema, files.pilots).flatMap((pilot) =>
    ships.filter(({ name }) => name === pilot.ship).map((ship) => ({ ...pilot, ship })),
  );
  const upgrades = entriesOf(upgradeSchema, files.upgrades).map((card) => ({
    ...card,
    attack: card.attack ?? MISSING_DICE[card.xws],
  }));
  return { ships, pilots, upgrades, conditions: entriesOf(cardSchema, files.conditions ?? '[]') };
}

export function rangeOf(range: string): { minRange: number; maxRange: number } {
  const [minRange, maxRange = minRange] = range.split('-').map(Number);
  return { minRange, maxRange };
}
