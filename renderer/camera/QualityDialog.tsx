import { Flag, Webcam } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { resolutionAt, tiltAt } from '../../shared/camera/camera-model';
import { matCentre } from '../../shared/geometry/play-area';
import { formatNumber } from '../../shared/language';
import { median } from '../../shared/numbers';
import { messageOf } from '../../shared/result';
import { STAGE_TEXT } from '../table/text';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useLanguage, useText } from '../ui/language';
import { Message } from '../ui/Message';
import { APP_TEXT } from '../ui/text';
import { setUpAgain, type Feed, type SetupStep } from './camera-state';
import { InsertButtons } from './InsertButtons';
import { useObstacleLibrary } from './obstacle-library';
import { useReadings, type Readings } from './readings';
import { saveReport, type Pieces } from './report';
import { CAMERA_TEXT } from './text';
import { tipsFor, type Tip } from './tips';
import './camera.css';

const STEP_FOR: Partial<Record<Tip, SetupStep>> = { edges: 'corners', emptyMat: 'empty', library: 'obstacles' };
/** More advice than this is not followed. */
const MOST_TIPS = 3;

function Tips({ feed, readings }: { feed: Feed; readings: Readings }): ReactNode {
  const text = useText(CAMERA_TEXT);
  const shapes = useObstacleLibrary((library) => library.shapes);
  // The demo's table can be neither cleared nor shown on paper.
  const isDemo = feed.source.kind === 'demo';
  const tips = tipsFor({
    ...readings,
    calibration: feed.setup.calibration,
    hasEmptyMat: isDemo || feed.setup.emptyMat !== null,
    hasLibrary: isDemo || (shapes ?? []).length > 0,
  });
  if (tips.length === 0) return <Message tone="good">{text.allWell}</Message>;
  return tips.slice(0, MOST_TIPS).map((tip, rank) => {
    const step = STEP_FOR[tip];
    return (
      <Message
        key={tip}
        tone={rank === 0 ? 'warning' : 'hint'}
        detail={text.tips[tip].why}
        action={step && <Button label={text.doIt} onClick={() => setUpAgain(feed, false, step)} />}
      >
        {text.tips[tip].what}
      </Message>
    );
  });
}

function Figures({ feed, readings }: { feed: Feed; readings: Readings }): ReactNode {
  const language = useLanguage();
  const text = CAMERA_TEXT[language];
  const number = (value: number, decimals = 1): string => formatNumber(language, value, decimals);
  const { camera, mat } = feed.setup.calibration;
  const { sightings, height, locked, backEnd } = readings;
  const { ships, obstacles } = sightings;
  const bound = (pieces: readonly { errorMm: number }[]): string =>
    pieces.length > 0 ? `±${number(median(pieces.map(({ errorMm }) => errorMm)))} mm` : '–';
  const turn = ships.length > 0 ? `, ±${number(median(ships.map(({ errorDeg }) => errorDeg)))}°` : '';
  const rows = [
    [text.figures.ships, `${bound(ships)}${turn}`],
    [text.figures.obstacles, bound(obstacles)],
    [text.figures.tilt, `${number(tiltAt(camera, matCentre(mat)), 0)}°`],
    [text.figures.detail, `${number(resolutionAt(camera, matCentre(mat)))} px/mm`],
    [text.figures.height, ships.length > 0 ? `${number(height.mm)} mm` : '–'],
    ...(feed.source.kind === 'webcam' ? [[text.figures.lock, locked ? text.locked : text.automatic]] : []),
    [text.figures.backEnd, text.backEnds[backEnd]],
  ];
  return (
    <dl className="camera-figures">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt className="muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function ReportButton({ feed, pieces }: { feed: Feed; pieces: Pieces }): ReactNode {
  const text = useText(CAMERA_TEXT).report;
  const [outcome, setOutcome] = useState<{ saved: boolean; detail?: string } | 'busy' | null>(null);
  const report = (): void => {
    setOutcome('busy');
    saveReport(feed, pieces, useReadings.getState().readings?.sightings ?? null).then(
      (result) => setOutcome({ saved: result.ok, detail: result.ok ? result.value : undefined }),
      (error: unknown) => setOutcome({ saved: false, detail: messageOf(error) }),
    );
  };
  return (
    <>
      <Button icon={<Flag />} label={text.save} disabled={outcome === 'busy'} onClick={report} />
      {outcome && outcome !== 'busy' && (
        <Message tone={outcome.saved ? 'good' : 'problem'} detail={outcome.detail}>
          {outcome.saved ? text.saved : text.failed}
        </Message>
      )}
    </>
  );
}

interface Props {
  readonly feed: Feed;
  readonly pieces: Pieces;
  readonly onClose: () => void;
}

/** How well the camera sees, and what would help most. */
export function QualityDialog({ feed, pieces, onClose }: Props): ReactNode {
  const text = useText(CAMERA_TEXT);
  const { close } = useText(APP_TEXT);
  const stage = useText(STAGE_TEXT);
  const { readings } = useReadings();
  return (
    <Dialog title={text.title} closeLabel={close} onClose={onClose}>
      <div className="camera-quality">
        <section className="stack">
          <h3>{text.helps}</h3>
          {readings ? (
            <Tips feed={feed} readings={readings} />
          ) : (
            <Message tone="busy">{stage.activity.starting}</Message>
          )}
          {readings && <Figures feed={feed} readings={readings} />}
        </section>
        <section className="stack">
          <h3>{text.inserts}</h3>
          <p className="muted small">{text.insertsAdvice}</p>
          <InsertButtons />
          <h3>{text.report.title}</h3>
          <p className="muted small">{text.report.advice}</p>
          <ReportButton feed={feed} pieces={pieces} />
          <span className="grow" />
          <Button icon={<Webcam />} label={stage.setUp} onClick={() => setUpAgain(feed)} />
        </section>
      </div>
    </Dialog>
  );
}
