import * as z from 'zod';
import { ARCS } from '../../geometry/arcs';
import { BASE_SIZES } from '../../geometry/base';
import { parseManeuver } from '../../geometry/dial';
import { matSchema } from '../../geometry/schemas';
import { ACTIONS, idSchema, seatSchema, STATS } from './vocabulary';

// A game keeps the facts of its cards, so that it opens the same after the card data has changed.

const cardSchema = z.object({
  /** `pilot/<faction>/<ship>/<pilot>`, `upgrade/<upgrade>` or `damage/<card>`, in XWS ids. */
  id: idSchema,
  name: z.string(),
  text: z.string(),
});

const weaponSchema = z.object({
  dice: z.int(),
  minRange: z.int(),
  maxRange: z.int(),
  turret: z.boolean(),
  requires: z.enum(['lock', 'focus']).nullable(),
  /** Whether firing uses up what it requires, and the card. */
  spends: z.boolean(),
  discards: z.boolean(),
});

const upgradeSchema = cardSchema.extend({
  slot: z.string(),
  cost: z.number(),
  stats: z.partialRecord(z.enum(STATS), z.int()),
  actions: z.array(z.enum(ACTIONS)).readonly(),
  weapon: weaponSchema.nullable(),
});

export const maneuverCodeSchema = z.string().refine((code) => parseManeuver(code) !== null);

const shipFactsSchema = z.object({
  id: idSchema,
  seat: seatSchema,
  /** For its ID tokens. */
  number: z.int(),
  pilot: cardSchema,
  type: z.object({ id: idSchema, name: z.string() }),
  size: z.enum(BASE_SIZES),
  stats: z.record(z.enum(STATS), z.int()),
  /** With its upgrades. */
  cost: z.number(),
  arcs: z.array(z.enum([...ARCS, 'mobile'])).readonly(),
  actions: z.array(z.enum(ACTIONS)).readonly(),
  dial: z.array(maneuverCodeSchema).readonly(),
  upgrades: z.array(upgradeSchema).readonly(),
});

/** What the players agree on, and may change as they go. */
export const optionsSchema = z.object({
  /** Real dice are entered die by die, or as the final result. */
  dice: z.enum(['virtual', 'each', 'final']),
  damageCards: z.enum(['virtual', 'real']),
  dials: z.enum(['real', 'app']),
  assistance: z.enum(['full', 'tournament']),
  roundLimit: z.int().min(1).max(999).nullable(),
  minutes: z.int().min(1).max(999).nullable(),
});

export const RULE_SET_IDS = ['first', 'first-intro'] as const;

export const playerNameSchema = z.string().max(40);

export const setupSchema = z.object({
  rules: z.enum(RULE_SET_IDS),
  seed: z.int(),
  mat: matSchema,
  /** With two damage decks, each player draws from their own. */
  decks: z.literal([1, 2]),
  options: optionsSchema,
  /** An empty name stands for the faction's. */
  players: z.array(z.object({ name: playerNameSchema, faction: idSchema })).length(2),
  ships: z.array(shipFactsSchema).readonly(),
});

export type CardFacts = z.infer<typeof cardSchema>;
export type WeaponFacts = z.infer<typeof weaponSchema>;
export type UpgradeFacts = z.infer<typeof upgradeSchema>;
export type ShipFacts = z.infer<typeof shipFactsSchema>;
export type Options = z.infer<typeof optionsSchema>;
export type Setup = z.infer<typeof setupSchema>;
