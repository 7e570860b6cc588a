import * as z from 'zod';
import { CONFLICT, freeName, merge } from '../../merge';
import { cardSchema, idSchema, MOST_LETTERS, type Card } from './card';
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

const byId = ({ cards = [], decks = [] }: Partial<Collection>): Map<string, Card | Deck> =>
  new Map([...cards, ...decks].map((item) => [item.id, item]));

export const freeDeckName = (name: string, { decks }: Collection): string =>
  freeName(name, (each) => decks.some((deck) => deck.name === each), MOST_LETTERS.name);

/** Two writers may each have added the same card to a deck. */
const isSound = (item: Card | Deck): boolean =>
  !('cards' in item) || new Set(item.cards.map(({ card }) => card)).size === item.cards.length;

/** A change with what others have changed since `seen`. Where the two clash, it is `doubled`: kept beside the other. */
export function reconciled(
  stored: Collection,
  change: Change,
  seen: Partial<Collection> | undefined,
  newId: () => string,
): { change: Change; doubled: string[] } {
  const [now, before] = [byId(stored), byId(seen ?? {})];
  const doubled: string[] = [];
  const reconcile = <Item extends Card | Deck>(mine: Item): Item => {
    const both = merge(before.get(mine.id), mine, now.get(mine.id) ?? mine);
    if (both !== CONFLICT && (both === mine || isSound(both))) return both as Item;
    doubled.push(mine.name);
    return { ...mine, id: newId(), ...('cards' in mine && { name: freeDeckName(mine.name, stored) }) };
  };
  return { change: { ...change, cards: change.cards?.map(reconcile), decks: change.decks?.map(reconcile) }, doubled };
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
