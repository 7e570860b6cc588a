import * as z from 'zod';
import { cardSchema, idSchema, MOST_COUNT, MOST_LETTERS } from '../cards/card';
import { houseRulesSchema } from '../house-rules';
import { GOALS, indexSchema, ROLES, seatSchema, SIDES, VALUES } from '../vocabulary';
import { placementSchema } from './combat/events';
import { travellerSchema } from './state';

const MOST_CARDS = 200;

const seat = seatSchema;
const piece = indexSchema;
const pieces = z.array(piece).max(MOST_CARDS).readonly();
const side = z.enum(SIDES);
const amount = z.int().min(0).max(MOST_COUNT);
const change = z.int().min(-MOST_COUNT).max(MOST_COUNT);

/** A card of the hand on screen by its id, or a real one with all that it prints. */
const choiceSchema = z.union([idSchema, cardSchema]);
export type CardChoice = z.infer<typeof choiceSchema>;

/** Where a card is put into play. A location card, an event and a status are played to a `side`. */
const spotSchema = z.discriminatedUnion('at', [
  z.object({ at: z.enum(['side', 'depot']), seat, side }),
  z.object({ at: z.literal('location'), location: indexSchema }),
  z.object({ at: z.literal('holder'), holder: piece }),
]);

export type Spot = Readonly<z.infer<typeof spotSchema>>;

/** The owner's piles. A card is shuffled into the `deck`, or laid on its `top`. */
export const AWAY = ['hand', 'discard', 'deck', 'top', 'removed'] as const;
const destinationSchema = z.union([spotSchema, z.enum(AWAY)]);
export type Destination = z.infer<typeof destinationSchema>;

const flightSchema = z.object({
  from: indexSchema,
  to: indexSchema,
  party: z.array(travellerSchema).max(MOST_CARDS).readonly(),
  /** The players have confirmed that the target is within range. */
  inReach: z.boolean(),
});

export type Flight = Readonly<z.infer<typeof flightSchema>>;

const playSchema = z.discriminatedUnion('kind', [
  /** Keeps the hand, ends a step, declines an offer, or lets the other player use an effect. */
  z.object({ kind: z.literal('pass') }),
  z.object({ kind: z.literal('redraw'), seat }),
  /** One number for each cell that the prompt names. */
  z.object({ kind: z.literal('enter-numbers'), numbers: z.array(amount.min(1)).max(2).readonly() }),
  z.object({ kind: z.literal('enter-goal'), goal: z.enum(GOALS) }),
  z.object({ kind: z.literal('change-phase') }),
  z.object({ kind: z.literal('reactivate'), pieces }),
  flightSchema.extend({ kind: z.literal('fly') }),
  /** A real card that is put face down is not named. */
  z.object({ kind: z.literal('sacrifice-for-hand'), side, card: idSchema.optional() }),
  z.object({ kind: z.literal('sacrifice-for-piece'), piece }),
  z.object({ kind: z.literal('use-initiative') }),
  /** Names a target, reduces a card, or discards one that is over a cap. */
  z.object({ kind: z.literal('choose'), piece }),
  placementSchema.extend({ kind: z.literal('place') }),
  z.object({ kind: z.literal('use-effect'), pairing: indexSchema, of: z.enum(ROLES), value: z.enum(VALUES), change }),
  z.object({ kind: z.literal('settle'), pairing: indexSchema }),
  z.object({ kind: z.literal('break-through') }),
  z.object({ kind: z.literal('share'), attack: amount, defence: amount }),
  z.object({ kind: z.literal('retreat') }),
  z.object({ kind: z.literal('land') }),
  z.object({ kind: z.literal('play'), card: choiceSchema, spot: spotSchema }),
  /** Real cards are not named. */
  z.object({ kind: z.literal('discard'), cards: z.array(idSchema).max(MOST_CARDS).readonly() }),
]);

/** For what card texts say. They are open at any time. */
const toolSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('turn-card'), piece, passive: z.boolean() }),
  z.object({ kind: z.literal('move-card'), piece, to: destinationSchema }),
  z.object({
    kind: z.literal('take-card'),
    seat,
    from: z.enum(['hand', 'deck']),
    card: choiceSchema,
    to: destinationSchema,
  }),
  /** Less than none discards at random. */
  z.object({ kind: z.literal('draw-cards'), seat, count: change }),
  /** It only tells the log that hidden cards were looked at. */
  z.object({ kind: z.literal('look'), seat, at: z.enum(['hand', 'deck']) }),
  z.object({ kind: z.literal('rebuild-deck'), seat }),
  z.object({ kind: z.literal('show-action-card'), seat }),
  z.object({ kind: z.literal('score'), seat, points: change }),
  z.object({ kind: z.literal('note'), note: z.string().trim().min(1).max(MOST_LETTERS.text) }),
  z.object({ kind: z.literal('change-house'), house: houseRulesSchema }),
  z.object({ kind: z.literal('call-off-mission') }),
  z.object({ kind: z.literal('end-game') }),
]);

export const commandSchema = z.discriminatedUnion('kind', [...playSchema.options, ...toolSchema.options]);

export type Play = Readonly<z.infer<typeof playSchema>>;
export type Tool = Readonly<z.infer<typeof toolSchema>>;
export type Command = Play | Tool;

const TOOL_KINDS = new Set<unknown>(toolSchema.options.map(({ shape }) => shape.kind.value));

/** It also takes what a journal has kept of a command. */
export const isTool = (command: unknown): command is Tool =>
  typeof command === 'object' && command !== null && 'kind' in command && TOOL_KINDS.has(command.kind);
