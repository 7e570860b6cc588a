import { ImportError } from './import-error';
import { MOST_SQUAD_SHIPS } from './squad';

// XWS as it is written, before any card is looked up.

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The known fields, whatever their letter case, and the rest as they are. */
export function split<Key extends string>(
  fields: Fields,
  keys: readonly Key[],
): [known: Partial<Record<Key, unknown>>, rest: Fields] {
  const keyOf = (written: string): Key | undefined =>
    keys.find((key) => key.toLowerCase() === written.trim().toLowerCase());
  const entries = Object.entries(fields);
  const known = entries.flatMap(([written, value]) => {
    const key = keyOf(written);
    return key === undefined ? [] : [[key, value]];
  });
  return [
    Object.fromEntries(known) as Partial<Record<Key, unknown>>,
    Object.fromEntries(entries.filter(([written]) => keyOf(written) === undefined)),
  ];
}

const LONGEST_ID = 200;

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : typeof value === 'number' ? String(value) : '';

export function numberOf(value: unknown): number | null {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value.replace(',', '.')) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : null;
}

const isAbsent = (value: unknown): boolean => value === undefined || value === null || value === '';

export function idOf(value: unknown, field: string, ship: number | null): string {
  const id = textOf(value).trim();
  if ((id === '' && !isAbsent(value) && typeof value !== 'string') || id.length > LONGEST_ID)
    throw new ImportError({ code: 'badField', field, ship });
  return id;
}

export interface WrittenShip {
  readonly pilot: string;
  /** First Edition calls the pilot's id `name`. */
  readonly hasIdField: boolean;
  readonly ship: string;
  readonly points: number | null;
  readonly upgrades: readonly { readonly id: string; readonly slot: string }[];
  readonly extra: Fields;
}

function upgradesOf(value: unknown, ship: number): WrittenShip['upgrades'] {
  if (isAbsent(value)) return [];
  if (typeof value !== 'object') throw new ImportError({ code: 'badField', field: 'upgrades', ship });
  // PHP writes an empty object as an array, and people write a plain list.
  const bySlot: [string, unknown][] = Array.isArray(value) ? [['', value]] : Object.entries(value as Fields);
  const upgrades = bySlot.flatMap(([slot, ids]) =>
    [ids].flat().map((id) => ({ id: idOf(id, `upgrades.${slot}`, ship), slot: idOf(slot, 'upgrades', ship) })),
  );
  if (upgrades.length > MOST_SQUAD_SHIPS) throw new ImportError({ code: 'tooMany' });
  return upgrades.filter(({ id }) => id !== '');
}

/** An empty `vendor` says nothing, whether it is written as an object or an array. */
export function withoutEmptyVendor(fields: Fields): Fields {
  const [{ vendor }, rest] = split(fields, ['vendor']);
  return isAbsent(vendor) || (typeof vendor === 'object' && Object.keys(vendor ?? {}).length === 0)
    ? rest
    : { ...rest, vendor };
}

export function shipOf(value: unknown, number: number): WrittenShip {
  if (!isFields(value)) throw new ImportError({ code: 'badField', field: 'pilots', ship: number });
  const [{ id, name, ship, points, upgrades }, rest] = split(value, ['id', 'name', 'ship', 'points', 'upgrades']);
  const pilot = idOf(id, 'id', number) || idOf(name, 'name', number);
  if (pilot === '') throw new ImportError({ code: 'badField', field: 'id', ship: number });
  return {
    pilot,
    hasIdField: !isAbsent(id),
    ship: idOf(ship, 'ship', number),
    points: numberOf(points),
    upgrades: upgradesOf(upgrades, number),
    extra: withoutEmptyVendor(rest),
  };
}
