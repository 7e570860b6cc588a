import { ArrowLeft, ArrowRight, Check, House } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Point } from '../../../shared/geometry/point';
import type { Polygon } from '../../../shared/geometry/polygon';
import { LanguageSwitch } from '../../host/LanguageSwitch';
import { goToStart } from '../../host/screens';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { Message } from '../../ui/Message';
import { restsOnEdges } from '../../vision/calibrate/calibration';
import { recalibrated, type CameraSetup } from '../camera-setup';
import { watch, type SetupStep } from '../camera-state';
import type { Source } from '../sources/source';
import { SOURCE_TEXT } from '../sources/text';
import { VideoControls } from '../VideoControls';
import { CameraStep } from './CameraStep';
import { CornersStep } from './CornersStep';
import { createDraft } from './draft';
import { EmptyMatStep } from './EmptyMatStep';
import { ObstaclesStep } from './ObstaclesStep';
import { SetupStage } from './SetupStage';
import { SizeStep } from './SizeStep';
import { SETUP_TEXT } from './text';
import { usePictureTrouble } from './use-picture-trouble';
import './setup.css';

interface Props {
  readonly source: Source;
  readonly before: CameraSetup | null;
  readonly moved: boolean;
  readonly first?: SetupStep;
}

const STEPS: Record<Source['kind'], SetupStep[]> = {
  webcam: ['camera', 'corners', 'size', 'empty', 'obstacles'],
  file: ['corners', 'size', 'empty', 'obstacles'],
  demo: ['corners', 'size'],
};

export function SetupScreen({ source, before, moved, first }: Props): ReactNode {
  const text = useText(SETUP_TEXT);
  const troubles = useText(SOURCE_TEXT);
  const steps = STEPS[source.kind];
  const [store] = useState(() => createDraft(source, before));
  const draft = useStore(store);
  const [step, setStep] = useState<SetupStep>(first ?? (before ? 'corners' : steps[0]));
  const [scanned, setScanned] = useState<readonly Polygon[]>([]);
  const [ruler, setRuler] = useState<readonly Point[] | null>(null);
  const trouble = usePictureTrouble(source) ?? draft.failure?.problem;

  useEffect(() => {
    // Corners that the player placed by hand, as on a larger cloth, are not ones that a search would find again.
    const search = before ? moved && restsOnEdges(before.calibration) : source.kind !== 'webcam';
    if (search) void store.getState().findMat();
  }, [store, source, before, moved]);

  const goTo = (next: SetupStep): void => {
    // The camera has just been aimed, so whatever corners there were are out of date.
    if (step === 'camera') void draft.findMat();
    setStep(next);
  };
  const index = steps.indexOf(step);
  const setup = draft.fit?.ok ? recalibrated(draft.photographed, draft.fit.value) : null;
  const ready = setup !== null && !draft.fitting;
  const mayBeOblong = step === 'corners' && draft.fit?.ok === false && draft.fit.problem === 'notSquare';
  const finish = (): void => {
    if (setup) void watch({ source, setup });
  };

  return (
    <div className="workspace">
      <header className="row">
        <Button iconOnly quiet icon={<House />} label={text.leave} onClick={goToStart} />
        <h1 className="setup-title">{text.title}</h1>
        <ol className="setup-steps grow">
          {steps.map((name, at) => (
            <li key={name} aria-current={name === step ? 'step' : undefined}>
              <b>{at < index ? <Check /> : at + 1}</b>
              {text.steps[name]}
            </li>
          ))}
        </ol>
        {before && !moved && <Button quiet label={text.cancel} onClick={() => void watch({ source, setup: before })} />}
        <LanguageSwitch />
      </header>
      <main>
        <SetupStage
          source={source}
          draft={draft}
          showFit={step !== 'camera'}
          editCorners={step === 'corners'}
          ruler={step === 'size' ? ruler : null}
          onRuler={setRuler}
          outlines={step === 'obstacles' ? scanned : []}
        />
        <div className="stage-messages">{trouble && <Message tone="warning">{troubles[trouble]}</Message>}</div>
        <div className="stage-controls">
          <VideoControls source={source} />
        </div>
      </main>
      <aside>
        <h2>{text[step].title}</h2>
        {step === 'camera' && <CameraStep source={source} />}
        {step === 'corners' && <CornersStep draft={draft} moved={moved} />}
        {step === 'size' && <SizeStep draft={draft} ruler={ruler} onRuler={setRuler} />}
        {step === 'empty' && setup && <EmptyMatStep source={source} setup={setup} onChange={draft.setEmptyMat} />}
        {step === 'obstacles' && setup && (
          <ObstaclesStep source={source} calibration={setup.calibration} onScanned={setScanned} />
        )}
        <div className="row setup-buttons">
          {index > 0 && (
            <Button iconOnly icon={<ArrowLeft />} label={text.back} onClick={() => setStep(steps[index - 1])} />
          )}
          {step !== 'camera' && (
            <Button
              grow
              primary={index === steps.length - 1}
              icon={<Check />}
              label={text.done}
              disabled={!ready}
              onClick={finish}
            />
          )}
          {index < steps.length - 1 && (
            <Button
              grow
              primary
              icon={<ArrowRight />}
              label={text.next}
              disabled={step !== 'camera' && !ready && !mayBeOblong}
              onClick={() => goTo(steps[index + 1])}
            />
          )}
        </div>
      </aside>
    </div>
  );
}
