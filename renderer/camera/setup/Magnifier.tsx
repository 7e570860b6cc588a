import { useEffect, useRef, type ReactNode } from 'react';
import type { Point } from '../../../shared/geometry/point';
import { COLOURS } from '../../table/palette';
import type { PictureSize } from '../../vision/calibrate/corners';
import type { Source } from '../sources/source';

interface Props {
  readonly source: Source;
  readonly pixel: Point;
  readonly beside: Point;
  readonly stage: PictureSize;
}

const SIZE_PX = 200;
const SHOWN_PX = 40;
const OFFSET_PX = 110;

/** The live picture round a pixel, enlarged. It stands towards the middle of the stage, clear of the hand. */
export function Magnifier({ source, pixel, beside, stage }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let frame = 0;
    const draw = (): void => {
      const pen = canvas.current?.getContext('2d');
      if (!pen) return;
      pen.fillStyle = COLOURS.ink;
      pen.fillRect(0, 0, SIZE_PX, SIZE_PX);
      pen.drawImage(
        source.element,
        pixel.x - SHOWN_PX / 2,
        pixel.y - SHOWN_PX / 2,
        SHOWN_PX,
        SHOWN_PX,
        0,
        0,
        SIZE_PX,
        SIZE_PX,
      );
      pen.fillStyle = COLOURS.selected;
      for (const start of [0, SIZE_PX / 2 + 6]) {
        pen.fillRect(start, SIZE_PX / 2 - 0.75, SIZE_PX / 2 - 6, 1.5);
        pen.fillRect(SIZE_PX / 2 - 0.75, start, 1.5, SIZE_PX / 2 - 6);
      }
      frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [source, pixel]);
  const left = beside.x + (beside.x < stage.width / 2 ? OFFSET_PX : -OFFSET_PX);
  const top = beside.y + (beside.y < stage.height / 2 ? OFFSET_PX : -OFFSET_PX);
  return <canvas className="magnifier" ref={canvas} width={SIZE_PX} height={SIZE_PX} style={{ left, top }} />;
}
