import { Clapperboard, FileBox, Globe } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { formatClock } from '../../shared/language';
import { sum } from '../../shared/numbers';
import type { AnyRecording } from '../../shared/protocol/games';
import { messageOf } from '../../shared/result';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useLanguage } from '../ui/language';
import { Message } from '../ui/Message';
import { flightMs, restMs } from '../ui/replay/timing';
import { saveAs } from '../ui/save-file';
import { APP_TEXT } from '../ui/text';
import { Tick } from '../ui/Tick';
import { titleOf } from './describe';
import { exportPage } from './export-page';
import type { Film } from './export-video';
import { fileNameOf, saveGame } from './files';
import { GAMES_TEXT } from './text';

export type Footage = Omit<Film, 'language'>;

interface Props {
  readonly id: string;
  readonly recording: AnyRecording;
  /** A card game makes no video. */
  readonly footage: Footage | undefined;
  readonly finished: boolean;
  readonly onClose: () => void;
}

export function ShareDialog({ id, recording, footage, finished, onClose }: Props): ReactNode {
  const { steps = [], speed = 1 } = footage ?? {};
  const language = useLanguage();
  const text = GAMES_TEXT[language];
  const name = fileNameOf(recording, language);
  const [withPictures, setWithPictures] = useState(true);
  const [withSecrets, setWithSecrets] = useState(false);
  const [filming, setFilming] = useState<AbortController | null>(null);
  const [progress, setProgress] = useState(0);
  const [problem, setProblem] = useState<{ say: string; detail?: string } | null>(null);
  useEffect(() => () => filming?.abort(), [filming]);

  const attempt = (work: () => Promise<void>) => (): void => {
    setProblem(null);
    work().catch((error: unknown) => setProblem({ say: text.exportFailed, detail: messageOf(error) }));
  };
  const savePage = async (): Promise<void> =>
    saveAs(`${name}.html`, await exportPage(recording, titleOf(recording.setup, language), withPictures));
  const saveVideo = async (shot: Footage): Promise<void> => {
    const control = new AbortController();
    setProgress(0);
    setFilming(control);
    try {
      const { exportVideo } = await import('./export-video');
      const video = await exportVideo({ ...shot, language }, control.signal, setProgress);
      if (video === 'noEncoder') setProblem({ say: text.noEncoder });
      else if (video !== 'cancelled') saveAs(`${name}${video.extension}`, video.content);
    } finally {
      setFilming((now) => (now === control ? null : now));
    }
  };
  const seconds = Math.round(sum(steps.map((step) => flightMs(step) + restMs(step))) / speed / 1000);
  const way = (kind: keyof typeof text.shares, icon: ReactNode, save: () => void, more?: ReactNode): ReactNode => (
    <section className="row share-way" aria-label={text.shares[kind][0]}>
      {icon}
      <div className="grow">
        <b>{text.shares[kind][0]}</b>
        {kind === 'video' && <time>{` · ${formatClock(seconds)}`}</time>}
        <p className="muted small">{text.shares[kind][1]}</p>
        {more}
      </div>
      {kind === 'video' && filming ? (
        <Button label={text.cancel} onClick={() => setFilming(null)} />
      ) : (
        <Button label={text.saveButton} onClick={save} />
      )}
    </section>
  );
  return (
    <Dialog title={text.share} closeLabel={APP_TEXT[language].close} onClose={onClose}>
      {way(
        'file',
        <FileBox />,
        () => saveGame(id, name, withSecrets),
        !finished && <Tick label={text.withSecrets} checked={withSecrets} onChange={setWithSecrets} />,
      )}
      {way(
        'page',
        <Globe />,
        attempt(savePage),
        steps.some(({ picture }) => picture) && (
          <Tick label={text.withPictures} checked={withPictures} onChange={setWithPictures} />
        ),
      )}
      {footage &&
        way(
          'video',
          <Clapperboard />,
          attempt(() => saveVideo(footage)),
          filming && <progress aria-label={text.shares.video[0]} value={progress} />,
        )}
      {problem && (
        <Message tone="problem" detail={problem.detail}>
          {problem.say}
        </Message>
      )}
    </Dialog>
  );
}
