import * as z from 'zod';
import { FIRE_VALUES, indexSchema, ROLES, seatSchema, THEATRES } from '../../vocabulary';
import { COMBAT_STEPS, modifierSchema, readingSchema } from './state';

const role = z.enum(ROLES);
const pairing = indexSchema;
const pieces = z.array(indexSchema).readonly();

export const placementSchema = z.object({ piece: indexSchema, pairing, as: z.enum(['lead', ...FIRE_VALUES]) });

/** An escort is placed as what it adds to. A lead in a pairing that is not there yet opens it. */
export type Placement = Readonly<z.infer<typeof placementSchema>>;

export const combatEventSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('combat-began'),
    theatre: z.enum(THEATRES),
    seats: z.object({ attacker: seatSchema, defender: seatSchema }),
    fighters: z.object({ attacker: pieces, defender: pieces }),
    mostPairings: z.int().nullable(),
  }),
  z.object({ kind: z.literal('combat-round-began'), round: z.int() }),
  z.object({ kind: z.literal('combat-step-began'), step: z.enum(COMBAT_STEPS) }),
  placementSchema.extend({ kind: z.literal('placed'), role }),
  /** It is the other player's turn to place, to use an effect, or to decide on a retreat. */
  z.object({ kind: z.literal('yielded'), role }),
  z.object({
    kind: z.literal('modified'),
    by: role,
    pairing,
    of: role,
    modifiers: z.array(modifierSchema).readonly(),
  }),
  z.object({ kind: z.literal('pairing-chosen'), pairing }),
  z.object({ kind: z.literal('read'), by: role, pairing, readings: z.array(readingSchema).readonly() }),
  z.object({ kind: z.literal('broke-through'), pairing, piece: indexSchema }),
  z.object({
    kind: z.literal('pairing-settled'),
    pairing,
    step: z.enum(['stealth', 'fire']),
    destroyed: z.array(role).readonly(),
  }),
  z.object({ kind: z.literal('retreated'), role }),
]);

export type CombatEvent = Readonly<z.infer<typeof combatEventSchema>>;
