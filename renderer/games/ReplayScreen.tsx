import { ArrowLeft, GitBranch, Share2 } from 'lucide-react';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Fault } from '../../shared/journal/journal';
import { isOfCardGame } from '../../shared/protocol/game-kind';
import type { AnyRecording } from '../../shared/protocol/games';
import { FILE_TEXT } from '../../shared/protocol/text';
import { cardStepsOf } from '../../shared/prsks/replay/recording';
import { stepsOf } from '../../shared/xwing/replay/steps';
import { query } from '../host/host';
import { goToGames } from '../host/screens';
import { playCardGame } from '../prsks/begin-game';
import { CardReplayView } from '../prsks/board/CardReplayView';
import { Button } from '../ui/Button';
import { useText } from '../ui/language';
import { Message } from '../ui/Message';
import { notify } from '../ui/notices';
import type { Watching } from '../ui/replay/parts';
import { useReckoning } from '../xwing/odds/use-reckoning';
import { ReplayView } from '../xwing/replay/ReplayView';
import { pictureUrl } from './files';
import { forgetSavedNotes, noteKey, saveDraftNotes, useNotes } from './note-drafts';
import { NoteField } from './NoteField';
import { PlayOnDialog } from './PlayOnDialog';
import { ShareDialog, type Footage } from './ShareDialog';
import { GAMES_TEXT } from './text';

interface Stored {
  readonly recording: AnyRecording;
  readonly fault: Fault | null;
}

type Notes = (serial: number) => string | undefined;

const noted = <Part extends Watching['step']>(parts: readonly Part[], notes: Notes): Part[] =>
  parts.map((part) => ({ ...part, note: notes(part.serial) ?? part.note }));

const withNotes = <Some extends AnyRecording>(recording: Some, notes: Notes): Some => ({
  ...recording,
  entries: noted<Some['entries'][number]>(recording.entries, notes),
});

interface Props {
  readonly id: string;
  /** Opens with the coach. */
  readonly coached: boolean;
}

function StoredReplay({ id, recording, fault, coached }: Stored & Props): ReactNode {
  const text = useText(GAMES_TEXT);
  const typed = useNotes();
  const notes = useCallback((serial: number) => typed[noteKey(id, serial)]?.note, [typed, id]);
  const [dialog, setDialog] = useState<{ branchAt: number } | { footage?: Footage } | null>(null);
  const plain = useMemo(
    () =>
      isOfCardGame(recording) ? { cards: cardStepsOf(recording), ships: [] } : { cards: [], ships: stepsOf(recording) },
    [recording],
  );
  const [cardSteps, steps] = useMemo(() => [noted(plain.cards, notes), noted(plain.ships, notes)], [plain, notes]);
  const [isOn, setOn] = useState(coached);
  const { value: lessons } = useReckoning(isOn ? id : null, async (reckoner) =>
    isOfCardGame(recording) ? null : reckoner.coach(recording),
  );

  const branch = (at: number): void =>
    isOfCardGame(recording) ? void playCardGame({ id, at }) : setDialog({ branchAt: at });
  const tools = ({ step, over, pause }: Watching, footage?: Footage): ReactNode => {
    const pausing = (act: () => void) => (): void => {
      pause();
      act();
    };
    return (
      <>
        <Button icon={<GitBranch />} label={text.playOn} disabled={over} onClick={pausing(() => branch(step.serial))} />
        <Button icon={<Share2 />} label={text.share} onClick={pausing(() => setDialog({ footage }))} />
      </>
    );
  };
  const aside = ({ step: { serial, note = '' }, pause }: Watching): ReactNode => (
    <>
      <NoteField key={serial} id={id} at={serial} note={note} onFocus={pause} />
      {fault && <Message tone="warning">{fault.kind === 'torn' ? text.torn : text.readUpTo(fault.line)}</Message>}
    </>
  );
  const lead = <Button iconOnly quiet icon={<ArrowLeft />} label={text.title} onClick={goToGames} />;
  const finished = Boolean(cardSteps.at(-1)?.table.result ?? steps.at(-1)?.scene.result);
  const close = (): void => setDialog(null);
  return (
    <>
      {isOfCardGame(recording) ? (
        <CardReplayView steps={cardSteps} lead={lead} tools={tools} aside={aside} />
      ) : (
        <ReplayView
          recording={recording}
          steps={steps}
          pictureSource={pictureUrl}
          coach={{ isOn, lessons, toggle: () => setOn(!isOn) }}
          lead={lead}
          tools={({ speed, overlays, ...watching }) =>
            tools(watching, { steps, speed, overlays, backdrop: recording.backdrop })
          }
          aside={aside}
        />
      )}
      {dialog &&
        ('branchAt' in dialog ? (
          <PlayOnDialog id={id} at={dialog.branchAt} onClose={close} />
        ) : (
          <ShareDialog
            id={id}
            recording={withNotes(recording, notes)}
            footage={dialog.footage}
            finished={finished}
            onClose={close}
          />
        ))}
    </>
  );
}

export function ReplayScreen({ id, coached }: Props): ReactNode {
  const [game, setGame] = useState<Stored>();
  useEffect(() => {
    void saveDraftNotes().then(async () => {
      forgetSavedNotes();
      const reply = await query({ name: 'read-game', id });
      if (reply?.ok) return setGame(reply.value);
      if (reply) notify((language) => FILE_TEXT[language].problems[reply.problem]);
      goToGames();
    });
  }, [id]);
  return game && <StoredReplay id={id} coached={coached} {...game} />;
}
