import { Fragment, type ReactNode } from 'react';
import { STREAM_SOURCES, type StreamSource } from '../../../shared/protocol/games';
import { Names } from '../../../shared/xwing/engine/text/names';
import { LiveCardGame } from '../../prsks/board/LiveCardGame';
import { usePageLanguage } from '../../ui/language';
import { REPLAY_TEXT } from '../../ui/replay/text';
import type { SourceProps } from './source';
import { Spotlight } from './Spotlight';
import { StreamRoster } from './StreamRoster';
import { StreamScore } from './StreamScore';
import { StreamTable } from './StreamTable';
import { useBroadcast } from './use-broadcast';
import './stream.css';

const QUERY = new URLSearchParams(location.search);
const CLEAR = QUERY.has('transparent');
const ALONE = STREAM_SOURCES.find((source) => source === QUERY.get('show'));
const SHOWN: readonly StreamSource[] = ALONE ? [ALONE] : STREAM_SOURCES;

function Sources({ picture, ...props }: SourceProps & { picture: ImageBitmap | null }): ReactNode {
  const sources: Record<StreamSource, ReactNode> = {
    table: <StreamTable {...props} picture={picture} clear={CLEAR} />,
    roster1: <StreamRoster {...props} seat={0} />,
    roster2: <StreamRoster {...props} seat={1} />,
    score: <StreamScore {...props} />,
    spotlight: <Spotlight {...props} />,
  };
  return SHOWN.map((source) => <Fragment key={source}>{sources[source]}</Fragment>);
}

export function Spectator({ events }: { events: string }): ReactNode {
  // A transparent whole page lies over the streamer's own picture of the table.
  const { game, cardGame, picture } = useBroadcast(events, ALONE ? ALONE === 'table' : !CLEAR);
  const language = usePageLanguage();
  if (cardGame) return SHOWN.includes('table') && <LiveCardGame table={cardGame} clear={CLEAR} />;
  return (
    <div className={['game spectator', ALONE ? 'alone' : 'whole', CLEAR && 'clear'].filter(Boolean).join(' ')}>
      {game ? (
        <Sources game={game} names={new Names(game.step.scene, language)} picture={picture} />
      ) : (
        <header className="stream-score">{REPLAY_TEXT[language].waiting}</header>
      )}
    </div>
  );
}
