import { plainly } from '../../plain-text';
import { ImportError } from './import-error';

/** One card as a text list names it. */
export interface Item {
  readonly line: number;
  /** As written, without markup and cost. */
  readonly text: string;
  readonly cost: number | null;
  /** What the layout says it is, where it says. */
  readonly role: 'pilot' | 'upgrade' | null;
}

const LONGEST_LINE = 2000;

const SUMMARY =
  /^(ship |squad |half )?(total|points|cost|loadout|threshold|gesamt|summe|punkte)\b|^view in|^https?:|^\W*$/i;
const BOLD = /^\s*(\[b\]|<b>|<strong>|\*\*|__)/i;
const ITALIC = /^\s*(\[i\]|<i>|<em>|[*_][^*_\s])/i;
const INDENTED = /^(\s{2,}|\t|\s*[-+•·*]\s)/;

function itemOf(written: string, line: number, role: Item['role']): Item[] {
  const bare = written
    .replace(/\[\/?(b|i|u|url|color|size)(=[^\]]*)?\]|<\/?[a-z][^>]*>|[*_`]/gi, '')
    .replace(/&quot;/g, '"')
    .replace(/&amp;/g, '&')
    .replace(/^[\s\-+•·#>]+/, '')
    .trim();
  if (SUMMARY.test(bare)) return [];
  // The cost stands last, or with some builders first.
  const cost = /[([]\s*([-−]?\d+)(\s*\/\s*\d+)?\s*[)\]]$|^\(([-−]?\d+)\)/.exec(bare);
  const number = cost && Number((cost.at(1) ?? cost[3]).replace('−', '-'));
  const text = (cost ? bare.replace(cost[0], '') : bare).trim();
  return plainly(text) === '' ? [] : [{ line, text, cost: number, role }];
}

/** Takes apart lists with a card a line, in any markup, and Tabletop Simulator's `Pilot + Upgrade / Pilot`. */
export function itemsOf(text: string, mostLines: number): Item[] {
  const lines = text
    .replace(/<br ?\/?>\n?/gi, '\n')
    .trimEnd()
    .split(/\r\n|\r|\n/);
  if (lines.filter((line) => line.trim() !== '').length > mostLines) throw new ImportError({ code: 'notASquad' });
  // A chat may have put an empty line after every line.
  const gapsTell = lines.some((line, at) => at > 0 && line.trim() !== '' && lines[at - 1].trim() !== '');
  // A list that is indented as a whole, as in a forum's quote, says nothing by that.
  const margin = Math.min(
    LONGEST_LINE,
    ...new Set(lines.filter((line) => line.trim() !== '').map((line) => line.length - line.trimStart().length)),
  );
  return lines.flatMap((whole, at) => {
    const line = whole.slice(margin, LONGEST_LINE);
    if (line.trim().startsWith('```')) return [];
    if (/\s\+\s|\s\/(\s|$)/.test(line.trim()) && !/\d\s*\/\s*\d/.test(line))
      return line
        .split(/\s\/(?:\s|$)/)
        .flatMap((ship) =>
          ship.split(/\s\+\s/).flatMap((card, place) => itemOf(card, at + 1, place === 0 ? 'pilot' : 'upgrade')),
        );
    const afterGap = gapsTell && at > 0 && lines[at - 1].trim() === '';
    const role = BOLD.test(line)
      ? 'pilot'
      : ITALIC.test(line) || INDENTED.test(line)
        ? 'upgrade'
        : afterGap
          ? 'pilot'
          : null;
    return itemOf(line, at + 1, role);
  });
}
