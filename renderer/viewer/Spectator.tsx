import { useEffect, useState, type ReactNode } from 'react';
import type { Broadcast } from '../../shared/protocol/games';
import { SEATS } from '../../shared/xwing/engine/core/vocabulary';
import { resultText } from '../../shared/xwing/engine/text/log';
import { Names } from '../../shared/xwing/engine/text/names';
import { LiveCardGame } from '../prsks/board/LiveCardGame';
import { drawnTable } from '../table/projection';
import { Stage } from '../table/Stage';
import { STAGE_TEXT } from '../table/text';
import { useStageSize } from '../table/use-stage-size';
import { useChosenLanguage, useLanguage } from '../ui/language';
import { REPLAY_TEXT } from '../ui/replay/text';
import { flightMs } from '../ui/replay/timing';
import { useProgress } from '../ui/replay/use-playback';
import { AttackDice } from '../xwing/replay/AttackDice';
import { momentName } from '../xwing/replay/captions';
import { drawFrame } from '../xwing/replay/draw-step';
import { SceneRoster } from '../xwing/replay/SceneRoster';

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
