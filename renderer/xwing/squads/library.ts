import { Dexie, type EntityTable } from 'dexie';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { ReplyOf } from '../../../shared/protocol/calls';
import type { ListedSquad, SavedSquad } from '../../../shared/protocol/library';
import type { Squad } from '../../../shared/xwing/squads/squad';
import { importProblemText } from '../../../shared/xwing/squads/text/imports';
import { ask, query, useHost, useStoredVersion } from '../../host/host';
import { notify } from '../../ui/notices';
import { changesKey } from './cards';
import { SQUAD_TEXT } from './text';

export interface IndexEntry {
  readonly id: string;
  readonly changedAt: number;
  /** Changes with the file, and with anything else that its summary depends on. */
  readonly stamp: string;
  readonly summary: ListedSquad;
}

/** An edit that the host has not confirmed. Each tab has its own, so its `id` is more than its `file`'s. */
interface Draft {
  readonly id: string;
  readonly file: string;
  readonly squad: Squad;
  readonly seen?: Squad;
}

/** Safe to lose: the index is made again from the files, and a draft lives only until the host has saved it. */
const database = new Dexie('holotable-squads') as Dexie & {
  index: EntityTable<IndexEntry, 'id'>;
  drafts: EntityTable<Draft, 'id'>;
};
database.version(1).stores({ index: 'id', drafts: 'id' });
database.version(2).upgrade((change) =>
  change
    .table<Omit<Draft, 'file'> & { file: string }>('drafts')
    .toCollection()
    .modify((draft) => void (draft.file = draft.id)),
);

const TAB = crypto.randomUUID();

/** A browser that refuses storage only makes the library slower. */
const optional = <T>(work: Promise<T>): Promise<T | undefined> => work.catch(() => undefined);

const digestOf = async (text: string): Promise<string> =>
  new Uint32Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)), 0, 2).join();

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

async function store({ id, file, squad, seen }: Draft): Promise<SavedSquad | undefined> {
  const saved = await query({ name: 'save-squad', id: file, squad, seen });
  await optional<unknown>(saved ? database.drafts.delete(id) : database.drafts.put({ id, file, squad, seen }));
  if (saved && saved.outcome !== 'saved') {
    const {
      outcome,
      squad: { name },
    } = saved;
    notify((language) => SQUAD_TEXT[language][outcome](name || SQUAD_TEXT[language].unnamed));
  }
  return saved;
}

/** The squad that is open in this tab's builder, which saves its own draft. */
let edited: string | null = null;

export function holdDraft(id: string): () => void {
  edited = `${id} ${TAB}`;
  return () => (edited = null);
}

async function storeDrafts(): Promise<void> {
  for (const draft of (await optional(database.drafts.toArray())) ?? []) if (draft.id !== edited) await store(draft);
}

/** Undefined leaves it as a draft, which is saved when the library is next opened. */
export const saveSquad = (id: string, squad: Squad, seen?: Squad): Promise<SavedSquad | undefined> =>
  inTurn(() => store({ id: `${id} ${TAB}`, file: id, squad, seen }));

/** With what this computer has yet to save of it. Undefined if the host does not answer. */
const readStored = (id: string): Promise<ReplyOf<'read-squad'> | undefined> =>
  inTurn(async () => {
    await storeDrafts();
    return query({ name: 'read-squad', id });
  });

export async function readSquadIfStored(id: string): Promise<Squad | null> {
  const read = await readStored(id);
  return read?.ok ? read.value : null;
}

/** Null, with a notice, when it cannot be read. */
export async function readSquad(id: string): Promise<Squad | null> {
  const read = await readStored(id);
  if (read && !read.ok) notify((language) => importProblemText(read.problem, language), id);
  return read?.ok ? read.value : null;
}

/** The squad as its file has it now. Undefined until it has been read, and null if there is no such squad any more. */
export function useStoredSquad(id: string | null): Squad | null | undefined {
  const [stored, setStored] = useState<{ id: string; squad: Squad | null }>();
  const version = useStoredVersion();
  useEffect(() => {
    if (id !== null) void readStored(id).then((read) => read && setStored({ id, squad: read.ok ? read.value : null }));
  }, [id, version]);
  return stored?.id === id ? stored.squad : undefined;
}

/** Brings the index up to date with the files, reading only those that have changed. */
export const refreshLibrary = (): Promise<void> =>
  inTurn(async () => {
    await storeDrafts();
    const files = await query({ name: 'list-squads' });
    if (!files) return;
    // The script's address has its content's hash, so a new version of the rules checks every squad again.
    const context = [
      import.meta.url,
      await digestOf(changesKey()),
      ...(useHost.getState().view?.packs ?? []).map(({ id }) => id),
    ].join();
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
