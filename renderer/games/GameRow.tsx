import { Play, Trash2, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language } from '../../shared/language';
import { isOfCardGame } from '../../shared/protocol/game-kind';
import { resultText as cardResultText } from '../../shared/prsks/text/log';
import { SEATS } from '../../shared/xwing/engine/core/vocabulary';
import { resultText } from '../../shared/xwing/engine/text/log';
import { namesOfPlayers } from '../../shared/xwing/engine/text/names';
import { resultSlip } from '../../shared/xwing/replay/result-slip';
import type { GameSummary } from '../../shared/xwing/replay/summary';
import { WATCHING_TEXT } from '../host/text';
import { PLAYER_COLOURS } from '../prsks/board/palette';
import { COLOURS, SEAT_COLOURS } from '../table/palette';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { useLanguage } from '../ui/language';
import { kindOf, namesIn, sidesOf, titleOf, type AnySummary } from './describe';
import { GAMES_TEXT } from './text';

const daysIn = (language: string): Intl.DateTimeFormat => new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
const DAYS = { en: daysIn('en'), de: daysIn('de') };

function Thumbnail({ ships, obstacles, markers }: GameSummary['thumbnail']): ReactNode {
  return (
    <svg className="thumbnail" viewBox="0 0 100 100" aria-hidden>
      <path d={obstacles} fill={COLOURS.asteroid} opacity={0.45} />
      <path d={markers} fill={COLOURS.marker} />
      {SEATS.map((seat) => (
        <path key={seat} d={ships[seat]} fill={SEAT_COLOURS[seat]} />
      ))}
    </svg>
  );
}

/** A bar for each player's way to the victory condition. */
function Progress({ progress }: { progress: readonly number[] }): ReactNode {
  const pitch = 84 / progress.length;
  const bar = (seat: number, share: number): string => `M8 ${8 + pitch * (seat + 0.2)}h${84 * share}v${0.6 * pitch}H8Z`;
  return (
    <svg className="thumbnail" viewBox="0 0 100 100" aria-hidden>
      {progress.map((share, seat) => (
        <g key={seat} fill={PLAYER_COLOURS[seat]}>
          <path d={bar(seat, 1)} opacity={0.2} />
          <path d={bar(seat, share)} />
        </g>
      ))}
    </svg>
  );
}

function outcomeOf(game: AnySummary, language: Language): string | null {
  if (isOfCardGame(game)) return game.result && cardResultText(game, game.result, language);
  return game.result && resultText(game.result, namesOfPlayers(game.players, language));
}

interface Props {
  readonly game: AnySummary;
  readonly changedAt: number;
  readonly onWatch: () => void;
  readonly onResume: () => void;
  readonly onDelete: () => void;
}

export function GameRow({ game, changedAt, onWatch, onResume, onDelete }: Props): ReactNode {
  const language = useLanguage();
  const text = GAMES_TEXT[language];
  const [outcome, names] = [outcomeOf(game, language), namesIn(game, language)];
  const { result, round, score, startedAt, branched } = game;
  const facts = [
    DAYS[language].format(new Date(startedAt ?? changedAt)),
    kindOf(game, language),
    text.rounds(round),
    branched && text.branch,
    result ? result.winner === null && outcome : text.unfinished,
  ];
  return (
    <li className="row game-row" aria-label={titleOf(game, language)}>
      <button type="button" className="row grow" title={WATCHING_TEXT[language].watch} onClick={onWatch}>
        {isOfCardGame(game) ? <Progress progress={game.progress} /> : <Thumbnail {...game.thumbnail} />}
        <span className="grow">
          {sidesOf(game, language).map(({ colour, brought, detail }, seat) => (
            <span key={seat} className="side">
              <b style={{ color: colour }}>{score[seat]}</b>
              <span className="row">
                <b className="ship-name">{names[seat]}</b>
                {result?.winner === seat && <Trophy aria-label={outcome ?? ''} />}
              </span>
              <span className="ship-name muted" title={detail}>
                {brought}
              </span>
            </span>
          ))}
          <span className="ship-name muted small">{facts.filter(Boolean).join(' · ')}</span>
        </span>
      </button>
      {result && !isOfCardGame(game) && (
        <CopyButton iconOnly label={WATCHING_TEXT[language].copyResult} content={resultSlip(game, language)} />
      )}
      {!result && <Button icon={<Play />} label={text.resume} onClick={onResume} />}
      <Button iconOnly quiet icon={<Trash2 />} label={text.remove} onClick={onDelete} />
    </li>
  );
}
