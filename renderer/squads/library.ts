import { Dexie, type EntityTable } from 'dexie';
import { create } from 'zustand';
import type { Replies } from '../../shared/protocol/library';
import type { Squad } from '../../shared/xwing/squads/squad';
import { importProblemText } from '../../shared/xwing/squads/text/imports';
import { ask, query, useHost } from '../app/host';
import { notify } from '../app/notices';

export interface IndexEntry {
  readonly id: string;
  readonly changedAt: number;
  /** Changes with the file, and with anything else that its summary depends on. */
  readonly stamp: string;
  readonly summary: Replies['summarize-squads'][number];
}

/** Safe to lose: the index is made again from the files, and a draft lives only until the host has saved it. */
const database = new Dexie('holotable-squads') as Dexie & {
  index: EntityTable<IndexEntry, 'id'>;
  drafts: EntityTable<{ id: string; squad: Squad }, 'id'>;
};
database.version(1).stores({ index: 'id', drafts: 'id' });

/** A browser that refuses storage only makes the library slower. */
const optional = <T>(work: Promise<T>): Promise<T | undefined> => work.catch(() => undefined);

const SUMMARIES_AT_ONCE = 200;

/** The last changed first; null until it has been read. */
export const useLibrary = create<{ entries: readonly IndexEntry[] | null }>(() => ({ entries: null }));

export const newSquadId = (): string =>
  `${new Date().toISOString().slice(0, 10)}-${crypto.randomUUID().slice(0, 8)}.xws`;

let working: Promise<unknown> = Promise.resolve();

/** One thing at a time, so that an older save never lands after a newer one. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = working.then(work);
  working = result.catch(() => undefined);
  return result;
}

async function store(id: string, squad: Squad): Promise<boolean> {
  const saved = await ask({ name: 'save-squad', id, squad });
  await optional<unknown>(saved ? database.drafts.delete(id) : database.drafts.put({ id, squad }));
  return saved;
}

/** False leaves it as a draft, which is saved when the library is next opened. */
export const saveSquad = (id: string, squad: Squad): Promise<boolean> => inTurn(() => store(id, squad));

/** Null, with a notice, when it cannot be read. */
export const readSquad = (id: string): Promise<Squad | null> =>
  inTurn(async () => {
    const draft = await optional(database.drafts.get(id));
    if (draft) return draft.squad;
    const read = await query({ name: 'read-squad', id });
    if (read && !read.ok) notify((language) => importProblemText(read.problem, language), id);
    return read?.ok ? read.value : null;
  });

/** Brings the index up to date with the files, reading only those that have changed. */
export const refreshLibrary = (): Promise<void> =>
  inTurn(async () => {
    for (const { id, squad } of (await optional(database.drafts.toArray())) ?? []) await store(id, squad);
    const files = await query({ name: 'list-squads' });
    if (!files) return;
    // The script's address has its content's hash, so a new version of the rules checks every squad again.
    const context = [import.meta.url, ...(useHost.getState().view?.packs ?? []).map(({ id }) => id)].join();
    const stamped = files.map(({ id, changedAt, size }) => ({
      id,
      changedAt,
      stamp: `${changedAt} ${size} ${context}`,
    }));
    const known = new Map(((await optional(database.index.toArray())) ?? []).map((entry) => [entry.id, entry]));
    const stale = stamped.filter(({ id, stamp }) => known.get(id)?.stamp !== stamp);
    for (let from = 0; from < stale.length; from += SUMMARIES_AT_ONCE) {
      const batch = stale.slice(from, from + SUMMARIES_AT_ONCE);
      const summaries = await query({ name: 'summarize-squads', ids: batch.map(({ id }) => id) });
      const fresh = batch.map((file, at) => ({ ...file, summary: summaries?.[at] ?? null }));
      for (const entry of fresh) known.set(entry.id, entry);
      await optional(database.index.bulkPut(fresh.filter(({ summary }) => summary !== null)));
    }
    const present = new Set(stamped.map(({ id }) => id));
    await optional(database.index.bulkDelete([...known.keys()].filter((id) => !present.has(id))));
    useLibrary.setState({
      entries: stamped.flatMap(({ id }) => known.get(id) ?? []).sort((a, b) => b.changedAt - a.changedAt),
    });
  });

export async function setDeleted(id: string, deleted: boolean): Promise<boolean> {
  const done = await inTurn(() => ask({ name: 'delete-squad', id, deleted }));
  await refreshLibrary();
  return done;
}
