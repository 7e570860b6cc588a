import { ArrowLeft, GitBranch, Share2 } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { MOST_NOTE_LETTERS, type Fault } from '../../shared/game/journal';
import { FILE_TEXT } from '../../shared/protocol/text';
import type { Recording } from '../../shared/xwing/replay/recording';
import { stepsOf } from '../../shared/xwing/replay/steps';
import { ask, query } from '../app/host';
import { useText } from '../app/language';
import { notify } from '../app/notices';
import { goToGames } from '../app/session';
import { ReplayView, type Watching } from '../replay/ReplayView';
import { REPLAY_TEXT } from '../replay/text';
import { Button } from '../ui/Button';
import { Message } from '../ui/Message';
import { pictureUrl } from './files';
import { PlayOnDialog } from './PlayOnDialog';
import { ShareDialog } from './ShareDialog';
import { GAMES_TEXT } from './text';

const SAVE_AFTER_MS = 800;

interface NoteProps {
  readonly note: string;
  readonly onFocus: () => void;
  readonly onSave: (note: string) => void;
}

/** Saves when the typing pauses, and when the field is left. */
function NoteField({ note, onFocus, onSave }: NoteProps): ReactNode {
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

function StoredReplay({ id, stored, fault }: { id: string; stored: Recording; fault: Fault | null }): ReactNode {
  const text = useText(GAMES_TEXT);
  const [notes, setNotes] = useState<ReadonlyMap<number, string>>(new Map());
  const [dialog, setDialog] = useState<{ name: 'share' | 'branch'; watching: Watching } | null>(null);
  const plainSteps = useMemo(() => stepsOf(stored), [stored]);
  const [recording, steps] = useMemo(() => {
    const noted = <Part extends { serial: number; note?: string }>(part: Part): Part => ({
      ...part,
      note: notes.get(part.serial) ?? part.note,
    });
    return [{ ...stored, entries: stored.entries.map(noted) }, plainSteps.map(noted)];
  }, [stored, plainSteps, notes]);

  const writeNote = (at: number, note: string): void => {
    setNotes((earlier) => new Map(earlier).set(at, note));
    void ask({ name: 'write-note', id, at, note });
  };
  const open = (name: 'share' | 'branch', watching: Watching) => (): void => {
    watching.pause();
    setDialog({ name, watching });
  };
  const close = (): void => setDialog(null);
  return (
    <>
      <ReplayView
        recording={recording}
        steps={steps}
        pictureSource={pictureUrl}
        lead={<Button iconOnly quiet icon={<ArrowLeft />} label={text.title} onClick={goToGames} />}
        tools={(watching) => (
          <>
            <Button
              icon={<GitBranch />}
              label={text.playOn}
              disabled={watching.step.scene.result !== null}
              onClick={open('branch', watching)}
            />
            <Button icon={<Share2 />} label={text.share} onClick={open('share', watching)} />
          </>
        )}
        aside={({ step: { serial, note = '' }, pause }) => (
          <>
            <NoteField key={serial} note={note} onFocus={pause} onSave={(typed) => writeNote(serial, typed)} />
            {fault && <Message tone="warning">{fault.kind === 'torn' ? text.torn : text.readUpTo(fault.line)}</Message>}
          </>
        )}
      />
      {dialog?.name === 'branch' && <PlayOnDialog id={id} at={dialog.watching.step.serial} onClose={close} />}
      {dialog?.name === 'share' && (
        <ShareDialog id={id} recording={recording} steps={steps} watching={dialog.watching} onClose={close} />
      )}
    </>
  );
}

export function ReplayScreen({ id }: { id: string }): ReactNode {
  const [game, setGame] = useState<{ recording: Recording; fault: Fault | null }>();
  useEffect(() => {
    void query({ name: 'read-game', id }).then((reply) => {
      if (reply?.ok) return setGame(reply.value);
      if (reply) notify((language) => FILE_TEXT[language].problems[reply.problem]);
      goToGames();
    });
  }, [id]);
  return game && <StoredReplay id={id} stored={game.recording} fault={game.fault} />;
}
