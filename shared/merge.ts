import { dequal } from 'dequal';

// A writer says what it had seen, so that its change can be told from what others have changed since.

export const CONFLICT = Symbol('conflict');

/** Takes one copy out of `items` for each of `taken`. */
export function without<Item>(items: readonly Item[], taken: readonly Item[]): Item[] {
  const left = [...items];
  for (const item of taken) {
    const at = left.findIndex((other) => dequal(other, item));
    if (at !== -1) left.splice(at, 1);
  }
  return left;
}

/** With all that either has added, and without all that either has removed. The same change by both counts once. */
export function mergeLists<Item>(seen: readonly Item[], mine: readonly Item[], stored: readonly Item[]): Item[] {
  const removed = without(without(seen, stored), without(seen, mine));
  const added = without(without(stored, seen), without(mine, seen));
  return [...without(mine, removed), ...added];
}

/** An edited item looks like one removed and one added, so two different edits of it would leave it there twice. */
function editTheSame(seen: readonly unknown[], mine: readonly unknown[], stored: readonly unknown[]): boolean {
  const goneFromMine = without(seen, mine);
  const goneFromBoth = without(goneFromMine, without(seen, stored)).length < goneFromMine.length;
  return goneFromBoth && !dequal(without(mine, seen), without(stored, seen));
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Both sets of changes to a JSON value, unless they change the same thing in different ways. */
export function merge<Value>(seen: Value | undefined, mine: Value, stored: Value): Value | typeof CONFLICT {
  if (dequal(stored, seen) || dequal(stored, mine)) return mine;
  if (dequal(mine, seen)) return stored;
  if (Array.isArray(seen) && Array.isArray(mine) && Array.isArray(stored))
    return editTheSame(seen, mine, stored) ? CONFLICT : (mergeLists(seen, mine, stored) as Value);
  if (!isRecord(seen) || !isRecord(mine) || !isRecord(stored)) return CONFLICT;
  const fields = Object.keys({ ...mine, ...stored }).map(
    (key) => [key, merge(seen[key], mine[key], stored[key])] as const,
  );
  if (fields.some(([, value]) => value === CONFLICT)) return CONFLICT;
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Value;
}

/** Two texts that were written apart, one below the other. */
export const bothTexts = (first: string, second: string): string =>
  second.includes(first) ? second : first.includes(second) ? first : `${first}\n\n${second}`;

/** Such as `Rebels (2)`, for what is kept beside another of its name. */
export function freeName(name: string, isTaken: (name: string) => boolean, mostLetters = Infinity): string {
  let free = name;
  for (let copy = 2; isTaken(free); copy++)
    free = `${name.slice(0, mostLetters - ` (${copy})`.length)} (${copy})`.trim();
  return free;
}
