import Papa from 'papaparse';
import type { Language } from '../../language';
import { inLanguage, type Card } from './card';
import { FIELDS, typedOf } from './fields';
import { FORMULA, LIST_FORMAT } from './sheet';
import { FIELD_NAMES } from './text';

export const LIST_FORMATS = ['csv', 'json'] as const;

/** A deck has a name, and counts. */
export interface Exportable {
  readonly name?: string;
  readonly cards: readonly { readonly card: Card; readonly count?: number }[];
}

/** As that language's spreadsheets open it with a double click: its separator, and a byte-order mark. */
function csvOf({ name, cards }: Exportable, language: Language): string {
  const columns = name === undefined ? FIELDS : (['count', ...FIELDS] as const);
  const data = cards.map(({ card, count = 0 }) => {
    const typed = { ...typedOf(inLanguage(card, language), language), count: String(count) };
    return columns.map((column) => typed[column]);
  });
  const fields = columns.map((column) => FIELD_NAMES[language][column]);
  // The other language's separator is quoted too, or its spreadsheet could split a formula off the end of a text.
  const quotes = (cell: string): boolean => /[,;\t]/.test(cell);
  const delimiter = language === 'de' ? ';' : ',';
  return `\uFEFF${Papa.unparse([fields, ...data], { delimiter, quotes, escapeFormulae: FORMULA })}\r\n`;
}

function jsonOf({ name, cards }: Exportable, language: Language): string {
  const listed = cards.map(({ card, count }) => {
    const shown = inLanguage(card, language);
    return { count, ...Object.fromEntries(FIELDS.map((field) => [field, shown[field]])) };
  });
  return `${JSON.stringify({ ...LIST_FORMAT, name, cards: listed }, null, 2)}\n`;
}

export const exportList = (list: Exportable, format: (typeof LIST_FORMATS)[number], language: Language): string =>
  (format === 'csv' ? csvOf : jsonOf)(list, language);
