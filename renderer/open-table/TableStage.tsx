import { useRef, useState, type PointerEvent, type ReactNode, type WheelEvent } from 'react';
import { project } from '../../shared/camera/camera-model';
import { add, distance, scale, subtract, unit, type Point } from '../../shared/geometry/point';
import { boxOf, rectangle } from '../../shared/geometry/polygon';
import { clamp } from '../../shared/numbers';
import { useText } from '../app/language';
import type { Feed } from '../app/session';
import { fitToStage, fromAbove, IDENTITY, overheadCamera, projectionOf, warp, zoomed } from '../table/projection';
import { Stage } from '../table/Stage';
import { pointerOn, useStageSize } from '../table/use-stage-size';
import { ARROWS, useShortcuts } from '../ui/shortcuts';
import { nudgeSelected } from './actions';
import { drawTable } from './draw-table';
import { beginGesture, hitAt, type Gesture, type Hit, type Surface } from './gestures';
import { TABLE_TEXT } from './text';
import { reframe, setUi, useUi } from './ui-state';
import type { Situation } from './use-situation';
import { ZoomControls } from './ZoomControls';

const CLICK_SLOP_PX = 4;
const MARGIN_MM = 18;
const PAN_STEP_PX = 60;
const CURSORS: Record<Hit['kind'], string> = {
  knob: 'grab',
  ship: 'move',
  obstacle: 'move',
  ghost: 'pointer',
  mat: 'default',
};

interface Props {
  readonly feed: Feed | null;
  readonly situation: Situation;
  /** Shown along the bottom, beside the zoom buttons. */
  readonly children: ReactNode;
}

export function TableStage({ feed, situation, children }: Props): ReactNode {
  const text = useText(TABLE_TEXT);
  const ui = useUi();
  const [size, ref] = useStageSize();
  const [cursor, setCursor] = useState(CURSORS.mat);
  const press = useRef<{ gesture: Gesture; from: Point; dragged: boolean } | null>(null);

  const { mat } = situation.table;
  const camera = feed?.setup.calibration.camera ?? overheadCamera(mat);
  const surround = rectangle(-MARGIN_MM, -MARGIN_MM, mat + MARGIN_MM, mat + MARGIN_MM).map((corner) =>
    project(camera, corner),
  );
  // The live view wastes no room on what lies outside the picture.
  const inPicture = surround.map(({ x, y }) => ({ x: clamp(x, 0, camera.width), y: clamp(y, 0, camera.height) }));
  const pictureToStage = ui.fromAbove
    ? fitToStage(fromAbove(camera), surround, size, ui.framing)
    : fitToStage(IDENTITY, inPicture, size, ui.framing);
  const projection = projectionOf(camera, pictureToStage);
  const surface: Surface = { feed, situation, projection };
  const middle = { x: size.width / 2, y: size.height / 2 };
  const piece = situation.focus?.ship ?? situation.obstacle?.outline[0];

  /** Arrows move the selected piece the way they point on screen; with none selected, they pan. */
  const onArrow = (arrow: Point, { shiftKey }: KeyboardEvent): void => {
    if (!piece) {
      reframe((framing) => ({ ...framing, pan: subtract(framing.pan, scale(arrow, PAN_STEP_PX)) }));
      return;
    }
    const direction = unit(subtract(projection.toTable(add(projection.toStage(piece), arrow)), piece));
    nudgeSelected(feed, { by: scale(direction, shiftKey ? 10 : 1), turn: 0 });
  };
  const placeInMiddle = (): void => {
    void finish(beginGesture(surface, middle, true), middle, false);
  };
  useShortcuts({
    ...Object.fromEntries(
      Object.entries(ARROWS).map(([key, arrow]) => [key, (event: KeyboardEvent) => onArrow(arrow, event)]),
    ),
    enter: ui.tool ? placeInMiddle : undefined,
  });

  const onPointerDown = (event: PointerEvent<HTMLDivElement>): void => {
    if (!event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const from = pointerOn(event);
    press.current = { gesture: beginGesture(surface, from, event.button === 0), from, dragged: false };
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const at = pointerOn(event);
    if (press.current) {
      press.current.dragged ||= distance(at, press.current.from) > CLICK_SLOP_PX;
      if (press.current.dragged) press.current.gesture.drag(at);
      return;
    }
    const hit = hitAt(surface, at);
    const pointed = hit.kind === 'ghost' && !ui.tool ? hit.option.id : null;
    if (pointed !== ui.pointed) setUi({ pointed });
    setCursor(CURSORS[hit.kind]);
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (!event.isPrimary || !press.current) return;
    void finish(press.current.gesture, pointerOn(event), press.current.dragged);
    press.current = null;
  };
  const onPointerCancel = (): void => {
    press.current = null;
    setUi({ preview: null });
  };
  const onWheel = (event: WheelEvent): void => {
    const anchor = subtract(pointerOn(event), middle);
    reframe((framing) => zoomed(framing, Math.exp(-event.deltaY / 600), anchor));
  };

  return (
    <>
      <Stage
        ref={ref}
        role="img"
        aria-label={text.table}
        style={{ cursor: ui.tool ? 'crosshair' : cursor }}
        size={size}
        source={feed?.source ?? null}
        pictureToStage={pictureToStage}
        crop={ui.fromAbove ? boxOf(surround.map((pixel) => warp(pictureToStage, pixel))) : undefined}
        projection={projection}
        draw={(painter) => drawTable(painter, surface, ui)}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={onPointerCancel}
        onPointerLeave={() => setUi({ pointed: null })}
        onWheel={onWheel}
        onContextMenu={(event) => event.preventDefault()}
      />
      <div className="stage-controls">
        {children}
        <span className="grow" />
        <ZoomControls anchor={piece && subtract(projection.toStage(piece), middle)} />
      </div>
    </>
  );
}

/** The preview stays until the host's answer replaces it, so that the piece does not jump back for a moment. */
async function finish(gesture: Gesture, at: Point, dragged: boolean): Promise<void> {
  await gesture.end(at, dragged);
  setUi({ preview: null });
}
