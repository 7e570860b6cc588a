import { texts, type Language } from '../../language';
import { groupBy, times } from '../../numbers';
import { plainly } from '../../plain-text';
import { failure, success, type Result } from '../../result';
import { TERMS, type Term } from '../text/terms';
import { CARD_TYPES, COLOURS, FITS, type CardType, type Fit } from '../vocabulary';
import { MOST_COUNT, MOST_LETTERS, MOST_WORDS, type Card } from './card';

// A card as people type it, one text a field. The editor, CSV and JSON are all read by this.

const KINDS = {
  name: 'line',
  type: 'type',
  colour: 'colour',
  fits: 'fit',
  unique: 'flag',
  permanent: 'flag',
  proPremises: 'words',
  antiPremises: 'words',
  supplies: 'words',
  marks: 'words',
  range: 'line',
  capacity: 'count',
  stealth: 'letter',
  attack: 'letter',
  defence: 'letter',
  limit: 'count',
  loyalties: 'paragraph',
  mutantAbilities: 'paragraph',
  abilities: 'paragraph',
  text: 'paragraph',
  quote: 'paragraph',
  number: 'line',
  illustrator: 'line',
  copyright: 'line',
} as const satisfies Partial<Record<keyof Card, string>>;

export type Field = keyof typeof KINDS;
export const FIELDS = Object.keys(KINDS) as Field[];
export type Typed = Readonly<Partial<Record<Field, string>>>;
export type Facts = Omit<Card, 'id'>;

export interface FieldProblem {
  readonly field: Field | 'count';
  readonly wanted: (typeof KINDS)[Field] | 'something';
  readonly typed: string;
}

const YES = texts('yes', 'ja');
const FLAGS = new Map([
  ...['yes', 'y', 'ja', 'j', 'x', 'true', 'wahr', '1', '✓', 'unique', 'unikat'].map((word) => [word, true] as const),
  ...['no', 'n', 'nein', 'false', 'falsch', '0'].map((word) => [word, false] as const),
]);
const DASH = /^[-–—]$/;
const COUNTED = /^(\d{1,2})(?:\s*[×*]\s*|\s*x\s+|\s+)(\S.*)$/is;

export const tidy = (typed = ''): string => typed.normalize('NFC').replace(/\r\n?/g, '\n').trim();

export const isBlank = (typed: string): boolean => typed === '' || DASH.test(typed);

const termAmong = <Key extends Term>(keys: readonly Key[], typed: string): Key | undefined =>
  keys.find((key) => [key, TERMS.en[key], TERMS.de[key]].some((word) => plainly(word) === plainly(typed)));

/** Also as the cards print it, such as `Einheit/Truppe` and `Zubehör/Ort`. */
function readType(typed: string): { type: CardType; fits?: Fit } | undefined {
  const parts = typed.split('/');
  const [first, last] = [parts[0], parts[parts.length - 1]];
  const type = termAmong(CARD_TYPES, first);
  if (type !== 'accessory' || parts.length === 1) {
    const named = type ?? (termAmong(['unit', 'ship'], first) && termAmong(CARD_TYPES, last));
    return named && { type: named };
  }
  const fits = plainly(last) === 'planet' ? 'location' : termAmong(FITS, last);
  return fits && { type, fits };
}

export function readCount(typed: string): number | undefined {
  const digits = /^(\d+)(?:[.,]0{1,2})?$/.exec(typed)?.[1];
  return digits !== undefined && Number(digits) <= MOST_COUNT ? Number(digits) : undefined;
}

/** Such as `2 × Terra, Werft`. Equal words are put together, as they are shown. */
function readWords(typed: string): string[] | undefined {
  const words = typed.split(/[,;|\n]/).flatMap((part) => {
    const [, count = '1', word = part.trim()] = COUNTED.exec(part.trim()) ?? [];
    return isBlank(word) ? [] : times(Number(count), () => word);
  });
  const fit = words.length <= MOST_WORDS && words.every(({ length }) => length <= MOST_LETTERS.word);
  return fit ? [...groupBy(words, (word) => word).values()].flat() : undefined;
}

export const formatWords = (words: readonly string[]): string =>
  [...groupBy(words, (word) => word)]
    .map(([word, { length }]) => (length > 1 || COUNTED.test(word) ? `${length} × ${word}` : word))
    .join(', ');

/** Undefined for what cannot be read. */
const READERS: Record<(typeof KINDS)[Field], (typed: string) => unknown> = {
  line: (typed) => (typed.length <= MOST_LETTERS.name ? typed.replace(/\s+/g, ' ') : undefined),
  paragraph: (typed) => (typed.length <= MOST_LETTERS.text ? typed : undefined),
  type: (typed) => readType(typed)?.type,
  colour: (typed) => termAmong(COLOURS, typed),
  fit: (typed) => termAmong(FITS, typed),
  flag: (typed) => FLAGS.get(typed.toLowerCase()),
  words: readWords,
  count: readCount,
  letter: (typed) => (/^[a-z]$/i.test(typed) ? typed.toUpperCase() : undefined),
};

export function readCard(cells: Typed): Result<Facts, FieldProblem[]> {
  const problems: FieldProblem[] = [];
  const facts: Partial<Record<Field, unknown>> = {};
  const printed = readType(tidy(cells.type));
  const isAccessory = printed?.type === 'accessory';
  for (const field of FIELDS) {
    const [kind, given] = [KINDS[field], tidy(cells[field])];
    const typed = field !== 'fits' ? given : isAccessory ? (printed.fits ?? given) : '';
    const needed = field === 'fits' ? isAccessory : ['name', 'type', 'colour'].includes(field);
    const blank = kind === 'line' || kind === 'paragraph' ? typed === '' : isBlank(typed);
    const value = blank ? undefined : READERS[kind](typed);
    if (value === undefined && (needed || !blank)) problems.push({ field, wanted: blank ? 'something' : kind, typed });
    if (value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0)) facts[field] = value;
  }
  return problems.length > 0 ? failure(problems) : success(facts as Facts);
}

export function typedOf(card: Facts, language: Language): Record<Field, string> {
  const typed = (field: Field): string => {
    const value = card[field];
    if (value === undefined || value === false) return '';
    if (value === true) return YES[language];
    if (typeof value === 'object') return formatWords(value);
    return ['type', 'colour', 'fits'].includes(field) ? TERMS[language][value as Term] : String(value);
  };
  return Object.fromEntries(FIELDS.map((field) => [field, typed(field)])) as Record<Field, string>;
}
