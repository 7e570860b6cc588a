import { decodeText } from '../../plain-text';
import { failure, success, type Result } from '../../result';
import { MOST_COUNT, wordKey } from './card';
import { MOST_DECK_ENTRIES } from './deck';
import {
  FIELDS,
  isBlank,
  readCard,
  readCount,
  tidy,
  typedOf,
  type Facts,
  type Field,
  type FieldProblem,
} from './fields';
import { sheetOfCsv, sheetOfJson, type Row } from './sheet';
import { MOST_LIST_BYTES, MOST_LIST_ROWS, type BadRow, type ListProblem } from './text';

/** `count` is how many of the card the list's deck has. */
export interface Listed {
  readonly facts: Facts;
  /** The fields that the list has a cell for, blank or not. It says nothing about the others. */
  readonly given: readonly Field[];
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

export const fingerprintOf = (facts: Facts): string => JSON.stringify(typedOf(facts, 'en'));

function readRow({ cells }: Row): Result<Listed, FieldProblem[]> {
  const [facts, typed] = [readCard(cells), tidy(cells.count)];
  const count = isBlank(typed) ? 0 : readCount(typed);
  const given = FIELDS.filter((field) => cells[field] !== undefined);
  if (facts.ok && count !== undefined) return success({ facts: facts.value, given, count });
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
  if (rows.length > MOST_LIST_ROWS) return failure({ code: 'tooManyRows' });

  const cards = new Map<string, Listed & { row: number }>();
  const badRows: BadRow[] = [];
  for (const each of rows) {
    const [listed, where] = [readRow(each), { row: each.row, name: tidy(each.cells.name) }];
    if (each.fault) badRows.push({ ...where, code: each.fault });
    else if (!listed.ok) badRows.push({ ...where, code: 'fields', problems: listed.problem });
    else if (listed.value.facts.type !== 'accessory' && !isBlank(tidy(each.cells.fits)))
      badRows.push({ ...where, code: 'fitsNothing' });
    else {
      const { facts, count } = listed.value;
      const earlier = cards.get(identityOf(facts)) ?? { ...listed.value, count: 0, row: each.row };
      if (fingerprintOf({ ...earlier.facts, name: facts.name }) !== fingerprintOf(facts))
        badRows.push({ ...where, code: 'conflict', other: earlier.row });
      else if (earlier.count + count > MOST_COUNT) badRows.push({ ...where, code: 'tooManyCopies' });
      else cards.set(identityOf(facts), { ...earlier, count: earlier.count + count });
    }
  }
  const listed = [...cards.values()].map(({ facts, given, count }) => ({ facts, given, count }));
  if (listed.filter(({ count }) => count > 0).length > MOST_DECK_ENTRIES) return failure({ code: 'deckTooLarge' });
  return success({ name, cards: listed, badRows, ignoredColumns: ignored });
}
