import { LANGUAGES } from '../../language';
import { decodeText } from '../../plain-text';
import { failure, success, type Result } from '../../result';
import { inLanguage, MOST_COUNT, MOST_LETTERS, wordKey, type Card } from './card';
import type { Change, Collection } from './collection';
import { MOST_DECK_ENTRIES } from './deck';
import { isBlank, readCard, readCount, tidy, typedOf, type Facts, type FieldProblem } from './fields';
import { isPractice } from './practice-set';
import { sheetOfCsv, sheetOfJson, type Row } from './sheet';
import { MOST_LIST_BYTES, type BadRow, type ListProblem } from './text';

/** `count` is how many of the card the list's deck has. */
interface Listed {
  readonly facts: Facts;
  readonly count: number;
}

export interface CardList {
  readonly name: string | null;
  readonly cards: readonly Listed[];
  readonly badRows: readonly BadRow[];
  readonly ignoredColumns: readonly string[];
}

const identityOf = ({ name, type, colour, number = '' }: Facts): string =>
  JSON.stringify([wordKey(name), type, colour, wordKey(number)]);

const fingerprintOf = (facts: Facts): string => JSON.stringify(typedOf(facts, 'en'));

function readRow({ cells }: Row): Result<Listed, FieldProblem[]> {
  const [facts, typed] = [readCard(cells), tidy(cells.count)];
  const count = isBlank(typed) ? 0 : readCount(typed);
  if (facts.ok && count !== undefined) return success({ facts: facts.value, count });
  const counting = count === undefined ? [{ field: 'count', wanted: 'count', typed } as const] : [];
  return failure([...(facts.ok ? [] : facts.problem), ...counting]);
}

/** The good rows are read even when others are bad. */
export function readCardList(bytes: Uint8Array): Result<CardList, ListProblem> {
  if (bytes.length > MOST_LIST_BYTES) return failure({ code: 'tooLarge' });
  const text = decodeText(bytes).replace(/^\uFEFF+/, '');
  if (text.includes('\0')) return failure({ code: 'spreadsheet' });
  const sheet = /^\s*(\{|\[\s*[{\]])/.test(text) ? sheetOfJson(text) : sheetOfCsv(text);
  if (!sheet.ok) return sheet;
  const { name, rows, ignored } = sheet.value;
  if (rows.length === 0) return failure({ code: 'noCards' });
  if (rows.length > MOST_DECK_ENTRIES) return failure({ code: 'tooManyRows' });

  const cards = new Map<string, Listed & { row: number }>();
  const badRows: BadRow[] = [];
  for (const each of rows) {
    const [listed, where] = [readRow(each), { row: each.row, name: tidy(each.cells.name) }];
    if (each.fault) badRows.push({ ...where, code: each.fault });
    else if (!listed.ok) badRows.push({ ...where, code: 'fields', problems: listed.problem });
    else {
      const { facts, count } = listed.value;
      const earlier = cards.get(identityOf(facts)) ?? { facts, count: 0, row: each.row };
      if (fingerprintOf({ ...earlier.facts, name: facts.name }) === fingerprintOf(facts))
        cards.set(identityOf(facts), { ...earlier, count: Math.min(MOST_COUNT, earlier.count + count) });
      else badRows.push({ ...where, code: 'conflict', other: earlier.row });
    }
  }
  return success({
    name,
    cards: [...cards.values()].map(({ facts, count }) => ({ facts, count })),
    badRows,
    ignoredColumns: ignored,
  });
}

export interface Import extends Required<Omit<Change, 'removed'>> {
  /** How many of the `cards` take the place of one that was there. */
  readonly updated: number;
}

/** A card that is there already is brought up to date. A list with counts also gives a deck. */
export function importInto(known: Collection, list: CardList, fileName: string, newId: () => string): Import {
  const own = new Map(known.cards.filter((card) => !isPractice(card)).map((card) => [identityOf(card), card]));
  const unchanged = new Map(
    known.cards.flatMap((card) =>
      LANGUAGES.map((language) => [fingerprintOf(inLanguage(card, language)), card] as const),
    ),
  );
  const entries = list.cards.map(({ facts, count }) => {
    const same = unchanged.get(fingerprintOf(facts));
    const older = own.get(identityOf(facts));
    const card: Card = same ?? { id: older?.id ?? newId(), ...facts };
    return { card, count, changed: !same, updated: !same && older !== undefined };
  });
  const inDeck = entries.filter(({ count }) => count > 0).map(({ card, count }) => ({ card: card.id, count }));
  const name = (list.name ?? fileName.replace(/\.\w+$/, '')).slice(0, MOST_LETTERS.name);
  return {
    cards: entries.filter(({ changed }) => changed).map(({ card }) => card),
    decks: inDeck.length > 0 ? [{ id: newId(), name, cards: inDeck }] : [],
    updated: entries.filter(({ updated }) => updated).length,
  };
}
