import * as z from 'zod';
import { cached } from '../../../cached';
import { ARCS } from '../../../geometry/arcs';
import { BASE_SIZES } from '../../../geometry/base';
import { parseManeuver } from '../../../geometry/dial';
import { matSchema } from '../../../geometry/schemas';
import { sum } from '../../../numbers';
import { ACTION_DIFFICULTIES, ACTIONS, idSchema, SCENARIO_IDS, seatSchema, STATS } from '../core/vocabulary';

// A game keeps the facts of its cards, so that it opens the same after the card data has changed.

const chargesSchema = z.object({
  value: z.int(),
  /** Each End phase. */
  recovers: z.int(),
  /** Not even a reload brings one back. */
  final: z.boolean().optional(),
});

const wordsSchema = z.object({ name: z.string(), text: z.string() });

const plainCardSchema = wordsSchema.extend({
  /** `pilot/<faction>/<ship>/<pilot>`, `upgrade/<upgrade>` or `damage/<card>`, in XWS ids; or `second/<kind>/<id>`. */
  id: idSchema,
  german: wordsSchema.partial().optional(),
  charges: chargesSchema.optional(),
  force: chargesSchema.optional(),
});

const cardSchema = plainCardSchema.extend({
  /** Those that it can assign. */
  conditions: z.array(plainCardSchema).readonly().optional(),
});

/** A mobile arc is wherever the turret indicator points. */
export const arcSchema = z.enum([...ARCS, 'mobile', 'doubleMobile']);

const weaponSchema = z.object({
  dice: z.int(),
  minRange: z.int(),
  maxRange: z.int(),
  arc: arcSchema,
  rangeBonus: z.boolean(),
  /** Any one of them will do. */
  requires: z.array(z.enum(['lock', 'focus', 'calculate'])).readonly(),
  /** Whether firing uses up what it requires, and the card; and how many charges. */
  spends: z.boolean(),
  discards: z.boolean(),
  charges: z.int(),
});

const actionSchema = z.object({ id: z.enum(ACTIONS), difficulty: z.enum(ACTION_DIFFICULTIES) });
const barSchema = z.array(actionSchema.extend({ links: z.array(actionSchema).readonly() })).readonly();

const upgradeSchema = cardSchema.extend({
  slot: z.string(),
  /** The names of a card with two sides. Its values and actions are those of the first. */
  sides: z.array(z.string()).length(2).readonly().optional(),
  /** In squad points. */
  cost: z.number(),
  stats: z.partialRecord(z.enum(STATS), z.int()),
  actions: barSchema,
  weapon: weaponSchema.nullable(),
});

export const maneuverCodeSchema = z.string().refine((code) => parseManeuver(code) !== null);

export const shipFactsSchema = z.object({
  id: idSchema,
  seat: seatSchema,
  /** For its ID tokens. */
  number: z.int(),
  pilot: cardSchema,
  shipAbility: cardSchema.optional(),
  /** A remote is no ship: it has no dial and takes no turn, but can be attacked and locked like one. */
  remote: z.literal(true).optional(),
  /** The card that places a remote. */
  placedBy: idSchema.optional(),
  /** Whether its pilot is unique, or limited. */
  limited: z.literal(true).optional(),
  type: z.object({ id: idSchema, name: z.string(), german: z.string().optional() }),
  size: z.enum(BASE_SIZES),
  stats: z.record(z.enum(STATS), z.int()),
  /** With its upgrades. */
  cost: z.number(),
  /** All that are printed on it, or that its upgrades bring. */
  arcs: z.array(arcSchema).readonly(),
  primaries: z.array(z.object({ arcs: z.array(arcSchema).readonly(), dice: z.int() })).readonly(),
  actions: barSchema,
  dial: z.array(maneuverCodeSchema).readonly(),
  upgrades: z.array(upgradeSchema).readonly(),
  /** Such as `tie`; in First Edition its subfaction, such as `resistance`. */
  keywords: z.array(idSchema).readonly().optional(),
  /** Other pilots whose abilities it has taken on. */
  borrowed: z.array(cardSchema).readonly().optional(),
  /** Upgrades that one of its cards can equip during the game. */
  stock: z.array(upgradeSchema).readonly().optional(),
});

/** What the players agree on, and may change as they go. */
export const optionsSchema = z.object({
  /** Without one, it is the full referee. A change counts from the next Planning phase on. */
  mode: z.enum(['assist', 'referee']).optional(),
  /** Real dice are entered die by die, or as the final result. */
  dice: z.enum(['virtual', 'each', 'final']),
  damageCards: z.enum(['virtual', 'real']),
  dials: z.enum(['real', 'app']),
  /** How much is measured before it is declared. */
  assistance: z.enum(['full', 'tournament']),
  roundLimit: z.int().min(1).max(999).nullable(),
  minutes: z.int().min(1).max(999).nullable(),
  hidesClock: z.boolean().optional(),
  /** Time is called up to three minutes early or late, and nobody knows when. */
  randomEnd: z.boolean().optional(),
  /** A lead with this many ends a scenario. */
  victoryPoints: z.int().min(1).max(9999).nullable().optional(),
});

export const RULE_SET_IDS = ['first-intro', 'second-intro', 'first', 'xwa', 'legacy', 'second'] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

/** What a rule set's sources leave open, and players therefore agree on. */
export const agreementsSchema = z.object({
  /** When the points that a squad leaves unspent go to the opponent. */
  deficit: z.enum(['atStart', 'whenWipedOut', 'never']),
  halfPoints: z.enum(['byScenario', 'always', 'never']),
  playerOrder: z.enum(['eachRound', 'once', 'bid']),
  /** What settles equal scores at the limit. */
  tie: z.enum(['draw', 'finalSalvo']),
  /** What a gas cloud that obstructs an attack gives the defender. */
  gasCover: z.enum(['die', 'dieAndEvade']),
});
export type Agreements = z.infer<typeof agreementsSchema>;

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const MOST_NAME_LETTERS = 40;

export const playerSchema = z.object({
  /** An empty name stands for the faction's. */
  name: z.string().max(MOST_NAME_LETTERS),
  faction: idSchema,
  /** The computer plays this seat. */
  computer: z.enum(LEVELS).optional(),
  /** The stored or ready-made squad that was played, for its record. */
  squadId: z.string().max(300).optional(),
  squadName: z.string().max(100).optional(),
});

export const setupSchema = z.object({
  rules: z.enum(RULE_SET_IDS),
  scenario: z.enum(SCENARIO_IDS).optional(),
  /** What a squad leaves of this is its deficit. */
  squadLimit: z.int().min(1).max(9999).optional(),
  agreements: agreementsSchema.partial().optional(),
  seed: z.int(),
  mat: matSchema,
  /** With two damage decks, each player draws from their own. */
  decks: z.literal([1, 2]),
  /** The seats that draw from the original core set's deck. With one deck, the first seat's counts. */
  originalDeck: z.array(seatSchema).max(2).readonly().optional(),
  options: optionsSchema,
  players: z.array(playerSchema).length(2),
  ships: z.array(shipFactsSchema).readonly(),
});

export type CardFacts = z.infer<typeof cardSchema>;
export type PrintedArc = z.infer<typeof arcSchema>;
export type BarAction = z.infer<typeof barSchema>[number];
export type WeaponFacts = z.infer<typeof weaponSchema>;
export type UpgradeFacts = z.infer<typeof upgradeSchema>;
export type ShipFacts = z.infer<typeof shipFactsSchema>;
export type Options = z.infer<typeof optionsSchema>;
export type Setup = z.infer<typeof setupSchema>;

export const FORCE = 'force';

export interface ChargePool extends z.infer<typeof chargesSchema> {
  /** `force`, or the key of its card's ability. */
  readonly key: string;
  readonly card: string | null;
}

const pools = new WeakMap<ShipFacts, readonly ChargePool[]>();

/** A ship's Force is one pool: its cards add to its size, but only the best one's recovery counts. */
export const poolsOf = (facts: ShipFacts): readonly ChargePool[] => cached(pools, facts, () => findPools(facts));

function findPools({ pilot, upgrades }: ShipFacts): ChargePool[] {
  const cards = [pilot, ...upgrades];
  const force = cards.flatMap((card) => card.force ?? []);
  const recovers = Math.max(...force.map((each) => each.recovers));
  return [
    ...(force.length > 0 ? [{ key: FORCE, card: null, value: sum(force.map(({ value }) => value)), recovers }] : []),
    ...cards.flatMap(({ id, charges }, at) =>
      charges ? [{ ...charges, key: at === 0 ? 'pilot' : `upgrade${at - 1}`, card: id }] : [],
    ),
  ];
}

export const cardsOf = ({ pilot, borrowed = [], shipAbility, upgrades }: ShipFacts): CardFacts[] => [
  pilot,
  ...borrowed,
  ...(shipAbility ? [shipAbility] : []),
  ...upgrades,
];
