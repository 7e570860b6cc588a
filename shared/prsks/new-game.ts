import * as z from 'zod';
import { LANGUAGES } from '../language';
import { failure, success, type Result } from '../result';
import type { Collection } from './cards/collection';
import { copiesIn } from './cards/deck';
import { withPractice } from './cards/practice-set';
import { agreementSchema, type Setup } from './engine/setup';

/** The language is for the names of the practice decks. */
export const newCardGameSchema = agreementSchema.extend({ language: z.enum(LANGUAGES) });
export type NewCardGame = Readonly<z.infer<typeof newCardGameSchema>>;

/** On screen, every player needs a deck with cards. Beside real cards, a deck only gives its name. */
export function setUpCardGame(own: Collection, game: NewCardGame, seed: number): Result<Setup, 'noDeck'> {
  const { hands, actionCards, house, language } = game;
  const { cards, decks } = withPractice(own, language);
  const chosen = game.players.map(({ deckId }) => decks.find(({ id }) => id === deckId));
  const copies = chosen.map((deck) => (deck && hands === 'app' ? copiesIn(deck, cards) : []));
  if (hands === 'app' && copies.some(({ length }) => length === 0)) return failure('noDeck');
  const players = game.players.map(({ name }, seat) => {
    const deck = chosen[seat];
    return { name, ...(deck && { deckId: deck.id, deckName: deck.name }) };
  });
  return success({ hands, actionCards, house, players, seed, decks: copies });
}
