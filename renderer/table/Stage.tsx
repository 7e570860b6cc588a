import { useEffect, useLayoutEffect, useRef, useReducer, type ComponentProps, type ReactNode } from 'react';
import type { Matrix3 } from '../../shared/camera/space';
import type { Box } from '../../shared/geometry/polygon';
import { Painter } from './painter';
import { asCssTransform, type Projection } from './projection';
import { sizeOf, type Shown } from './shown';
import type { StageSize } from './use-stage-size';
import './table.css';

interface Props extends Omit<ComponentProps<'div'>, 'className'> {
  readonly size: StageSize;
  readonly source: Shown | null;
  readonly pictureToStage: Matrix3;
  /** The part of the stage that shows the picture. Without a graphics card, each warped pixel costs time. */
  readonly crop?: Box;
  readonly projection: Projection | null;
  readonly draw: (painter: Painter) => void;
}

const SMALLEST_REM_PX = 15;

function mountPicture(holder: HTMLElement, { element }: Shown): void {
  holder.replaceChildren(element);
  // A video pauses when it leaves the page, as it does between two screens.
  if (element instanceof HTMLVideoElement && element.srcObject) element.play().catch(() => undefined);
}

/** The picture with a canvas over it. The canvas is drawn anew whenever this renders, and never waits for the detector. */
export function Stage({ size, source, pictureToStage, crop, projection, draw, children, ...rest }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [, drawAgain] = useReducer((times: number) => times + 1, 0);
  const { width, height, pixelRatio } = size;

  useEffect(() => {
    // A canvas does not draw again by itself when a font arrives.
    void Promise.allSettled(
      ['1em XWing', '1em XWingShip', '700 1em "Exo 2 Variable"'].map((font) => document.fonts.load(font)),
    ).then(drawAgain);
    document.fonts.addEventListener('loadingdone', drawAgain);
    return () => document.fonts.removeEventListener('loadingdone', drawAgain);
  }, []);

  useLayoutEffect(() => {
    if (holder.current && source) mountPicture(holder.current, source);
  }, [source]);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    if (projection) draw(new Painter(pen, projection, rem / SMALLEST_REM_PX));
  });

  return (
    <div className="stage" {...rest}>
      <div
        className="stage-crop"
        style={crop && { clipPath: `rect(${crop.minY}px ${crop.maxX}px ${crop.maxY}px ${crop.minX}px)` }}
      >
        {source && (
          <div
            className="stage-picture"
            ref={holder}
            style={{ ...sizeOf(source), transform: asCssTransform(pictureToStage) }}
          />
        )}
      </div>
      <canvas
        className="stage-overlay"
        ref={canvas}
        width={Math.round(width * pixelRatio)}
        height={Math.round(height * pixelRatio)}
      />
      {children}
    </div>
  );
}
