import Papa from 'papaparse';
import { LANGUAGES } from '../../language';
import { minBy } from '../../numbers';
import { plainly } from '../../plain-text';
import { failure, messageOf, success, type Result } from '../../result';
import { FIELDS, tidy, type Field } from './fields';
import { FIELD_NAMES, type ListProblem } from './text';

// From the text of a CSV or JSON file to rows with named cells.

export const LIST_FORMAT = { format: 'holotable-prsks-cards', version: 1 };

type Column = Field | 'count';

export interface Row {
  readonly row: number;
  readonly cells: Readonly<Partial<Record<Column, string>>>;
  readonly fault?: 'extraCells' | 'quotes';
}

export interface Sheet {
  readonly name: string | null;
  readonly rows: readonly Row[];
  readonly ignored: readonly string[];
}

const ALSO_CALLED: Partial<Record<Column, readonly string[]>> = {
  count: ['Quantity', 'Qty', 'Copies', 'Menge', 'Stück'],
  name: ['Card', 'Card name', 'Karte', 'Kartenname'],
  type: ['Card type', 'Kartentyp', 'Art'],
  colour: ['Color', 'Side', 'Seite', 'Kartenfarbe'],
  fits: ['Namenszusatz'],
  proPremises: ['Premises Pro', 'Prämissen Pro'],
  antiPremises: ['Premises Anti', 'Prämissen Anti'],
  capacity: ['Capacity', 'Kapazität', 'Transport'],
  stealth: ['Tarnung'],
  attack: ['Angriff'],
  defence: ['Defense', 'Verteidigung'],
  text: ['Card text', 'Kartentext'],
  number: ['No', 'Nr', 'Nummer'],
};

const COLUMNS = new Map(
  (['count', ...FIELDS] as const).flatMap((column) =>
    [column, ...LANGUAGES.map((language) => FIELD_NAMES[language][column]), ...(ALSO_CALLED[column] ?? [])].map(
      (name) => [plainly(name), column] as const,
    ),
  ),
);

const columnOf = (header: string): Column | undefined => COLUMNS.get(plainly(header));

/** A spreadsheet would run such a cell as a formula. An export puts an apostrophe before it, and an import takes that off. */
export const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

const unescaped = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_ABOVE_HEADER = 50;

function findHeader(text: string, delimiter: string): { delimiter: string; at: number; known: number }[] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: ROWS_ABOVE_HEADER }).data.map((cells, at) => ({
    delimiter,
    at,
    known: new Set(cells.flatMap((cell) => columnOf(cell) ?? [])).size,
  }));
}

/** The header is the row, and the separator the sign, that give the most known columns. */
export function sheetOfCsv(content: string): Result<Sheet, ListProblem> {
  // Excel hides a first line that names the separator, and so does not count it.
  const text = content.replace(/\r\n?/g, '\n').replace(/^"?sep=.\W*?\n/i, '');
  const found = minBy(
    DELIMITERS.flatMap((delimiter) => findHeader(text, delimiter)),
    ({ known }) => -known,
  );
  if (!found || found.known < 2) return failure({ code: 'noHeader' });
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: found.delimiter, newline: '\n' });
  const header = data[found.at].map(tidy);
  const columns = header.map(columnOf);
  const doubled = columns.find((column, at) => column && columns.indexOf(column) !== at);
  if (doubled) return failure({ code: 'doubledColumn', column: doubled });
  const missing = (['name', 'type', 'colour'] as const).find((column) => !columns.includes(column));
  if (missing) return failure({ code: 'missingColumn', column: missing });

  const misquoted = new Set(errors.map(({ row }) => row));
  const rows = data.flatMap((raw, at): Row[] => {
    const cells = raw.map((cell) => unescaped(tidy(cell)));
    if (at <= found.at || cells.every((cell) => cell === '') || cells.join() === header.join()) return [];
    const fault = misquoted.has(at) ? 'quotes' : cells.slice(header.length).some(Boolean) ? 'extraCells' : undefined;
    const named = columns.flatMap((column, place) => (column ? [[column, cells.at(place)] as const] : []));
    return [{ row: at + 1, cells: Object.fromEntries(named), fault }];
  });
  const isFilled = (place: number): boolean => data.slice(found.at + 1).some((cells) => tidy(cells.at(place)) !== '');
  const ignored = header.flatMap((name, place) =>
    columns[place] || (name === '' && !isFilled(place)) ? [] : [name || `#${place + 1}`],
  );
  return success({ name: null, rows, ignored });
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const cellOf = (value: unknown): string =>
  typeof value === 'string' ? value : value === null ? '' : typeof value === 'object' ? '{…}' : JSON.stringify(value);

/** A list of cards, by itself or as the field `cards`. */
export function sheetOfJson(text: string): Result<Sheet, ListProblem> {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    return failure({ code: 'badJson', detail: messageOf(error) });
  }
  const fields = isRecord(content) ? Object.entries(content) : [['cards', content] as const];
  const { cards, name, format, version } = Object.fromEntries(fields.map(([key, value]) => [plainly(key), value]));
  if (format === LIST_FORMAT.format && Number(version) > LIST_FORMAT.version) return failure({ code: 'newer' });
  if (!Array.isArray(cards)) return failure({ code: 'noCards' });
  const ignored = new Set<string>();
  const rows = cards.map((card: unknown, at): Row => {
    const cells: Partial<Record<Column, string>> = {};
    for (const [key, value] of Object.entries(isRecord(card) ? card : {})) {
      const column = columnOf(key);
      if (column && !(column in cells))
        cells[column] = Array.isArray(value) ? value.map(cellOf).join(', ') : cellOf(value);
      else ignored.add(key);
    }
    return { row: at + 1, cells };
  });
  return success({ name: typeof name === 'string' ? name : null, rows, ignored: [...ignored] });
}
