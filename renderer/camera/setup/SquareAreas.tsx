import type { ReactNode } from 'react';
import { mirrors } from '../../../shared/camera/camera-model';
import { sidesOf } from '../../../shared/geometry/play-area';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { squareAreasOf } from '../../vision/calibrate/square-areas';
import type { Draft } from './draft';
import { SETUP_TEXT } from './text';

/** Offers the squares of an oblong mat. */
export function SquareAreas({ draft: { fit, whole, playOn } }: { draft: Draft }): ReactNode {
  const text = useText(SETUP_TEXT).areas;
  const calibration = whole?.calibration ?? (fit?.ok ? fit.value : undefined);
  const areas = calibration ? squareAreasOf(calibration) : [];
  if (!calibration || areas.length === 0) return null;
  const [width, height] = sidesOf(calibration.mat);
  // They are named as the picture shows them, mirrored or not.
  const names = width > height ? (mirrors(calibration.camera) ? text.across.toReversed() : text.across) : text.along;
  return (
    <div className="stack" role="group" aria-label={text.title}>
      <span className="muted small">{text.title}</span>
      <div className="row">
        {areas.map((area, index) => (
          <Button grow key={names[index]} label={names[index]} onClick={() => playOn(area)} />
        ))}
      </div>
      {whole && <Button quiet label={text.whole} onClick={() => playOn(null)} />}
    </div>
  );
}
