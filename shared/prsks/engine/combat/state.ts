import * as z from 'zod';
import {
  COLUMNS,
  indexSchema,
  letterSchema,
  ROLES,
  VALUES,
  type ByRole,
  type FireValue,
  type Role,
  type Seat,
  type Theatre,
  type Value,
} from '../../vocabulary';

export const COMBAT_STEPS = ['line-up', 'stealth', 'fire', 'retreat', 'over'] as const;
export const COMBAT_ROUNDS = 3;

/** `stealth` is a share of the stealth difference. */
export const modifierSchema = z.object({
  value: z.enum(VALUES),
  change: z.int(),
  cause: z.enum(['escort', 'stealth', 'effect']),
});

export type Modifier = Readonly<z.infer<typeof modifierSchema>>;

/** How one of a lead card's letters became a number. */
export const readingSchema = z.object({
  of: z.enum(ROLES),
  piece: indexSchema,
  value: z.enum(VALUES),
  printed: letterSchema,
  /** It differs from the printed letter where modifiers shift letters. */
  row: letterSchema,
  column: z.enum(COLUMNS),
  number: z.int(),
  modifiers: z.array(modifierSchema).readonly(),
  shifted: z.boolean(),
  total: z.int(),
});

export type Reading = Readonly<z.infer<typeof readingSchema>>;

/** One player's half of a pairing. */
export interface Formation {
  readonly lead: number;
  readonly escorts: readonly { readonly piece: number; readonly gives: FireValue }[];
  /** Besides those of the escorts. */
  readonly modifiers: readonly Modifier[];
  readonly readings: Readonly<Partial<Record<Value, Reading>>>;
  readonly fate: 'destroyed' | 'through' | null;
}

/** A half is null until the pairing has been answered. */
export interface Pairing extends ByRole<Formation | null> {
  readonly settled: readonly ('stealth' | 'fire')[];
}

export interface Combat {
  readonly theatre: Theatre;
  readonly seats: ByRole<Seat>;
  /** The cards that are still in it. */
  readonly fighters: ByRole<readonly number[]>;
  readonly mostPairings: number | null;
  readonly round: number;
  readonly step: (typeof COMBAT_STEPS)[number];
  /** Who places, uses an effect or decides on a retreat next. */
  readonly turn: Role;
  readonly pairings: readonly Pairing[];
  /** The pairing for which action cards are being drawn. */
  readonly current: number | null;
  readonly through: readonly number[];
  readonly retreated: Role | null;
}

export const isFighting = ({ fighters }: Combat, piece: number): boolean =>
  fighters.attacker.includes(piece) || fighters.defender.includes(piece);

/** Both halves, while both leads are still in the combat. */
export function halvesOf(combat: Combat, pairing: number): ByRole<Formation> | null {
  const { attacker, defender } = combat.pairings[pairing];
  return attacker && defender && isFighting(combat, attacker.lead) && isFighting(combat, defender.lead)
    ? { attacker, defender }
    : null;
}
