export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The value that a share `q` of the values does not exceed; NaN when there are none. */
export function quantile(values: ArrayLike<number>, q: number): number {
  if (values.length === 0) return NaN;
  return new Float64Array(values).sort()[clamp(Math.ceil(q * values.length) - 1, 0, values.length - 1)];
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** Never gives -0, which would print as such. */
export const round = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

export function times<T>(count: number, make: (index: number) => T): T[] {
  // `Array.from` takes several times as long.
  const items: T[] = [];
  for (let index = 0; index + 1 <= count; index++) items.push(make(index));
  return items;
}

/** The first item with the lowest cost. */
export function minBy<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const itemCost = cost(item);
    if (itemCost < lowest) [best, lowest] = [item, itemCost];
  }
  return best;
}

/** Every item with every other, both ways round. */
export const orderedPairs = <T>(items: readonly T[]): [T, T][] =>
  items.flatMap((a) => items.filter((b) => b !== a).map((b): [T, T] => [a, b]));

/** Node 20 lacks `Map.groupBy`. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
