import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { warp } from '../../../shared/camera/homography';
import type { Matrix3 } from '../../../shared/camera/space';
import { add, scale, subtract, type Point } from '../../../shared/geometry/point';
import { ARROWS } from '../../ui/shortcuts';
import type { PictureSize } from '../../vision/calibrate/corners';
import type { Source } from '../sources/source';
import { Magnifier } from './Magnifier';

interface Props {
  readonly source: Source;
  readonly label: string;
  readonly pixel: Point;
  /** Only scales and shifts. */
  readonly pictureToStage: Matrix3;
  readonly stage: PictureSize;
  /** `held` is true until the player lets go of the point. */
  readonly onMove: (pixel: Point, held: boolean) => void;
}

const KEY_STEP_PX = { plain: 0.5, shift: 10 };

/** A point of the picture that the player places under a magnifier, by dragging or with the arrow keys. */
export function PointHandle({ source, label, pixel, pictureToStage, stage, onMove }: Props): ReactNode {
  const [focused, setFocused] = useState(false);
  const grip = useRef<{ pointer: Point; pixel: Point } | null>(null);
  const nudged = useRef(false);
  const at = warp(pictureToStage, pixel);

  const press = (event: PointerEvent<HTMLButtonElement>): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { pointer: { x: event.clientX, y: event.clientY }, pixel };
  };
  const drag = (event: PointerEvent, held: boolean): void => {
    if (!grip.current) return;
    const moved = subtract({ x: event.clientX, y: event.clientY }, grip.current.pointer);
    onMove(add(grip.current.pixel, scale(moved, 1 / pictureToStage[0][0])), held);
    if (!held) grip.current = null;
  };
  // Snapping after each key would take the step back, so the point counts as held until the focus leaves.
  const nudge = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(key in ARROWS)) return;
    event.preventDefault();
    nudged.current = true;
    onMove(add(pixel, scale(ARROWS[key], event.shiftKey ? KEY_STEP_PX.shift : KEY_STEP_PX.plain)), true);
  };
  const leave = (): void => {
    setFocused(false);
    if (nudged.current) onMove(pixel, false);
    nudged.current = false;
  };

  return (
    <>
      <button
        type="button"
        className="point-handle"
        aria-label={label}
        style={{ left: at.x, top: at.y }}
        onPointerDown={press}
        onPointerMove={(event) => drag(event, true)}
        onPointerUp={(event) => drag(event, false)}
        onKeyDown={nudge}
        onFocus={() => setFocused(true)}
        onBlur={leave}
      />
      {focused && <Magnifier source={source} pixel={pixel} beside={at} stage={stage} />}
    </>
  );
}
