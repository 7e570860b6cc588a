import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import type { Point } from '../../../shared/geometry/point';
import { poseOf } from '../../../shared/geometry/pose';
import type { MoveOption } from '../../../shared/xwing/open-table/move-options';
import type { TableObstacle, TableShip } from '../../../shared/xwing/open-table/state';
import type { Feed } from '../../camera/camera-state';
import { outlinerOf } from '../../camera/tap-obstacle';
import { changeTable } from '../../host/host';
import {
  aimShip,
  dragPiece,
  isOnKnob,
  nudgedOutline,
  nudgedPose,
  pan,
  pieceAt,
  shipAt,
  traceObstacle,
  type Gesture,
  type Touch,
} from '../../table/gestures';
import { distinctGhosts, ghostAt } from '../../table/layers/ghosts';
import { obstacleHandle, shipHandle, type TurnHandle } from '../../table/layers/pieces';
import type { Projection } from '../../table/projection';
import { addPiece, miniatureOf } from './actions';
import { lacksObstacles, select, setUi, togglePin, useUi } from './ui-state';
import type { Situation } from './use-situation';

export function turnHandleOf({ focus, obstacle }: Situation, projection: Projection): TurnHandle | null {
  if (focus) return shipHandle(projection, focus.ship);
  return obstacle ? obstacleHandle(projection, obstacle.outline) : null;
}

export type Hit =
  | { readonly kind: 'knob'; readonly pivot: Point }
  | { readonly kind: 'ship'; readonly ship: TableShip }
  | { readonly kind: 'ghost'; readonly option: MoveOption }
  | { readonly kind: 'obstacle'; readonly obstacle: TableObstacle }
  | { readonly kind: 'mat' };

export function hitAt(situation: Situation, touch: Touch): Hit {
  const { table, focus } = situation;
  const handle = turnHandleOf(situation, touch.projection);
  if (handle && isOnKnob(touch, handle)) return { kind: 'knob', pivot: handle.pivot };
  const ship = shipAt(touch, table.ships);
  if (ship) return { kind: 'ship', ship };
  const option =
    focus && useUi.getState().layers.moves && ghostAt(touch, distinctGhosts(focus.options), focus.ship.size);
  if (option) return { kind: 'ghost', option };
  const obstacle = pieceAt(touch, table.obstacles);
  return obstacle ? { kind: 'obstacle', obstacle } : { kind: 'mat' };
}

function moveShip(feed: Feed | null, ship: TableShip, touch: Touch, pivot: Point | null): Gesture {
  select(ship.id);
  const miniature = miniatureOf(feed, ship);
  return dragPiece(touch, pivot, {
    preview(nudge) {
      const pose = nudgedPose(miniature?.pose ?? poseOf(ship), nudge);
      miniature?.moveTo(pose);
      setUi({
        preview: miniature ? { kind: 'base', base: { ...pose, size: ship.size } } : { kind: 'ship', id: ship.id, pose },
      });
    },
    commit: (nudge) =>
      miniature ? undefined : changeTable({ kind: 'move-ship', id: ship.id, pose: nudgedPose(ship, nudge) }),
  });
}

function moveObstacle({ id, outline }: TableObstacle, touch: Touch, pivot: Point | null): Gesture {
  select(id);
  return dragPiece(touch, pivot, {
    preview: (nudge) => setUi({ preview: { kind: 'obstacle', id, outline: nudgedOutline(outline, nudge) } }),
    commit: (nudge) => changeTable({ kind: 'move-obstacle', id, outline: nudgedOutline(outline, nudge) }),
  });
}

export function beginGesture(feed: Feed | null, situation: Situation, touch: Touch): Gesture {
  const { tool } = useUi.getState();
  if (tool) setUi({ tool: null });
  if (tool === 'ship')
    return aimShip(touch, 0, {
      preview: (pose) => setUi({ preview: { kind: 'base', base: { ...pose, size: 'small' } } }),
      commit: (pose) => addPiece({ kind: 'add-ship', base: { ...pose, size: 'small' } }),
    });
  const outlineAt = feed && outlinerOf(feed, (obstacle) => addPiece({ kind: 'add-obstacle', ...obstacle }));
  if (tool === 'obstacle')
    return traceObstacle(touch, {
      onTap: outlineAt,
      preview: (points) => setUi({ preview: { kind: 'trace', points } }),
      commit: (outline) => addPiece({ kind: 'add-obstacle', outline }),
    });
  const { focus, obstacle } = situation;
  const hit = hitAt(situation, touch);
  if (hit.kind === 'ship') return moveShip(feed, hit.ship, touch, null);
  if (hit.kind === 'obstacle') return moveObstacle(hit.obstacle, touch, null);
  if (hit.kind === 'ghost') return pan(touch, () => togglePin(hit.option.id));
  if (hit.kind === 'knob' && focus) return moveShip(feed, focus.ship, touch, hit.pivot);
  if (hit.kind === 'knob' && obstacle) return moveObstacle(obstacle, touch, hit.pivot);
  if (outlineAt && !focus && !obstacle && lacksObstacles(situation.table, useUi.getState()))
    return pan(touch, () => void outlineAt(touch.projection.toTable(touch.at, CARDBOARD_MM)));
  return pan(touch, () => select(null));
}
