import { Play, Trash2, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { resultText } from '../../shared/xwing/game/text/log';
import { SEATS } from '../../shared/xwing/game/vocabulary';
import type { GameSummary } from '../../shared/xwing/replay/summary';
import { useLanguage } from '../app/language';
import { COLOURS, SEAT_COLOURS } from '../table/palette';
import { Button } from '../ui/Button';
import { kindOf, playerNames, squadOf, titleOf } from './describe';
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

interface Props {
  readonly game: GameSummary;
  readonly changedAt: number;
  readonly onWatch: () => void;
  readonly onResume: () => void;
  readonly onDelete: () => void;
}

export function GameRow({ game, changedAt, onWatch, onResume, onDelete }: Props): ReactNode {
  const language = useLanguage();
  const text = GAMES_TEXT[language];
  const names = playerNames(game, language);
  const { result, round, score, startedAt, branched } = game;
  const facts = [
    DAYS[language].format(new Date(startedAt ?? changedAt)),
    kindOf(game, language),
    text.rounds(round),
    branched && text.branch,
    result ? result.winner === null && resultText(result, names) : text.unfinished,
  ];
  return (
    <li className="row game-row" aria-label={titleOf(game, language)}>
      <button type="button" className="row grow" title={text.watch} onClick={onWatch}>
        <Thumbnail {...game.thumbnail} />
        <span className="grow">
          {SEATS.map((seat) => (
            <span key={seat} className="side">
              <b style={{ color: SEAT_COLOURS[seat] }}>{score[seat]}</b>
              <span className="row">
                <b className="ship-name">{names.seat(seat)}</b>
                {result?.winner === seat && <Trophy aria-label={resultText(result, names)} />}
              </span>
              <span className="ship-name muted" title={game.pilots[seat][language]}>
                {squadOf(game, seat, language)}
              </span>
            </span>
          ))}
          <span className="ship-name muted small">{facts.filter(Boolean).join(' · ')}</span>
        </span>
      </button>
      {!result && <Button icon={<Play />} label={text.resume} onClick={onResume} />}
      <Button iconOnly quiet icon={<Trash2 />} label={text.remove} onClick={onDelete} />
    </li>
  );
}
