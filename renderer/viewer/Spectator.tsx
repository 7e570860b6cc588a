import { useEffect, useState, type ReactNode } from 'react';
import type { Broadcast } from '../../shared/protocol/games';
import { resultText } from '../../shared/xwing/game/text/log';
import { Names } from '../../shared/xwing/game/text/names';
import { SEATS } from '../../shared/xwing/game/vocabulary';
import { useChosenLanguage, useLanguage } from '../app/language';
import { LiveCardGame } from '../card-game/board/LiveCardGame';
import { AttackDice } from '../replay/AttackDice';
import { momentName } from '../replay/captions';
import { drawFrame } from '../replay/draw-step';
import { SceneRoster } from '../replay/SceneRoster';
import { REPLAY_TEXT } from '../replay/text';
import { flightMs } from '../replay/timing';
import { useProgress } from '../replay/use-playback';
import { drawnTable } from '../table/projection';
import { Stage } from '../table/Stage';
import { STAGE_TEXT } from '../table/text';
import { useStageSize } from '../table/use-stage-size';

const CLEAR = new URLSearchParams(location.search).has('transparent');

function LiveGame({ id, step, backdrop }: NonNullable<Broadcast['game']>): ReactNode {
  const language = useLanguage();
  const [size, ref] = useStageSize();
  const progress = useProgress(`${id} ${step.serial}`, flightMs(step));
  const { scene } = step;
  const names = new Names(scene, language);
  return (
    <>
      <header className="row">
        <h1>{scene.result ? resultText(scene.result, names) : momentName(scene, false, names)}</h1>
        <output className="score">
          <b className="seat-0">{scene.score[0]}</b> : <b className="seat-1">{scene.score[1]}</b>
        </output>
      </header>
      {SEATS.map((seat) => (
        <div key={seat} className="roster">
          <SceneRoster step={step} seat={seat} names={names} />
        </div>
      ))}
      <main>
        <Stage
          ref={ref}
          role="img"
          aria-label={STAGE_TEXT[language].table}
          size={size}
          source={null}
          {...drawnTable(scene.mat, size)}
          draw={(painter) => drawFrame(painter, { step, progress, backdrop, clear: CLEAR })}
        />
        <AttackDice step={step} />
      </main>
    </>
  );
}

/** The browser connects again by itself when the app comes back. */
export function Spectator({ events }: { events: string }): ReactNode {
  const [{ game, cardGame }, setShown] = useState<Broadcast>({ language: null, game: null, cardGame: null });
  const language = useLanguage();
  useEffect(() => {
    const stream = new EventSource(events);
    stream.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const broadcast = JSON.parse(data) as Broadcast;
      useChosenLanguage.setState({ language: broadcast.language });
      setShown(broadcast);
    });
    return () => stream.close();
  }, [events]);
  if (cardGame) return <LiveCardGame table={cardGame} clear={CLEAR} />;
  return (
    <div className={`game spectator${CLEAR ? ' clear' : ''}`} lang={language}>
      {game ? <LiveGame {...game} /> : <header>{REPLAY_TEXT[language].waiting}</header>}
    </div>
  );
}
