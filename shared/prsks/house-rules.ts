import * as z from 'zod';
import { MOST_COUNT, nameSchema } from './cards/card';
import { SIDES } from './vocabulary';

export const MOST_REQUIREMENTS = 6;
export const MOST_GROUND_LIMIT = 9;

/** So many cards with that name or mark, on that side. */
const requirementSchema = z.object({ count: z.int().min(1).max(MOST_COUNT), name: nameSchema, side: z.enum(SIDES) });
export type Requirement = Readonly<z.infer<typeof requirementSchema>>;

/** What the basic rules leave open, and the table may change. */
export const houseRulesSchema = z.object({
  victory: z.array(requirementSchema).min(1).max(MOST_REQUIREMENTS).readonly(),
  /** Otherwise the players go on with later phases, and enter their points by hand. */
  phaseChangeEnds: z.boolean(),
  /** `location` is the number of the target's location cards. */
  groundLimit: z.union([z.enum(['location', 'none']), z.int().min(1).max(MOST_GROUND_LIMIT)]),
  modifiers: z.enum(['number', 'letter']),
  checkRange: z.boolean(),
  checkCapacity: z.boolean(),
  checkPremises: z.boolean(),
  checkColours: z.boolean(),
  checkUnique: z.boolean(),
  clockwise: z.boolean(),
  /** Whether a stealthier defender shares out the difference too. A game that does not say was begun with this on. */
  defenderBonus: z.boolean().optional(),
});

export type HouseRules = Readonly<z.infer<typeof houseRulesSchema>>;

export const DEFAULT_HOUSE_RULES: HouseRules = {
  victory: [
    { count: 4, name: 'Terra', side: 'pro' },
    { count: 1, name: 'Kaulquappe', side: 'pro' },
  ],
  phaseChangeEnds: true,
  groundLimit: 'location',
  modifiers: 'number',
  checkRange: true,
  checkCapacity: true,
  checkPremises: true,
  checkColours: true,
  checkUnique: true,
  clockwise: true,
  defenderBonus: false,
};

export const hasDefenderBonus = ({ defenderBonus = true }: HouseRules): boolean => defenderBonus;
