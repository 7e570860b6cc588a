import { plainly } from '../../plain-text';
import { ImportError } from './import-error';

// A text list without its markup, before any card is looked up.

export interface Line {
  /** From 1. Tabletop Simulator has several ships in one line, and each of them is a `Line`. */
  readonly number: number;
  readonly text: string;
  /** What the layout says it begins with, where it says. */
  readonly role: 'pilot' | 'upgrade' | null;
}

/** Far more than any squad has. */
const MOST_LINES = 400;
const LONGEST_LINE = 4000;

/** A line of nothing but these and numbers is a builder's sum, which is worked out again anyway. */
const SUM_WORDS =
  /\b(ship|squad|half|total|points?|pts|cost|loadout|value|damage|threshold|gesamt|summe|punkte|kosten|of|von)\b/gi;
const LINK = /(^view in\b.*)|https?:\/\/\S+/gi;
const BOLD = /^\s*(\[b\]|<b>|<strong>|\*\*|__)/i;
const ITALIC = /^\s*(\[i\]|<i>|<em>|[*_][^*_\s])/i;
const INDENTED = /^(\s{2,}|\t|\s*[-+•·*]\s)/;
const NEXT_SHIP = /(?<!\d)\s\/(?:\s|$)|(?<=\d)\s\/(?:\s(?!\d+\s*(?:[)\]]|$))|$)/;

const withoutMarkup = (written: string): string =>
  written
    .replace(/\[\/?(b|i|u|url|color|size)(=[^\]]*)?\]|<\/?[a-z][^>]*>|(?<!\d\s?)\*|\*(?!\s?\p{L})|[_`]/giu, '')
    .replace(/&quot;/g, '"')
    .replace(/&amp;/g, '&')
    .replace(/^[\s\-–—+•·#>]+|^\s*\d{1,2}[.)]\s+/, '')
    .replace(LINK, '')
    .trim();

const isSum = (text: string): boolean => !/\p{L}/u.test(text.replace(SUM_WORDS, '')) && !/^\d-\d|×/.test(text);

/** `skipped` are places of lines, from 0. */
export function linesOf(text: string, skipped: readonly number[] = []): Line[] {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, at) => (skipped.includes(at) ? '' : line))
    .join('\n')
    .replace(/<br ?\/?>\n?/gi, '\n')
    .trimEnd()
    .split('\n');
  const filled = lines.filter((line) => line.trim() !== '');
  if (filled.length > MOST_LINES) throw new ImportError({ code: 'notASquad' });
  if (filled.some(({ length }) => length > LONGEST_LINE)) throw new ImportError({ code: 'tooMany' });
  // A chat may have put an empty line after every line.
  const gapsTell =
    skipped.length > 0 || lines.some((line, at) => at > 0 && line.trim() !== '' && lines[at - 1].trim() !== '');
  // A list that is indented as a whole, as in a forum's quote, says nothing by that.
  const margin = Math.min(...filled.map((line) => line.length - line.trimStart().length));
  return lines.flatMap((whole, at) => {
    const line = whole.slice(margin);
    if (line.trim() === '' || line.trim().startsWith('```')) return [];
    const afterGap = gapsTell && at > 0 && lines[at - 1].trim() === '';
    const layout = BOLD.test(line)
      ? 'pilot'
      : ITALIC.test(line) || INDENTED.test(line)
        ? 'upgrade'
        : afterGap
          ? 'pilot'
          : null;
    const ships = withoutMarkup(line).split(NEXT_SHIP);
    return ships
      .filter((part) => plainly(part) !== '' && !isSum(part))
      .map((part) => ({ number: at + 1, text: part.trim(), role: ships.length > 1 ? 'pilot' : layout }));
  });
}
