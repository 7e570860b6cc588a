import { useState, type ReactNode } from 'react';
import { IDENTITY, warp } from '../../../shared/camera/homography';
import { unproject } from '../../../shared/camera/camera-model';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { matOutline } from '../../../shared/geometry/play-area';
import { lerp, type Point } from '../../../shared/geometry/point';
import { rectangle, type Polygon } from '../../../shared/geometry/polygon';
import { drawGrid } from '../../table/layers/mat';
import { drawBase } from '../../table/layers/pieces';
import type { Painter } from '../../table/painter';
import { COLOURS } from '../../table/palette';
import { fitToStage, projectionOf, WHOLE_TABLE } from '../../table/projection';
import { sizeOf } from '../../table/shown';
import { Stage } from '../../table/Stage';
import { useStageSize } from '../../table/use-stage-size';
import { useText } from '../../ui/language';
import type { Source } from '../sources/source';
import type { Draft } from './draft';
import { PointHandle } from './PointHandle';
import { SETUP_TEXT } from './text';

interface Props {
  readonly source: Source;
  readonly draft: Draft;
  readonly editCorners: boolean;
  readonly ruler: readonly Point[] | null;
  readonly onRuler: (ends: readonly Point[]) => void;
  readonly outlines: readonly Polygon[];
}

/** Room round the picture and its corners, which may lie outside it. */
const MARGIN = 1.08;

export function SetupStage({ source, draft, editCorners, ruler, onRuler, outlines }: Props): ReactNode {
  const text = useText(SETUP_TEXT);
  const [size, ref] = useStageSize();
  // The view must hold still under a corner that is being dragged.
  const [frozen, setFrozen] = useState<readonly Point[] | null>(null);
  const { width, height } = sizeOf(source);
  const middle = { x: width / 2, y: height / 2 };
  const keep = [...rectangle(0, 0, width, height), ...(frozen ?? draft.corners)].map((pixel) =>
    lerp(middle, pixel, MARGIN),
  );
  const toStage = fitToStage(IDENTITY, keep, size, WHOLE_TABLE);
  const shown = draft.search !== 'searching';
  const calibration = shown && draft.fit?.ok ? draft.fit.value : null;

  const draw = (painter: Painter): void => {
    if (!calibration) return;
    if (outlines.length === 0) drawGrid(painter, calibration.mat, editCorners ? 0.55 : 0.25);
    painter.polygon(matOutline(calibration.mat), { colour: COLOURS.selected, width: 1.5 });
    for (const ship of draft.ships) drawBase(painter, ship, { colour: COLOURS.ship, width: 2, halo: true });
    for (const outline of outlines) painter.polygon(outline, { colour: COLOURS.obstacle, width: 2, z: CARDBOARD_MM });
    if (ruler)
      painter.line(
        ruler.map((end) => unproject(calibration.camera, end)),
        { colour: COLOURS.shot, halo: true },
      );
  };
  const moveCorner = (index: number, to: Point, held: boolean): void => {
    setFrozen(held ? (frozen ?? draft.corners) : null);
    draft.moveCorners(draft.corners.with(index, to), held);
  };

  return (
    <Stage
      ref={ref}
      size={size}
      source={source}
      pictureToStage={toStage}
      projection={calibration && projectionOf(calibration.camera, toStage)}
      draw={draw}
    >
      {shown && editCorners && !calibration && (
        <svg className="stage-overlay impossible-outline" aria-hidden>
          <polygon
            points={draft.corners
              .map((corner) => warp(toStage, corner))
              .map(({ x, y }) => `${x},${y}`)
              .join(' ')}
          />
        </svg>
      )}
      {shown &&
        editCorners &&
        draft.corners.map((corner, index) => (
          <PointHandle
            key={index}
            source={source}
            label={text.corners.corner(index + 1)}
            pixel={corner}
            pictureToStage={toStage}
            stage={size}
            onMove={(to, held) => moveCorner(index, to, held)}
          />
        ))}
      {ruler?.map((end, index) => (
        <PointHandle
          key={index}
          source={source}
          label={text.size.rulerEnd(index + 1)}
          pixel={end}
          pictureToStage={toStage}
          stage={size}
          onMove={(to) => onRuler(ruler.with(index, to))}
        />
      ))}
    </Stage>
  );
}
