import { ChartLine, GraduationCap } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { marksAmong } from '../../../shared/journal/marks';
import { isOnTable } from '../../../shared/xwing/engine/core/state';
import { SEATS } from '../../../shared/xwing/engine/core/vocabulary';
import { isComputer } from '../../../shared/xwing/engine/core/ways';
import { resultText } from '../../../shared/xwing/engine/text/log';
import { Names } from '../../../shared/xwing/engine/text/names';
import type { Lesson } from '../../../shared/xwing/players/coach';
import type { Recording } from '../../../shared/xwing/replay/recording';
import { marksOf, planningOf, type Step } from '../../../shared/xwing/replay/steps';
import { TableView } from '../../camera/TableView';
import { pan, shipAt } from '../../table/gestures';
import { Button } from '../../ui/Button';
import { useLanguage } from '../../ui/language';
import type { ReplayParts } from '../../ui/replay/parts';
import { REPLAY_TEXT } from '../../ui/replay/text';
import { MarkKey, Timeline } from '../../ui/replay/Timeline';
import { flightMs, restMs } from '../../ui/replay/timing';
import { usePlayback } from '../../ui/replay/use-playback';
import { useShortcuts } from '../../ui/shortcuts';
import { AttackDice } from './AttackDice';
import { momentName } from './captions';
import { CoachPanel } from './coach/CoachPanel';
import { drawLesson } from './coach/draw-lesson';
import { COACH_TEXT } from './coach/text';
import { useLessons } from './coach/use-lessons';
import { drawFrame } from './draw-step';
import { usePicture, type PictureSource } from './pictures';
import { ReportDialog } from './ReportDialog';
import { StepLog, StepRoster } from './StepPanels';
import '../game/game.css';
import '../../ui/replay/replay.css';

const OVERLAY_KEYS = { paths: 'f', arcs: 'a', ranges: 'r', moves: 'm', pictures: 'p' } as const;
type Overlay = keyof typeof OVERLAY_KEYS;
export type Overlays = Readonly<Record<Overlay, boolean>>;

interface Props extends ReplayParts<{ readonly step: Step; readonly speed: number; readonly overlays: Overlays }> {
  readonly recording: Recording;
  readonly steps: readonly Step[];
  readonly pictureSource: PictureSource;
  /** Only the app has the rules that a coach needs. */
  readonly coach?: {
    readonly isOn: boolean;
    readonly toggle: () => void;
    readonly lessons: readonly Lesson[] | undefined;
  };
}

/** A game to scrub through. It needs no host, so an exported page shows it too. */
export function ReplayView({ recording, steps, pictureSource, coach, lead, tools, aside }: Props): ReactNode {
  const language = useLanguage();
  const text = REPLAY_TEXT[language];
  const playback = usePlayback(steps, { flightMs, restMs });
  const lessons = coach?.isOn ? coach.lessons : undefined;
  const ticks = useMemo(() => {
    const coached = (lessons ?? []).map(({ round }) => planningOf(steps, round));
    return steps.map((each, at) => ({
      ...each.moment,
      marks: [...marksOf(each), ...marksAmong({ coach: coached.includes(at) })],
    }));
  }, [steps, lessons]);
  const { index, progress, speed, pause } = playback;
  const step = steps[index];
  const { scene } = step;
  const names = useMemo(() => new Names(scene, language), [scene, language]);
  const [selected, select] = useState<string | null>(null);
  const [overlays, setOverlays] = useState<Overlays>({
    paths: false,
    arcs: false,
    ranges: false,
    moves: false,
    pictures: false,
  });
  const [report, showReport] = useState(false);
  const [taught, teach] = useLessons(lessons, steps, playback);
  const markNames = useMemo(
    () => ({ ...text.marks, ...(lessons && { coach: COACH_TEXT[language].title }) }),
    [text, lessons, language],
  );

  const hasPictures = steps.some(({ picture }) => picture !== undefined && pictureSource(picture) !== undefined);
  const offered = (Object.keys(OVERLAY_KEYS) as Overlay[]).filter((each) => each !== 'pictures' || hasPictures);
  const toggle = (overlay: Overlay): void => setOverlays({ ...overlays, [overlay]: !overlays[overlay] });
  useShortcuts({
    ...Object.fromEntries(offered.map((overlay) => [OVERLAY_KEYS[overlay], () => toggle(overlay)])),
    escape: () => select(null),
  });
  const before = steps[Math.max(0, index - 1)];
  const pictured = overlays.pictures ? (progress < 1 ? before : step).picture : undefined;
  const picture = usePicture(pictured === undefined ? undefined : pictureSource(pictured));
  const paths = overlays.paths ? steps.slice(0, index + Math.floor(progress)).flatMap(({ flights }) => flights) : [];
  const frame = { ...overlays, step, before: before.scene, progress, backdrop: recording.backdrop, paths, selected };
  const moment = momentName(step.moment, scene.result !== null, names);
  const watching = { step, speed, overlays, pause, over: scene.result !== null };

  return (
    <div className={`workspace game replay${scene.ships.length > 9 ? ' crowded' : ''}`}>
      <header className="row toolbar">
        {lead}
        <h1 className="grow">{moment}</h1>
        <div className="choice" role="group" aria-label={text.show}>
          {offered.map((overlay) => (
            <button
              key={overlay}
              type="button"
              title={OVERLAY_KEYS[overlay].toUpperCase()}
              aria-pressed={overlays[overlay]}
              onClick={() => toggle(overlay)}
            >
              {text.overlays[overlay]}
            </button>
          ))}
        </div>
        {coach && (
          <Button
            icon={<GraduationCap />}
            label={COACH_TEXT[language].title}
            pressed={coach.isOn}
            onClick={coach.toggle}
          />
        )}
        <Button icon={<ChartLine />} label={text.report} onClick={() => showReport(true)} />
        {tools(watching)}
      </header>
      <StepRoster step={step} selected={selected} onSelect={select} />
      <main>
        <TableView
          feed={null}
          mat={scene.mat}
          draw={(painter) => {
            drawFrame(painter, { ...frame, picture: picture ?? undefined });
            for (const lesson of taught) drawLesson(painter, scene, lesson);
          }}
          onPress={(touch) => pan(touch, () => select(shipAt(touch, scene.ships.filter(isOnTable))?.id ?? null))}
          onHover={(touch) => (touch && shipAt(touch, scene.ships.filter(isOnTable)) ? 'pointer' : 'default')}
          leavesArrows
        >
          {overlays.pictures && picture === null && <span className="activity">{text.noPicture}</span>}
        </TableView>
      </main>
      <aside>
        {coach?.isOn ? (
          <CoachPanel
            lessons={lessons}
            shown={taught}
            onShow={teach}
            names={names}
            seats={SEATS.toSorted((a, b) => Number(isComputer(scene, a)) - Number(isComputer(scene, b)))}
          />
        ) : (
          <>
            <div className="stack moment">
              <div className="row spotlight">
                {scene.result ? <h2>{resultText(scene.result, names)}</h2> : <AttackDice step={step} />}
                {!scene.result && !step.attack && <p className="muted small">{text.keys}</p>}
              </div>
              {aside(watching)}
            </div>
            <StepLog steps={steps} index={index} />
          </>
        )}
        <MarkKey markNames={markNames} />
      </aside>
      <Timeline steps={ticks} playback={playback} moment={moment} markNames={markNames} />
      {report && <ReportDialog recording={recording} scene={scene} names={names} onClose={() => showReport(false)} />}
    </div>
  );
}
