import type { ReactNode } from 'react';
import { mirrors, tiltAt } from '../../../shared/camera/camera-model';
import { matCentre } from '../../../shared/geometry/play-area';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { overrules } from '../../vision/calibrate/calibration';
import { CORNER_PROBLEM_TEXT } from '../../vision/calibrate/text';
import { matText } from '../text';
import type { Draft } from './draft';
import { SETUP_TEXT } from './text';

const GOOD_TILT = { least: 20, most: 55 };

/** What the camera makes of the mat. */
export function FitReport({
  draft: { search, fit, ships, whole },
  notFound,
}: {
  draft: Draft;
  notFound: ReactNode;
}): ReactNode {
  const language = useLanguage();
  const text = SETUP_TEXT[language].fit;
  if (search === 'searching') return <Message tone="busy">{text.searching}</Message>;
  if (!fit) return notFound;
  if (!fit.ok) return <Message tone="problem">{CORNER_PROBLEM_TEXT[language][fit.problem]}</Message>;
  const { edgesFitted, camera, mat, scale } = fit.value;
  const tilt = Math.round(tiltAt(camera, matCentre(mat)));
  const advice = tilt < GOOD_TILT.least ? text.tooSteep : tilt > GOOD_TILT.most ? text.tooFlat : undefined;
  const isMeasured = (scale?.spans.length ?? 0) > 0;
  const size = matText(language, mat);
  const outlined = ships.length > 0 ? text.ships(ships.length) : undefined;
  const edges =
    scale?.missing !== undefined ? text.workedOut : edgesFitted > 0 ? text.fitted(edgesFitted) : text.asPlaced;
  return (
    <>
      <Message tone={edgesFitted === 4 || whole ? 'good' : 'hint'}>
        {whole ? SETUP_TEXT[language].areas.chosen : edges}
      </Message>
      {overrules(fit.value) ? (
        <Message tone="warning" detail={outlined}>
          {text.overruled(size)}
        </Message>
      ) : (
        <Message tone={isMeasured ? 'good' : 'hint'} detail={outlined}>
          {isMeasured ? text.measured(size) : text.assumed(size)}
        </Message>
      )}
      {mirrors(camera) && <Message tone="hint">{text.mirrored}</Message>}
      <Message tone={advice ? 'warning' : 'good'} detail={advice}>
        {text.tilt(tilt)}
      </Message>
    </>
  );
}
