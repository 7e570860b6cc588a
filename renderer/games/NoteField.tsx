import { useState, type ReactNode } from 'react';
import { MOST_NOTE_LETTERS } from '../../shared/game/journal';
import { useText } from '../app/language';
import { REPLAY_TEXT } from '../replay/text';

const SAVE_AFTER_MS = 800;

interface NoteProps {
  readonly note: string;
  readonly onFocus: () => void;
  readonly onSave: (note: string) => void;
}

/** Saves when the typing pauses, and when the field is left. */
export function NoteField({ note, onFocus, onSave }: NoteProps): ReactNode {
  const text = useText(REPLAY_TEXT);
  const [draft, setDraft] = useState(note);
  const [timer, setTimer] = useState<ReturnType<typeof setTimeout>>();
  const type = (typed: string): void => {
    clearTimeout(timer);
    setDraft(typed);
    setTimer(setTimeout(() => onSave(typed.trim()), SAVE_AFTER_MS));
  };
  const leave = (): void => {
    clearTimeout(timer);
    if (draft.trim() !== note) onSave(draft.trim());
  };
  return (
    <textarea
      rows={3}
      maxLength={MOST_NOTE_LETTERS}
      aria-label={text.note}
      placeholder={text.notePrompt}
      value={draft}
      onFocus={onFocus}
      onChange={({ target }) => type(target.value)}
      onBlur={leave}
      onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
    />
  );
}
