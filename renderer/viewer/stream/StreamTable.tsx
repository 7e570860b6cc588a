import type { ReactNode } from 'react';
import { drawnTable } from '../../table/projection';
import { Stage } from '../../table/Stage';
import { STAGE_TEXT } from '../../table/text';
import { useStageSize } from '../../table/use-stage-size';
import { flightMs } from '../../ui/replay/timing';
import { useProgress } from '../../ui/replay/use-playback';
import { drawFrame } from '../../xwing/replay/draw-step';
import type { SourceProps } from './source';

interface Props extends SourceProps {
  readonly picture: ImageBitmap | null;
  readonly clear: boolean;
}

export function StreamTable({ game, names, picture, clear }: Props): ReactNode {
  const { id, step, backdrop, objectives, shots } = game;
  const [size, ref] = useStageSize();
  // On the live picture, the ship has already arrived.
  const progress = useProgress(`${id} ${step.serial}`, picture ? 0 : flightMs(step));
  const frame = { step, progress, backdrop, objectives, shots, clear, arcs: true, picture: picture ?? undefined };
  return (
    <main data-live={picture !== null}>
      <Stage
        ref={ref}
        role="img"
        aria-label={STAGE_TEXT[names.language].table}
        size={size}
        source={null}
        {...drawnTable(step.scene.mat, size)}
        draw={(painter) => drawFrame(painter, frame)}
      />
    </main>
  );
}
