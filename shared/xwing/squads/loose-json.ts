import { jsonrepair } from 'jsonrepair';
import { ImportError, lineAt } from './import-error';

/** Far deeper than any builder nests, and shallow enough to write out again. */
const DEEPEST = 24;
/** Mending takes much longer than parsing, and real squads are a tenth of this. */
const MOST_MENDED_CHARACTERS = 50_000;

/** Where the JSON object starts, past a code fence or a line of chat; −1 if the text has none. */
export const jsonStart = (text: string): number => text.search(/\{\s*(["'“”„‘’]|\w+\s*:|\/[/*]|\})/);

function tooDeep(value: unknown, depth = 0): boolean {
  return (
    typeof value === 'object' &&
    value !== null &&
    (depth > DEEPEST || Object.values(value).some((inner) => tooDeep(inner, depth + 1)))
  );
}

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function mend(text: string, start: number): unknown {
  const json = text.slice(start, text.lastIndexOf('}') + 1);
  try {
    return JSON.parse(json);
  } catch (error) {
    // Mending would close the brackets of a file that was cut off, and lose its last ships without a word.
    if (occurrences(text.slice(start), /[{[]/g) > occurrences(text.slice(start), /[}\]]/g))
      throw new ImportError({ code: 'cutOff', line: lineAt(text, text.trimEnd().length) });
    const broken = (cause: unknown): ImportError => {
      const position = Number(/position (\d+)/.exec(String(cause))?.[1] ?? 0);
      return new ImportError({
        code: 'brokenJson',
        line: lineAt(text, start + position),
        near: json.slice(Math.max(0, position - 15), position + 15).trim(),
      });
    };
    if (json.length > MOST_MENDED_CHARACTERS) throw broken(error);
    try {
      return JSON.parse(jsonrepair(json.replaceAll('„', '“')));
    } catch (mending) {
      throw broken(mending);
    }
  }
}

/** JSON as chats and builders leave it: fenced, with curly or single quotes, raw line breaks, or commas to spare. */
export function parseLooseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = mend(text, jsonStart(text));
  }
  if (tooDeep(value)) throw new ImportError({ code: 'notASquad' });
  return value;
}
