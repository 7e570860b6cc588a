import { Magnet, ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { tiltAt, unproject } from '../../../shared/camera/camera-model';

import { useText } from '../../ui/language';
import { Button } from '../../ui/Button';
import { Message } from '../../ui/Message';
import { CORNER_PROBLEM_TEXT } from '../../vision/calibrate/text';
import type { Draft } from './draft';
import { SETUP_TEXT } from './text';

const GOOD_TILT = { least: 20, most: 50 };

function FitReport({ draft: { search, fit } }: { draft: Draft }): ReactNode {
  const text = useText(SETUP_TEXT).corners;
  const problems = useText(CORNER_PROBLEM_TEXT);
  if (search === 'searching') return <Message tone="busy">{text.searching}</Message>;
  if (search === 'failed' || !fit) return <Message tone="warning">{text.notFound}</Message>;
  if (!fit.ok) return <Message tone="problem">{problems[fit.problem]}</Message>;
  const { edgesFitted, camera } = fit.value;
  const tilt = Math.round(tiltAt(camera, unproject(camera, { x: camera.width / 2, y: camera.height / 2 })));
  const advice = tilt < GOOD_TILT.least ? text.tooSteep : tilt > GOOD_TILT.most ? text.tooFlat : undefined;
  return (
    <>
      <Message tone={edgesFitted === 4 ? 'good' : 'hint'}>
        {edgesFitted > 0 ? text.fitted(edgesFitted) : text.asPlaced}
      </Message>
      <Message tone={advice ? 'warning' : 'good'} detail={advice}>
        {text.tilt(tilt)}
      </Message>
    </>
  );
}

export function CornersStep({ draft, moved }: { draft: Draft; moved: boolean }): ReactNode {
  const text = useText(SETUP_TEXT).corners;
  return (
    <>
      {moved && <p>{text.moved}</p>}
      <p className="muted">{text.advice}</p>
      <Button icon={<ScanSearch />} label={text.findAgain} onClick={() => void draft.findMat()} />
      <Button
        icon={<Magnet />}
        label={text.snap}
        pressed={draft.snap}
        onClick={() => draft.change({ snap: !draft.snap })}
      />
      <FitReport draft={draft} />
    </>
  );
}
