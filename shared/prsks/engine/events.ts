import * as z from 'zod';
import { cardSchema, idSchema } from '../cards/card';
import { houseRulesSchema } from '../house-rules';
import { GOALS, indexSchema, PILES, seatSchema, SIDES, STEPS } from '../vocabulary';
import { combatEventSchema } from './combat/events';
import { MISSION_STAGES, placeSchema, travellerSchema } from './state';

const seat = seatSchema;
const piece = indexSchema;
const side = z.enum(SIDES);
const pile = z.enum(PILES);

/** Why a card came to lie where it does. `lost` is together with its holder or carrier. */
const CAUSES = ['played', 'travelled', 'destroyed', 'lost', 'reduced', 'surplus', 'discarded', 'manual'] as const;
export type Cause = (typeof CAUSES)[number];

const FAILURES = [
  'nobodyLanded',
  'turnedBack',
  'repelled',
  'noTarget',
  'unitDestroyed',
  'noActiveUnit',
  'noTroop',
  'declined',
  'calledOff',
] as const;

/** Why an offensive mission reduced nothing. */
export type Failure = (typeof FAILURES)[number];

/** What everybody sees happen. These alone fold into the table. */
const publicEventSchema = z.discriminatedUnion('kind', [
  /** Cards that nobody is shown. Null is a real pile that the app does not count, or a deck being brought. */
  z.object({ kind: z.literal('passed'), seat, from: pile.nullable(), to: pile.nullable(), count: z.int() }),
  z.object({
    kind: z.literal('revealed'),
    seat,
    piece,
    card: cardSchema,
    from: pile.nullable(),
    place: placeSchema,
    cause: z.enum(CAUSES),
  }),
  z.object({ kind: z.literal('moved'), piece, place: placeSchema, cause: z.enum(CAUSES) }),
  z.object({ kind: z.literal('concealed'), pieces: z.array(piece).readonly(), seat, to: pile }),
  z.object({ kind: z.literal('turned'), piece, passive: z.boolean() }),
  z.object({ kind: z.literal('founded'), seat, side, name: z.string() }),
  z.object({ kind: z.literal('redrew'), seat }),
  z.object({ kind: z.literal('hands-kept'), count: z.int() }),
  z.object({ kind: z.literal('drew-to-start'), seat, number: z.int() }),
  z.object({ kind: z.literal('tied'), seats: z.array(seat).readonly() }),
  z.object({ kind: z.literal('turn-began'), seat, round: z.int() }),
  z.object({ kind: z.literal('step-began'), step: z.enum(STEPS) }),
  /** `quota` is the location whose quota the card used. */
  z.object({ kind: z.literal('built'), side, locationCard: z.boolean(), quota: indexSchema.nullable() }),
  z.object({ kind: z.literal('initiative-used') }),
  /** With no piece it is for a card in hand. */
  z.object({ kind: z.literal('sacrificed'), side, piece: piece.nullable() }),
  z.object({
    kind: z.literal('mission-began'),
    offensive: z.boolean(),
    from: indexSchema,
    to: indexSchema,
    party: z.array(travellerSchema).readonly(),
  }),
  z.object({ kind: z.literal('goal-drawn'), goal: z.enum(GOALS) }),
  z.object({ kind: z.literal('target-named'), piece }),
  z.object({
    kind: z.literal('stage-reached'),
    stage: z.enum(MISSION_STAGES),
    onTheSpot: z.array(piece).readonly().optional(),
    failure: z.enum(FAILURES).optional(),
  }),
  z.object({ kind: z.literal('enemy-unit-destroyed') }),
  z.object({ kind: z.literal('combat'), event: combatEventSchema }),
  z.object({ kind: z.literal('phase-changed'), seat }),
  z.object({ kind: z.literal('scored'), seat, points: z.int() }),
  z.object({ kind: z.literal('game-ended'), winner: seat.nullable() }),
  z.object({ kind: z.literal('house-changed'), house: houseRulesSchema }),
  z.object({ kind: z.literal('looked'), seat, at: z.enum(['hand', 'deck']) }),
  z.object({ kind: z.literal('noted'), note: z.string() }),
  z.object({
    kind: z.literal('action-card-shown'),
    seat,
    goal: z.enum(GOALS),
    /** From row A on. */
    rows: z.array(z.object({ red: z.int(), green: z.int() })).readonly(),
  }),
]);

const secretEventSchema = z.discriminatedUnion('kind', [
  /** Which card it was. `at` is its place in the pile that it leaves. */
  z.object({
    kind: z.literal('secret-card'),
    seat,
    card: idSchema,
    from: z.object({ pile, at: indexSchema }).nullable(),
    to: z.enum([...PILES, 'top']).nullable(),
  }),
  z.object({ kind: z.literal('secret-action-card'), seat }),
]);

export const eventSchema = z.discriminatedUnion('kind', [...publicEventSchema.options, ...secretEventSchema.options]);

export type PublicEvent = Readonly<z.infer<typeof publicEventSchema>>;
export type SecretEvent = Readonly<z.infer<typeof secretEventSchema>>;
export type GameEvent = PublicEvent | SecretEvent;

const PUBLIC_KINDS = new Set<string>(publicEventSchema.options.map(({ shape }) => shape.kind.value));

export const isPublic = (event: GameEvent): event is PublicEvent => PUBLIC_KINDS.has(event.kind);
