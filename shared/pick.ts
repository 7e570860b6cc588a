export function pick<T, Key extends keyof T>(from: T, keys: readonly Key[]): Pick<T, Key> {
  const picked = {} as Pick<T, Key>;
  for (const key of keys) picked[key] = from[key];
  return picked;
}
