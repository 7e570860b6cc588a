import * as z from 'zod';
import { MAT_EDGES } from '../../../geometry/play-area';
import { matSchema, poseSchema } from '../../../geometry/schemas';
import { lastingSchema, markSchema } from '../abilities/marks';
import { maneuverCodeSchema, optionsSchema, shipFactsSchema } from '../setup/setup';
import type { Note } from '../text/notes';
import {
  answerSchema,
  CARD_TOKENS,
  conditionSchema,
  damageCardSchema,
  declaredAttackSchema,
  deviceSchema,
  dieSchema,
  habitSchema,
  markerSchema,
  measuredPoseSchema,
  obstacleSchema,
  pathSchema,
  pendingSchema,
  questionSchema,
  scoreSchema,
  STATUSES,
} from './state';
import { FACES, idSchema, PHASES, POOLS, QUADRANTS, seatSchema, STATS, TOKENS, wordSchema } from './vocabulary';

const event = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape });

const ship = idSchema;
const cause = wordSchema.nullable();
const words = z.array(wordSchema).readonly();
const pool = z.enum(POOLS);
const results = z.int().min(0).max(999);
const dice = z.array(dieSchema).readonly();

/** What happened. This is what saved games hold: add kinds and optional fields, and never change what one means. */
export const eventSchema = z.discriminatedUnion('kind', [
  event('round-began', { round: z.int() }),
  event('phase-began', { phase: z.enum(PHASES) }),
  event('turn-began', { ship, skill: z.int() }),
  event('initiative-given', { seat: seatSchema }),
  event('edges-chosen', { edges: z.array(z.enum(MAT_EDGES)).length(2).readonly() }),
  event('options-changed', { options: optionsSchema }),
  event('mode-changed', { assisted: z.boolean() }),
  event('time-called', {}),
  event('mat-measured', { mat: matSchema }),
  event('scored', scoreSchema.shape),
  event('game-ended', { winner: seatSchema.nullable(), cause }),

  /** With the id of one that is there already, it takes its place. */
  event('obstacle-placed', { obstacle: obstacleSchema }),
  event('device-placed', { device: deviceSchema }),
  event('fuses-changed', { device: idSchema, change: z.int() }),
  /** With the id of one that is there already, it has been moved, claimed, towed or put back. */
  event('marker-charged', { marker: idSchema, spent: z.boolean() }),
  event('marker-set', { marker: markerSchema, ship: ship.nullable() }),
  event('piece-removed', { id: idSchema }),

  event('dial-set', { ship, code: maneuverCodeSchema.nullable() }),
  event('dial-revealed', { ship, code: maneuverCodeSchema }),
  event('moved', {
    ship,
    how: words,
    pose: measuredPoseSchema,
    sighted: z.boolean(),
    belongs: poseSchema.nullable(),
    path: pathSchema.nullable(),
    maneuver: maneuverCodeSchema.nullable(),
    touching: z.array(ship).readonly(),
  }),
  /** The ship has not moved by the rules; its pose is only known better. */
  event('measured', { ship, pose: measuredPoseSchema, belongs: poseSchema.nullable() }),
  event('status-changed', { ship, status: z.enum(STATUSES), carrier: ship.optional() }),
  event('ruled', { question: questionSchema, answer: answerSchema }),

  event('tokens-changed', { ship, token: z.enum(TOKENS), change: z.int(), cause }),
  /** With `second`, it holds two on that piece. */
  event('lock-changed', { ship, target: ship, held: z.boolean(), cause, second: z.literal(true).optional() }),
  event('charges-changed', { ship, pool: idSchema, change: z.int(), cause }),
  event('shields-changed', { ship, change: z.int(), cause }),
  event('stat-adjusted', { ship, stat: z.enum(STATS), change: z.int() }),
  event('upgrade-flipped', { ship, upgrade: z.int(), discarded: z.boolean() }),
  event('upgrade-turned', { ship, upgrade: z.int(), back: z.boolean() }),
  /** It has other cards from now on, with these charges on the new ones. */
  event('refitted', { ship, facts: shipFactsSchema, charges: z.record(idSchema, z.int()) }),
  event('card-tokens-changed', { ship, key: idSchema, token: z.enum(CARD_TOKENS), change: z.int() }),
  event('card-hidden', { ship, key: idSchema, choice: idSchema.nullable() }),
  event('condition-changed', { ship, condition: conditionSchema, held: z.boolean() }),
  event('habit-set', { ship, ...habitSchema.shape, answer: habitSchema.shape.answer.nullable() }),
  event('arc-rotated', { ship, arc: z.enum(QUADRANTS) }),
  event('marked', { ship, mark: markSchema, off: z.literal(true).optional() }),
  event('effect-lasts', { ship, lasting: lastingSchema }),
  event('action-taken', { ship, action: idSchema, name: wordSchema, free: z.boolean() }),

  event('card-dealt', { ship, card: damageCardSchema, cause }),
  event('card-flipped', { ship, card: damageCardSchema }),
  event('card-discarded', { ship, serial: z.int() }),
  /** Cards that were drawn, and not dealt. */
  event('cards-passed-over', { deck: z.int().min(0).max(1), cards: z.array(idSchema).readonly() }),
  event('deck-rebuilt', { deck: z.int().min(0).max(1) }),

  event('attack-declared', { attack: declaredAttackSchema }),
  event('dice-added', { pool, change: z.int() }),
  /** With `final`, the players modified the dice on the table, and the raw roll is not known. */
  event('dice-rolled', { pool, count: z.int(), dice, reasons: words, final: z.boolean() }),
  event('dice-modified', { pool, dice, use: idSchema.nullable(), cause }),
  /** An ability has had its one use in this attack. */
  event('attack-marked', { use: idSchema }),
  /** With `hit` it counts as one, though no result is left. */
  event('attack-resolved', { hits: results, crits: results, cause, hit: z.literal(true).optional() }),
  event('attack-ended', {}),
  event('rolled', { ship: ship.nullable(), faces: z.array(z.enum(FACES)).readonly(), cause, pool: pool.optional() }),

  /** Only for the log. */
  event('noted', { note: z.custom<Note>((note) => typeof note === 'string'), words }),
  /** Ends every entry. */
  event('waiting', { agenda: z.array(pendingSchema).readonly(), draws: z.int() }),
]);

export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<Kind extends GameEvent['kind']> = Extract<GameEvent, { kind: Kind }>;
