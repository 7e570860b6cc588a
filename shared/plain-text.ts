/** Lower case, with no accents, spaces or punctuation: "x wing", "X-Wing" and "X-Wíng" are all the same. */
export const plainly = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Whether every word of a query is part of a text that has been through `plainly`. */
export function matcher(query: string): (plainText: string) => boolean {
  const words = query.split(/\s+/).map(plainly);
  return (plainText) => words.every((word) => plainText.includes(word));
}

/** Lower is better: the whole name, its beginning, the beginnings of its words, and anywhere in it. */
export function matchRank(query: string, names: readonly string[]): number {
  const [whole, words] = [plainly(query), query.split(/\s+/).map(plainly)];
  const tests = [
    (name: string) => plainly(name) === whole,
    (name: string) => plainly(name).startsWith(whole),
    (name: string) => words.every((word) => name.split(/\s+/).some((each) => plainly(each).startsWith(word))),
    (name: string) => matcher(query)(plainly(name)),
    () => true,
  ];
  return whole === '' ? 0 : tests.findIndex((test) => names.some(test));
}

/** How many letters must be put in, taken out or changed. */
export function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const now = [row];
    for (let column = 1; column <= b.length; column++)
      now.push(
        Math.min(above[column] + 1, now[column - 1] + 1, above[column - 1] + Number(a[row - 1] !== b[column - 1])),
      );
    above = now;
  }
  return above[b.length];
}

/** The candidate that a misspelt word was most likely meant to be, if any is near enough. */
export function nearestOf(word: string, candidates: Iterable<string>): string | undefined {
  let allowed = Math.min(3, Math.floor(word.length / 4));
  let nearest: string | undefined;
  for (const candidate of candidates) {
    const distance = Math.abs(candidate.length - word.length) > allowed ? Infinity : editDistance(word, candidate);
    if (distance <= allowed) [nearest, allowed] = [candidate, distance - 1];
  }
  return nearest;
}

/** Windows-1252 from 0x80 to 0x9F. Some versions of Node decode it as Latin-1, which has control codes there. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte-order mark, every other byte of mostly Latin text is zero.
  const head = bytes.subarray(0, 200);
  const zeros = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (Math.max(zeros(0), zeros(1)) <= head.length / 4) return undefined;
  return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be';
}

/** Text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) =>
      byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252[byte - 0x80] : String.fromCharCode(byte),
    ).join('');
  }
}
