import { LANGUAGES } from '../../language';
import { groupBy } from '../../numbers';
import { inLanguage, MOST_LETTERS, sameWord, wordKey, type Card } from './card';
import { freeDeckName, type Change, type Collection } from './collection';
import type { Deck } from './deck';
import type { Facts } from './fields';
import { fingerprintOf, type CardList, type Listed } from './import';
import { isPractice } from './practice-set';

// Which cards and which deck of a collection a list is about, and what it makes of them.

export interface Import extends Required<Omit<Change, 'removed'>> {
  /** How many of the `cards` take the place of one that was there. */
  readonly updated: number;
  /** Those of them whose name, type or colour has changed, as they were. */
  readonly recast: readonly Card[];
  readonly deckUpdated: boolean;
  /** A deck of the list's name that has too little in common with it, and is left as it is. */
  readonly namesake: string | undefined;
}

/** What the list has no column for stays as it is. */
function revised(card: Card, { facts, given }: Listed): Card {
  const kept = Object.entries(card).filter(
    ([field]) => !given.some((each) => each === field) && (field !== 'fits' || facts.type === 'accessory'),
  );
  return { ...Object.fromEntries(kept), ...facts, id: card.id };
}

const isAsListed = (card: Card, row: Listed): boolean => fingerprintOf(revised(card, row)) === fingerprintOf(card);
const isSameKind = (card: Card, facts: Facts): boolean => card.type === facts.type && card.colour === facts.colour;
const hasSameNumber = (card: Card, { number = '' }: Facts): boolean => sameWord(card.number ?? '', number);

/** Pairs each row with at most one card, the surest pairs first. Cards of one name may differ in colour or number. */
function matchCards(own: readonly Card[], rows: readonly Listed[], namesake: Deck | undefined): Map<Listed, Card> {
  const byName = groupBy(own, ({ name }) => wordKey(name));
  const byNumber = groupBy(own, ({ number = '' }) => wordKey(number));
  const [pairs, taken] = [new Map<Listed, Card>(), new Set<Card>()];
  const pair = (
    among: (facts: Facts) => readonly Card[] | undefined,
    fits: (card: Card, row: Listed) => boolean,
  ): void => {
    for (const row of rows.filter((each) => !pairs.has(each))) {
      const found = (among(row.facts) ?? []).filter((card) => !taken.has(card) && fits(card, row));
      const card = found.length === 1 ? found[0] : found.find((each) => isAsListed(each, row));
      if (!card) continue;
      pairs.set(row, card);
      taken.add(card);
    }
  };
  const named = ({ name }: Facts): Card[] | undefined => byName.get(wordKey(name));
  pair(named, (card, { facts }) => isSameKind(card, facts) && hasSameNumber(card, facts));
  pair(named, (card, { facts }) => isSameKind(card, facts) && !(card.number && facts.number));
  pair(named, (card, { facts }) => facts.number !== undefined && hasSameNumber(card, facts));

  // Only a list that has been here before corrects a card. In any other, the Anti twin of a Pro card is a new one.
  const inDeck = new Set(namesake?.cards.map(({ card }) => card));
  const isDeck = rows.some(({ count }) => count > 0);
  const isKnown = 2 * pairs.size + 1 >= rows.length;
  const corrects = ({ id }: Card): boolean => (isDeck ? inDeck.has(id) : isKnown);
  pair(
    named,
    (card, { facts }) =>
      corrects(card) && (card.type === facts.type || card.colour === facts.colour) && !(card.number && facts.number),
  );
  pair(
    ({ number }) => (number === undefined ? [] : byNumber.get(wordKey(number))),
    (card, { facts }) => isKnown && rows.length > 1 && corrects(card) && isSameKind(card, facts),
  );
  return pairs;
}

function deckFrom(
  known: Collection,
  list: CardList,
  name: string,
  namesake: Deck | undefined,
  cards: Deck['cards'],
  newId: () => string,
): Deck {
  const listed = new Set(cards.map(({ card }) => card));
  const shared = namesake?.cards.filter(({ card }) => listed.has(card)).length ?? 0;
  // Many a file is called `deck.csv`.
  if (!namesake || 2 * shared < Math.min(namesake.cards.length, cards.length))
    return { id: newId(), name: freeDeckName(name, known), cards };
  const unread = new Set(
    known.cards.filter((card) => list.badRows.some((bad) => sameWord(bad.name, card.name))).map(({ id }) => id),
  );
  return {
    ...namesake,
    cards: [...cards, ...namesake.cards.filter(({ card }) => unread.has(card) && !listed.has(card))],
  };
}

/** A card or a deck that is there already is brought up to date. A list with counts also gives a deck. */
export function importInto(known: Collection, list: CardList, fileName: string, newId: () => string): Import {
  const name = (list.name ?? fileName.replace(/( ?\(\d+\))?\.\w+$/, '')).slice(0, MOST_LETTERS.name);
  const namesake = known.decks.findLast((deck) => !isPractice(deck) && sameWord(deck.name, name));
  const pairs = matchCards(
    known.cards.filter((card) => !isPractice(card)),
    list.cards,
    namesake,
  );
  const practice = new Map(
    known.cards
      .filter(isPractice)
      .flatMap((card) => LANGUAGES.map((language) => [fingerprintOf(inLanguage(card, language)), card] as const)),
  );
  const entries = list.cards.map((row) => {
    const older = pairs.get(row) ?? practice.get(fingerprintOf(row.facts));
    const changed = !older || (!isPractice(older) && !isAsListed(older, row));
    const card = !older ? { id: newId(), ...row.facts } : changed ? revised(older, row) : older;
    return { card, count: row.count, changed, older };
  });
  const inDeck = entries.filter(({ count }) => count > 0).map(({ card, count }) => ({ card: card.id, count }));
  const decks = inDeck.length > 0 ? [deckFrom(known, list, name, namesake, inDeck, newId)] : [];
  const changes = entries.filter(({ changed }) => changed);
  return {
    cards: changes.map(({ card }) => card),
    decks,
    updated: changes.filter(({ older }) => older).length,
    recast: changes.flatMap(({ card, older }) =>
      older && !(isSameKind(older, card) && sameWord(older.name, card.name)) ? [older] : [],
    ),
    deckUpdated: decks.some(({ id }) => id === namesake?.id),
    namesake: decks.some(({ id }) => id !== namesake?.id) ? namesake?.name : undefined,
  };
}
