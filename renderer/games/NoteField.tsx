import { useRef, type ReactNode } from 'react';
import { MOST_NOTE_LETTERS } from '../../shared/journal/journal';
import { useText } from '../ui/language';
import { REPLAY_TEXT } from '../ui/replay/text';
import { noteKey, saveDraftNotes, typeNote, useNotes } from './note-drafts';
import { GAMES_TEXT } from './text';

const SAVE_AFTER_MS = 800;

interface NoteProps {
  readonly id: string;
  readonly at: number;
  readonly note: string;
  readonly onFocus: () => void;
}

/** Saves when the typing pauses, and when the field is left. */
export function NoteField({ id, at, note, onFocus }: NoteProps): ReactNode {
  const text = { ...useText(REPLAY_TEXT), ...useText(GAMES_TEXT) };
  const waits = useNotes((notes) => notes[noteKey(id, at)]?.waits);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const type = (typed: string): void => {
    typeNote(id, at, typed, note);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => void saveDraftNotes(), SAVE_AFTER_MS);
  };
  return (
    <>
      <textarea
        rows={3}
        maxLength={Math.max(MOST_NOTE_LETTERS, note.length)}
        aria-label={text.note}
        placeholder={text.notePrompt}
        value={note}
        onFocus={onFocus}
        onChange={({ target }) => type(target.value)}
        onBlur={() => void saveDraftNotes()}
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
      />
      {waits && (
        <p className="caution small" role="status">
          {text.noteWaits}
        </p>
      )}
    </>
  );
}
