import { texts, type Language } from '../../language';
import { TERMS, type Term } from '../text/terms';
import { CARD_TYPES, COLOURS, FITS, HAND_SIZE } from '../vocabulary';
import { inLanguage, MOST_COUNT, MOST_LETTERS, MOST_WORDS } from './card';
import { MOST_DECK_ENTRIES, type DeckProblem } from './deck';
import type { Field, FieldProblem } from './fields';

export const MOST_LIST_BYTES = 10_000_000;
export const MOST_LIST_ROWS = 10_000;

/** Why a whole list is not read. */
export type ListProblem =
  | { readonly code: 'tooLarge' | 'tooManyRows' | 'deckTooLarge' | 'spreadsheet' | 'noHeader' | 'noCards' | 'newer' }
  | { readonly code: 'badJson'; readonly detail: string }
  | { readonly code: 'missingColumn' | 'doubledColumn'; readonly column: Field | 'count' };

/** `row` counts as a spreadsheet does. In JSON it is the card's place in the list. */
export type BadRow = { readonly row: number; readonly name: string } & (
  | { readonly code: 'fields'; readonly problems: readonly FieldProblem[] }
  | { readonly code: 'extraCells' | 'quotes' | 'tooManyCopies' | 'fitsNothing' }
  | { readonly code: 'conflict'; readonly other: number }
);

const fromTerms = (language: Language): Record<Field & Term, string> => {
  const { unique, permanent, range, capacity, stealth, attack, defence, loyalties, mutantAbilities, abilities } =
    TERMS[language];
  return { unique, permanent, range, capacity, stealth, attack, defence, loyalties, mutantAbilities, abilities };
};

/** The labels of the editor, and the headers of a list. */
export const FIELD_NAMES = texts<Record<Field | 'count', string>>(
  {
    ...fromTerms('en'),
    count: 'Count',
    name: 'Name',
    type: 'Type',
    colour: 'Colour',
    fits: 'Fits',
    proPremises: 'Pro premises',
    antiPremises: 'Anti premises',
    supplies: 'Supplies',
    marks: 'Counts as',
    limit: 'Deck limit',
    text: 'Text',
    quote: 'Quote',
    number: 'Card number',
    illustrator: 'Illustrator',
    copyright: 'Copyright',
  },
  {
    ...fromTerms('de'),
    count: 'Anzahl',
    name: 'Name',
    type: 'Typ',
    colour: 'Farbe',
    fits: 'Passt zu',
    proPremises: 'Pro-Prämissen',
    antiPremises: 'Anti-Prämissen',
    supplies: 'Liefert',
    marks: 'Zählt als',
    limit: 'Höchstzahl im Deck',
    text: 'Text',
    quote: 'Zitat',
    number: 'Kartennummer',
    illustrator: 'Illustration',
    copyright: 'Copyright',
  },
);

const oneOf = (language: Language, terms: readonly Term[]): string =>
  new Intl.ListFormat(language, { type: 'disjunction' }).format(terms.map((term) => TERMS[language][term]));

const TEXT = texts(
  {
    missing: (field: string) => `${field} is missing.`,
    wrong: (field: string, typed: string, wanted: string) => `${field} is “${typed}”, but must be ${wanted}.`,
    wanted: {
      line: `at most ${MOST_LETTERS.name} letters`,
      paragraph: `at most ${MOST_LETTERS.text} letters`,
      type: oneOf('en', CARD_TYPES),
      colour: oneOf('en', COLOURS),
      fit: oneOf('en', FITS),
      flag: 'yes or no',
      words: `at most ${MOST_WORDS} words of up to ${MOST_LETTERS.word} letters, with commas between`,
      count: `a whole number from 0 to ${MOST_COUNT}`,
      letter: 'one letter from A to Z',
    },
    row: (row: number) => `Row ${row}`,
    extraCells: 'It has more cells than the header. Put a text that holds the separator in quotes.',
    quotes: 'A quotation mark is not closed, or is followed by more text. The rows that it swallows were not read.',
    conflict: (other: number) =>
      `It is the same card as in row ${other}, but differs from it. Give each a card number.`,
    tooLarge: `A card list may have ${MOST_LIST_BYTES / 1e6} MB at most.`,
    tooManyRows: `A card list may have ${MOST_LIST_ROWS} cards at most. Split it.`,
    deckTooLarge: `A list with counts is a deck, which may have ${MOST_DECK_ENTRIES} different cards at most. Remove the counts.`,
    tooManyCopies: `With the rows above, it makes more than ${MOST_COUNT} copies of one card.`,
    fitsNothing: 'It says what the card fits, but only an accessory fits anything.',
    spreadsheet: 'This is not a text file. Save the spreadsheet as CSV.',
    noHeader: 'No header was found. A card list needs a row with at least Name, Type and Colour.',
    noCards: 'There is no card in this list.',
    newer: 'This list is from a newer Holotable. Please update.',
    badJson: (detail: string) => `This is not valid JSON: ${detail}`,
    missingColumn: (column: string) => `The header has no column “${column}”.`,
    doubledColumn: (column: string) => `The header has two columns for “${column}”. Remove or rename one.`,
    ignored: (columns: string) => `These columns are not known, and were left out: ${columns}.`,
    tooMany: (card: string, count: number, most: number) => `${count} × ${card}, where a deck may have ${most}.`,
    noLocation: 'The deck has no location card, so nothing can be built.',
    short: `The deck has fewer cards than a hand of ${HAND_SIZE}.`,
  },
  {
    missing: (field) => `${field} fehlt.`,
    wrong: (field, typed, wanted) => `${field} ist „${typed}“; erlaubt ist: ${wanted}.`,
    wanted: {
      line: `höchstens ${MOST_LETTERS.name} Zeichen`,
      paragraph: `höchstens ${MOST_LETTERS.text} Zeichen`,
      type: oneOf('de', CARD_TYPES),
      colour: oneOf('de', COLOURS),
      fit: oneOf('de', FITS),
      flag: 'ja oder nein',
      words: `höchstens ${MOST_WORDS} Wörter mit bis zu ${MOST_LETTERS.word} Zeichen, durch Kommas getrennt`,
      count: `eine ganze Zahl von 0 bis ${MOST_COUNT}`,
      letter: 'ein Buchstabe von A bis Z',
    },
    row: (row) => `Zeile ${row}`,
    extraCells: 'Sie hat mehr Zellen als die Kopfzeile. Setze einen Text mit Trennzeichen in Anführungszeichen.',
    quotes: 'Ein Anführungszeichen ist nicht geschlossen, oder ihm folgt Text. Die Zeilen darin wurden nicht gelesen.',
    conflict: (other) => `Das ist dieselbe Karte wie in Zeile ${other}, weicht aber ab. Gib beiden eine Kartennummer.`,
    tooLarge: `Eine Kartenliste darf höchstens ${MOST_LIST_BYTES / 1e6} MB haben.`,
    tooManyRows: `Eine Kartenliste darf höchstens ${MOST_LIST_ROWS} Karten haben. Teile sie auf.`,
    deckTooLarge: `Eine Liste mit Anzahlen ist ein Deck, und das darf höchstens ${MOST_DECK_ENTRIES} verschiedene Karten haben. Entferne die Anzahlen.`,
    tooManyCopies: `Mit den Zeilen darüber ergibt das mehr als ${MOST_COUNT} Exemplare einer Karte.`,
    fitsNothing: 'Hier steht, wozu die Karte passt, aber das gibt es nur bei Zubehör.',
    spreadsheet: 'Das ist keine Textdatei. Speichere die Tabelle als CSV.',
    noHeader: 'Es gibt keine Kopfzeile. Eine Kartenliste braucht eine Zeile mit mindestens Name, Typ und Farbe.',
    noCards: 'In dieser Liste steht keine Karte.',
    newer: 'Diese Liste stammt von einem neueren Holotable. Bitte aktualisiere.',
    badJson: (detail) => `Das ist kein gültiges JSON: ${detail}`,
    missingColumn: (column) => `In der Kopfzeile fehlt die Spalte „${column}“.`,
    doubledColumn: (column) => `Die Kopfzeile hat zwei Spalten für „${column}“. Entferne eine oder benenne sie um.`,
    ignored: (columns) => `Diese Spalten sind unbekannt und wurden ausgelassen: ${columns}.`,
    tooMany: (card, count, most) => `${count} × ${card}; ein Deck darf ${most} haben.`,
    noLocation: 'Das Deck hat keine Ortskarte, also lässt sich nichts ausbauen.',
    short: `Das Deck hat weniger Karten als eine Hand von ${HAND_SIZE}.`,
  },
);

const SHOWN_LETTERS = 30;
const shortened = (typed: string): string =>
  typed.length > SHOWN_LETTERS ? `${typed.slice(0, SHOWN_LETTERS)}…` : typed;

export function fieldProblemText({ field, wanted, typed }: FieldProblem, language: Language): string {
  const [text, name] = [TEXT[language], FIELD_NAMES[language][field]];
  return wanted === 'something' ? text.missing(name) : text.wrong(name, shortened(typed), text.wanted[wanted]);
}

export function badRowText(bad: BadRow, language: Language): string {
  const text = TEXT[language];
  const why =
    bad.code === 'fields'
      ? bad.problems.map((problem) => fieldProblemText(problem, language)).join(' ')
      : bad.code === 'conflict'
        ? text.conflict(bad.other)
        : text[bad.code];
  return `${text.row(bad.row)}${bad.name === '' ? '' : ` (${shortened(bad.name)})`}: ${why}`;
}

export function listProblemText(problem: ListProblem, language: Language): string {
  const text = TEXT[language];
  if ('column' in problem) return text[problem.code](FIELD_NAMES[language][problem.column]);
  return problem.code === 'badJson' ? text.badJson(problem.detail) : text[problem.code];
}

export const ignoredColumnsText = (columns: readonly string[], language: Language): string =>
  TEXT[language].ignored(columns.map(shortened).join(', '));

export const deckProblemText = (problem: DeckProblem, language: Language): string =>
  problem.code === 'tooMany'
    ? TEXT[language].tooMany(inLanguage(problem.card, language).name, problem.count, problem.most)
    : TEXT[language][problem.code];
