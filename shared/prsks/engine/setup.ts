import * as z from 'zod';
import { idSchema, MOST_LETTERS, type Card } from '../cards/card';
import { copiesSchema } from '../cards/deck';
import { houseRulesSchema } from '../house-rules';
import { PLAYERS } from '../vocabulary';

export const MOST_PLAYER_LETTERS = 40;

const playerSchema = z.object({
  name: z.string().max(MOST_PLAYER_LETTERS),
  deckId: idSchema.optional(),
  deckName: z.string().max(MOST_LETTERS.name).optional(),
});

const seated = <Player extends z.ZodType>(player: Player): z.ZodReadonly<z.ZodArray<Player>> =>
  z.array(player).min(PLAYERS.least).max(PLAYERS.most).readonly();

/** What everybody at the table knows from the start. The players are listed clockwise. */
export const agreementSchema = z.object({
  /** With real hands, the app learns of a card when it is played. */
  hands: z.enum(['real', 'app']),
  actionCards: z.enum(['real', 'app']),
  house: houseRulesSchema,
  players: seated(playerSchema),
});

export type Agreement = Readonly<z.infer<typeof agreementSchema>>;

export const setupSchema = agreementSchema.extend({
  seed: z.int(),
  /** By seat, with the cards as they were that day. They are empty beside real cards. */
  decks: seated(z.array(copiesSchema).readonly()),
});

export type Setup = Readonly<z.infer<typeof setupSchema>>;

export const agreementOf = ({ hands, actionCards, house, players }: Agreement): Agreement => ({
  hands,
  actionCards,
  house,
  players,
});

export function cardOfDeck({ decks }: Setup, seat: number, id: string): Card {
  const copies = decks[seat].find(({ card }) => card.id === id);
  if (!copies) throw new Error(`The deck has no card ${id}`);
  return copies.card;
}
