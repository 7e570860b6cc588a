import { useEffect, useState } from 'react';
import { EDITIONS, type Edition } from '../../../shared/geometry/base';
import { Cards } from '../../../shared/xwing/cards/lookup';
import { ruleSetOf } from '../../../shared/xwing/rule-sets';
import type { CardSource } from '../../../shared/xwing/squads/import';
import { query, useHost } from '../../host/host';

const loaded = new Map<string, Cards>();

const installed = (): string[] => (useHost.getState().view?.packs ?? []).map(({ id }) => id);

/** The newest first. */
function setsOf(edition: Edition, packs = installed()): string[] {
  const { builtIn, packUrl } = ruleSetOf({ edition }).cards;
  return packUrl === null ? [builtIn] : [...packs, builtIn];
}

/** A pack that is not installed is stood in for by the newest one, or by the built-in set. */
export function setIdFor(edition: Edition, pack: string | null, packs = installed()): string {
  const sets = setsOf(edition, packs);
  return sets.find((id) => id === pack) ?? sets[0];
}

/** Null when the host does not answer. */
export async function loadCards(edition: Edition, pack: string | null): Promise<Cards | null> {
  const id = setIdFor(edition, pack);
  const set = loaded.has(id) ? undefined : await query({ name: 'read-cards', edition, pack: id });
  if (set) loaded.set(id, new Cards(set));
  return loaded.get(id) ?? null;
}

export function useCards(edition: Edition, pack: string): Cards | undefined {
  const id = useHost(({ view }) =>
    setIdFor(
      edition,
      pack,
      (view?.packs ?? []).map((each) => each.id),
    ),
  );
  const link = useHost((host) => host.link);
  const [, setArrived] = useState<Cards | null>(null);
  useEffect(() => void loadCards(edition, id).then(setArrived), [edition, id, link]);
  return loaded.get(id);
}

/** Every card set, since a file does not say beforehand which it needs. */
export async function loadAllCards(): Promise<CardSource['cards'] | null> {
  const [first, ...rest] = await Promise.all(
    EDITIONS.flatMap((edition) => setsOf(edition).map((id) => loadCards(edition, id))),
  );
  return first && rest.every(Boolean) ? (edition, pack) => loaded.get(setIdFor(edition, pack)) ?? first : null;
}
