import * as z from 'zod';
import { cardSchema, idSchema, type Card } from './card';
import { deckSchema, type Deck } from './deck';

/** The cards that the players have entered, and their decks. */
export const collectionSchema = z.object({
  cards: z.array(cardSchema).readonly(),
  decks: z.array(deckSchema).readonly(),
});

export type Collection = Readonly<z.infer<typeof collectionSchema>>;

export const EMPTY_COLLECTION: Collection = { cards: [], decks: [] };

/** What is given is added, or takes the place of what has its id. */
export const changeSchema = collectionSchema.extend({ removed: z.array(idSchema).readonly() }).partial();
export type Change = Readonly<z.infer<typeof changeSchema>>;

function changed<Item extends Card | Deck>(items: readonly Item[], put: readonly Item[], gone: Set<string>): Item[] {
  const byId = new Map([...items, ...put].map((item) => [item.id, item]));
  return [...byId.values()].filter(({ id }) => !gone.has(id));
}

/** A card that is removed leaves the decks too. */
export function applyChange(collection: Collection, { cards = [], decks = [], removed = [] }: Change): Collection {
  const gone = new Set(removed);
  return {
    cards: changed(collection.cards, cards, gone),
    decks: changed(collection.decks, decks, gone).map((deck) =>
      deck.cards.some(({ card }) => gone.has(card))
        ? { ...deck, cards: deck.cards.filter(({ card }) => !gone.has(card)) }
        : deck,
    ),
  };
}

/** The change that takes `change` back. */
export function inverseOf(before: Collection, change: Change): Change {
  const after = applyChange(before, change);
  const [kept, known] = [
    new Set([...after.cards, ...after.decks]),
    new Set([...before.cards, ...before.decks].map(({ id }) => id)),
  ];
  return {
    cards: before.cards.filter((card) => !kept.has(card)),
    decks: before.decks.filter((deck) => !kept.has(deck)),
    removed: [...kept].map(({ id }) => id).filter((id) => !known.has(id)),
  };
}

/** Adds what `other` has. Where the two differ under one id, both versions are kept. */
export function merged(here: Collection, other: Collection, hashOf: (text: string) => string): Collection {
  const known = new Map([...here.cards, ...here.decks].map((item) => [item.id, JSON.stringify(item)]));
  const beside = <Item extends Card | Deck>(item: Item): Item => {
    const text = JSON.stringify(item);
    return (known.get(item.id) ?? text) === text ? item : { ...item, id: hashOf(text) };
  };
  const cards = other.cards.map(beside);
  const newIds = new Map(other.cards.map(({ id }, place) => [id, cards[place].id]));
  const decks = other.decks.map((deck) =>
    beside({ ...deck, cards: deck.cards.map(({ card, count }) => ({ card: newIds.get(card) ?? card, count })) }),
  );
  const isNew = ({ id }: Card | Deck): boolean => !known.has(id);
  return applyChange(here, { cards: cards.filter(isNew), decks: decks.filter(isNew) });
}
