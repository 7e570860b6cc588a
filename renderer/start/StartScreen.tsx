import { Image, LoaderCircle, PencilRuler, Sparkles, Webcam } from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import icon from '../app/icon.svg';
import { useText } from '../app/language';
import { LanguageSwitch } from '../app/LanguageSwitch';
import { startDemo, startDrawnTable, startFile, startWebcam } from '../app/session';
import { chooseFile } from '../ui/choose-file';
import { Message } from '../ui/Message';
import { useShortcuts } from '../ui/shortcuts';
import type { Source, SourceError } from '../vision/sources/source';
import { SOURCE_TEXT } from '../vision/sources/text';
import { START_TEXT } from './text';
import './start.css';

interface Props {
  readonly opening: Source['kind'] | null;
  readonly problem: SourceError | null;
}

const WAYS = [
  { name: 'webcam', picture: <Webcam />, start: () => void startWebcam() },
  { name: 'demo', picture: <Sparkles />, start: () => void startDemo() },
  {
    name: 'file',
    picture: <Image />,
    start: () => chooseFile('image/*,video/*', (file) => void startFile(file)),
  },
  { name: 'drawn', picture: <PencilRuler />, start: () => void startDrawnTable() },
] as const;

function openDropped(event: DragEvent): void {
  event.preventDefault();
  const file = event.dataTransfer.files.item(0);
  if (file) void startFile(file);
}

export function StartScreen({ opening, problem }: Props): ReactNode {
  const text = useText(START_TEXT);
  const problems = useText(SOURCE_TEXT);
  useShortcuts(Object.fromEntries(WAYS.map(({ start }, index) => [index + 1, start])));
  return (
    <div className="start" onDrop={openDropped} onDragOver={(event) => event.preventDefault()}>
      <header>
        <LanguageSwitch />
      </header>
      <main>
        <h1>
          <img src={icon} alt="" />
          Holotable
        </h1>
        <p className="tagline">{text.tagline}</p>
        <div className="ways">
          {WAYS.map(({ name, picture, start }, index) => (
            <button key={name} type="button" className={`way ${name}`} aria-busy={opening === name} onClick={start}>
              {opening === name ? <LoaderCircle className="spinning" /> : picture}
              <strong>{text[name]}</strong>
              <span className="muted">{opening === name ? text.opening : text[`${name}Note`]}</span>
              <kbd aria-hidden>{index + 1}</kbd>
            </button>
          ))}
        </div>
        {problem && (
          <Message tone="problem" detail={problem.message}>
            {problems[problem.problem]}
          </Message>
        )}
      </main>
      <footer className="muted small">
        <p>{text.privacy}</p>
        <p>{text.fanProject}</p>
      </footer>
    </div>
  );
}
