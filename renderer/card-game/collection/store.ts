import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import {
  applyChange,
  EMPTY_COLLECTION,
  inverseOf,
  type Change,
  type Collection,
} from '../../../shared/prsks/cards/collection';
import { withPractice } from '../../../shared/prsks/cards/practice-set';
import { ask, query, useHost } from '../../app/host';
import { useLanguage } from '../../app/language';

/** So many of the largest cards or decks fit into one message to the host. */
const AT_ONCE = 20;

const useOwn = create<{ own: Collection }>(() => ({ own: EMPTY_COLLECTION }));

let changes = 0;

async function load(): Promise<void> {
  const asked = changes;
  const own = await query({ name: 'read-collection' });
  if (own && asked === changes) useOwn.setState({ own });
}

/** The players' cards and decks, and then the practice set. */
export function useCollection(): Collection {
  const [{ own }, language] = [useOwn(), useLanguage()];
  const linked = useHost(({ link }) => link === 'open');
  useEffect(() => {
    if (linked) void load();
  }, [linked]);
  return useMemo(() => withPractice(own, language), [own, language]);
}

function inParts({ cards = [], decks = [], removed = [] }: Change): Change[] {
  const split = <Item>(items: readonly Item[]): Item[][] =>
    items.flatMap((_, at) => (at % AT_ONCE === 0 ? [items.slice(at, at + AT_ONCE)] : []));
  return [
    ...split(cards).map((part) => ({ cards: part })),
    ...split(decks).map((part) => ({ decks: part })),
    ...(removed.length > 0 ? [{ removed }] : []),
  ];
}

/** It is shown at once. Resolves with the change that takes it back, or with null if it could not be saved. */
export async function changeCollection(change: Change): Promise<Change | null> {
  const { own } = useOwn.getState();
  changes++;
  useOwn.setState({ own: applyChange(own, change) });
  const saved = await Promise.all(inParts(change).map((part) => ask({ name: 'change-collection', change: part })));
  if (saved.every(Boolean)) return inverseOf(own, change);
  useOwn.setState({ own });
  await load();
  return null;
}

export const newId = (): string => crypto.randomUUID();
