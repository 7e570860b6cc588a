import * as z from 'zod';
import { groupBy, sum } from '../../numbers';
import { HAND_SIZE } from '../vocabulary';
import { cardSchema, idSchema, MOST_COUNT, MOST_LETTERS, wordKey, type Card } from './card';

export const MOST_DECK_ENTRIES = 2000;
const EVENT_COPIES = 4;

const count = z.int().min(1).max(MOST_COUNT);

export const deckSchema = z.object({
  id: idSchema,
  name: z.string().max(MOST_LETTERS.name),
  cards: z
    .array(z.object({ card: idSchema, count }))
    .max(MOST_DECK_ENTRIES)
    .readonly(),
});

export type Deck = Readonly<z.infer<typeof deckSchema>>;

/** A deck's line with the card itself. */
export const copiesSchema = z.object({ card: cardSchema, count });
export type Copies = Readonly<z.infer<typeof copiesSchema>>;

export type DeckProblem =
  | { readonly code: 'tooMany'; readonly card: Card; readonly count: number; readonly most: number }
  | { readonly code: 'noLocation' | 'short' };

export function copiesIn(deck: Deck, cards: readonly Card[]): Copies[] {
  const byId = new Map(cards.map((card) => [card.id, card]));
  return deck.cards.flatMap(({ card: id, count }) => {
    const card = byId.get(id);
    return card ? [{ card, count }] : [];
  });
}

export const sizeOf = (copies: readonly { count: number }[]): number => sum(copies.map(({ count }) => count));

function mostCopiesOf({ limit, unique, colour, type }: Card): number {
  if (limit !== undefined) return limit;
  if (unique) return colour === 'dual' ? 2 : 1;
  return type === 'event' ? EVENT_COPIES : Infinity;
}

/** Only `tooMany` breaks a rule. The others make a deck hard to play. */
export function checkDeck(copies: readonly Copies[]): DeckProblem[] {
  const alike = groupBy(copies, ({ card }) => `${card.type} ${card.colour} ${wordKey(card.name)}`);
  const problems = [...alike.values()].flatMap((printings): DeckProblem[] => {
    const [count, most] = [sizeOf(printings), Math.min(...printings.map(({ card }) => mostCopiesOf(card)))];
    return count > most ? [{ code: 'tooMany', card: printings[0].card, count, most }] : [];
  });
  if (sizeOf(copies) < HAND_SIZE) problems.push({ code: 'short' });
  if (!copies.some(({ card }) => card.type === 'location')) problems.push({ code: 'noLocation' });
  return problems;
}

export const isLegal = (problems: readonly DeckProblem[]): boolean => problems.every(({ code }) => code !== 'tooMany');
