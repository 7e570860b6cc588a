import * as z from 'zod';
import { changeSchema, collectionSchema } from '../prsks/cards/collection';
import { commandSchema } from '../prsks/engine/commands';
import type { CardGameView, LogEntry } from '../prsks/engine/view';
import { newCardGameSchema } from '../prsks/new-game';

export const cardCallSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('start-card-game'), game: newCardGameSchema }),
  /** With a `revision`, it is refused if the game has moved on since that view. */
  z.object({ name: z.literal('play-card-game'), command: commandSchema, revision: z.int().optional() }),
  z.object({ name: z.literal('travel-card-game'), way: z.enum(['undo', 'redo']) }),
  z.object({ name: z.literal('read-collection') }),
  /** `seen` has the changed cards and decks as the writer knew them. */
  z.object({ name: z.literal('change-collection'), change: changeSchema, seen: collectionSchema.partial().optional() }),
]);

export type CardCall = z.infer<typeof cardCallSchema>;

export const isCardCall = (call: { name: string }): call is CardCall =>
  cardCallSchema.options.some(({ shape }) => shape.name.value === call.name);

export interface OpenCardGame extends CardGameView {
  readonly id: string;
  readonly revision: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Its latest entries. */
  readonly log: readonly LogEntry[];
}
