import { create } from 'zustand';
import { query, useHost } from '../host/host';
import { notify } from '../ui/notices';
import { GAMES_TEXT } from './text';

// A note is in the browser's storage from its first letter until the host has it, so neither a reload nor a lost link loses it.

interface NoteDraft {
  readonly id: string;
  readonly at: number;
  readonly note: string;
  /** The stored note that it began from. */
  readonly seen: string;
}

const PREFIX = 'holotable-note ';
const TAB = crypto.randomUUID();

/** The notes that were typed or saved since the page was loaded, by game and entry. */
export const useNotes = create<Partial<Record<string, { note: string; waits: boolean }>>>(() => ({}));

export const noteKey = (id: string, at: number): string => `${id}/${at}`;

const draftAt = (key: string): NoteDraft | null => JSON.parse(localStorage.getItem(key) ?? 'null') as NoteDraft | null;

export function typeNote(id: string, at: number, note: string, shown: string): void {
  const key = `${PREFIX}${TAB} ${noteKey(id, at)}`;
  localStorage.setItem(key, JSON.stringify({ id, at, note, seen: draftAt(key)?.seen ?? shown.trim() }));
  useNotes.setState((notes) => ({ [noteKey(id, at)]: { note, waits: notes[noteKey(id, at)]?.waits ?? false } }));
}

async function save(key: string): Promise<void> {
  const draft = draftAt(key);
  if (!draft) return;
  const note = draft.note.trim();
  const stored = await query({ name: 'write-note', ...draft, note });
  const latest = draftAt(key) ?? draft;
  const isDone = stored !== undefined && latest.note === draft.note;
  if (isDone) localStorage.removeItem(key);
  else if (stored !== undefined) localStorage.setItem(key, JSON.stringify({ ...latest, seen: note }));
  if (stored !== undefined && stored !== note) notify((language) => GAMES_TEXT[language].noteMerged);
  const shown = isDone && stored !== note ? stored : latest.note;
  useNotes.setState({ [noteKey(draft.id, draft.at)]: { note: shown, waits: stored === undefined } });
}

let saving = Promise.resolve();

/** Those of tabs that have been closed, too. */
export const saveDraftNotes = (): Promise<void> =>
  (saving = saving.then(async () => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) await save(key);
  }));

export function saveDraftNotesWhenLinked(): void {
  useHost.subscribe(({ link }, before) => link === 'open' && before.link !== 'open' && void saveDraftNotes());
}

/** Before a game is read again, which may have newer ones. */
export const forgetSavedNotes = (): void =>
  useNotes.setState((notes) => Object.fromEntries(Object.entries(notes).filter(([, each]) => each?.waits)), true);
