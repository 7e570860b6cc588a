import {
  Bot,
  Dices,
  GraduationCap,
  History,
  Image,
  Layers,
  ListPlus,
  LoaderCircle,
  PencilRuler,
  Play,
  Sparkles,
  Swords,
  Webcam,
} from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import type { OpenGame } from '../../shared/protocol/messages';
import { seatNames } from '../../shared/xwing/engine/text/seats';
import { hasPlayersWork } from '../../shared/xwing/open-table/players-work';
import type { OpenTable } from '../../shared/xwing/open-table/state';
import { startDemo, startFile, startWebcam } from '../camera/camera-state';
import { fileNameIn } from '../camera/sources/file';
import type { Source, SourceError } from '../camera/sources/source';
import { SOURCE_TEXT } from '../camera/sources/text';
import { LanguageSwitch } from '../host/LanguageSwitch';
import { PhonesButton } from '../host/phones/PhonesButton';
import { goTo, goToCardHome, goToGames, goToOdds, goToSquads, type Aim } from '../host/screens';
import { chooseFiles } from '../ui/choose-file';
import icon from '../ui/icon.svg';
import { useLanguage, useText } from '../ui/language';
import { Message } from '../ui/Message';
import { useShortcuts } from '../ui/shortcuts';
import { playGame } from '../xwing/begin-game';
import { MEASURING_TABLE, startDrawnTable } from '../xwing/open-table/begin';
import { START_TEXT } from './text';
import './start.css';

interface Props {
  readonly opening: Source['kind'] | null;
  readonly problem: SourceError | null;
  readonly game: OpenGame | null;
  readonly table: OpenTable;
}

const newGame = (aim: Aim) => (): void => goTo({ name: 'new-game', aim });

const FIRST_STEPS = [
  { name: 'play', picture: <Swords />, key: 'n', go: newGame('friend') },
  { name: 'practise', picture: <Bot />, key: 'c', go: newGame('practise') },
  { name: 'learn', picture: <GraduationCap />, key: 'l', go: newGame('learn') },
  { name: 'squads', picture: <ListPlus />, key: 's', go: goToSquads },
] as const;

const PLACES = [
  { name: 'games', picture: <History />, key: 'g', go: goToGames },
  { name: 'odds', picture: <Dices />, key: 'o', go: goToOdds },
  { name: 'cards', picture: <Layers />, key: 'p', go: goToCardHome },
] as const;

const WAYS = [
  { name: 'webcam', picture: <Webcam />, start: () => void startWebcam(MEASURING_TABLE) },
  { name: 'demo', picture: <Sparkles />, start: () => void startDemo(MEASURING_TABLE) },
  {
    name: 'file',
    picture: <Image />,
    start: () => chooseFiles({ accept: 'image/*,video/*' }, ([file]) => void startFile(MEASURING_TABLE, file)),
  },
  { name: 'drawn', picture: <PencilRuler />, start: () => void startDrawnTable() },
] as const;

interface WayProps {
  readonly picture: ReactNode;
  readonly title: string;
  readonly note: string;
  readonly shortcut: string;
  readonly busy?: boolean;
  readonly onClick: (() => void) | undefined;
}

const Way = ({ picture, title, note, shortcut, busy, onClick }: WayProps): ReactNode => (
  <button type="button" className="way" aria-busy={busy} onClick={onClick}>
    {picture}
    <strong>{title}</strong>
    <span className="muted">{note}</span>
    <kbd aria-hidden>{shortcut.toUpperCase()}</kbd>
  </button>
);

function openDropped(event: DragEvent): void {
  event.preventDefault();
  const file = event.dataTransfer.files.item(0);
  if (file) void startFile(MEASURING_TABLE, file);
}

export function StartScreen({ opening, problem, game, table }: Props): ReactNode {
  const text = useText(START_TEXT);
  const problems = useText(SOURCE_TEXT);
  const language = useLanguage();
  const resume = game ? () => void playGame(null, game.byCamera && !game.result) : undefined;
  const sides = game ? seatNames(game.players, language).join(' – ') : '';
  const photo = hasPlayersWork(table) ? fileNameIn(table.source) : undefined;
  const noteOn = (name: (typeof WAYS)[number]['name']): string =>
    name === 'file' && photo !== undefined ? text.fileKept(photo) : text[`${name}Note`];
  const place = ({ name, picture, key, go }: (typeof FIRST_STEPS | typeof PLACES)[number]): ReactNode => (
    <Way key={name} picture={picture} title={text[name]} note={text[`${name}Note`]} shortcut={key} onClick={go} />
  );
  useShortcuts({
    ...Object.fromEntries(WAYS.map(({ start }, index) => [index + 1, start])),
    ...Object.fromEntries([...FIRST_STEPS, ...PLACES].map(({ key, go }) => [key, go])),
    r: resume,
  });
  return (
    <div className="start" onDrop={openDropped} onDragOver={(event) => event.preventDefault()}>
      <header className="row">
        <PhonesButton />
        <LanguageSwitch />
      </header>
      <main>
        <h1>
          <img src={icon} alt="" />
          Holotable
        </h1>
        <p className="tagline">{text.tagline}</p>
        {game && (
          <Way
            picture={<Play />}
            title={game.result ? text.lastGame : text.resume}
            note={text.resumeNote(sides, game.round)}
            shortcut="r"
            onClick={resume}
          />
        )}
        <div className="ways first-steps">{FIRST_STEPS.map(place)}</div>
        <div className="ways lesser">{PLACES.map(place)}</div>
        <h3>{text.measure}</h3>
        <div className="ways lesser">
          {WAYS.map(({ name, picture, start }, index) => (
            <Way
              key={name}
              picture={opening === name ? <LoaderCircle className="spinning" /> : picture}
              title={text[name]}
              note={opening === name ? text.opening : noteOn(name)}
              shortcut={String(index + 1)}
              busy={opening === name}
              onClick={start}
            />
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
