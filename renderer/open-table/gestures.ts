import { halfEdge, square } from '../../shared/geometry/base';
import { CARDBOARD_MM } from '../../shared/geometry/pieces';
import { clearance } from '../../shared/geometry/play-area';
import { add, distance, subtract, type Point } from '../../shared/geometry/point';
import { circle, contains, type Polygon } from '../../shared/geometry/polygon';
import { bearing, place, poseOf } from '../../shared/geometry/pose';
import { clamp, minBy } from '../../shared/numbers';
import type { MoveOption } from '../../shared/xwing/move-options';
import type { TableObstacle, TableShip } from '../../shared/xwing/open-table/state';
import { changeTable } from '../app/host';
import type { Feed } from '../app/session';
import { distinctGhosts, labelPlace } from '../table/layers/ghosts';
import { obstacleHandle, SHIP_PLANE, shipHandle, type TurnHandle } from '../table/layers/pieces';
import type { Projection } from '../table/projection';
import { addPiece, miniatureOf, nudgedOutline, nudgedPose, type Nudge } from './actions';
import { reframe, select, setUi, togglePin, useUi } from './ui-state';
import type { Situation } from './use-situation';

/** What one press of the pointer does, until it is let go. Points are on the stage. */
export interface Gesture {
  readonly drag: (to: Point) => void;
  /** `dragged` is false for a plain click. */
  readonly end: (at: Point, dragged: boolean) => Promise<unknown> | undefined;
}

export interface Surface {
  readonly feed: Feed | null;
  readonly situation: Situation;
  readonly projection: Projection;
}

const KNOB_REACH_PX = 20;
/** Fingers are wider than a small base's edge. */
const SHIP_REACH_MM = 4;
const ROUND_OBSTACLE = circle(22, 14);
const TRACE_STEP_MM = 3;
const MOST_TRACE_POINTS = 400;

export function turnHandleOf({ situation: { focus, obstacle }, projection }: Surface): TurnHandle | null {
  if (focus) return shipHandle(projection, focus.ship);
  return obstacle ? obstacleHandle(projection, obstacle.outline) : null;
}

export type Hit =
  | { readonly kind: 'knob'; readonly pivot: Point }
  | { readonly kind: 'ship'; readonly ship: TableShip }
  | { readonly kind: 'ghost'; readonly option: MoveOption }
  | { readonly kind: 'obstacle'; readonly obstacle: TableObstacle }
  | { readonly kind: 'mat' };

export function hitAt(surface: Surface, at: Point): Hit {
  const { table, focus } = surface.situation;
  const point = surface.projection.toTable(at, SHIP_PLANE);
  const handle = turnHandleOf(surface);
  if (handle && distance(handle.knob, at) < KNOB_REACH_PX) return { kind: 'knob', pivot: handle.pivot };
  const ship = minBy(table.ships, (each) =>
    contains(square(each), point) || distance(each, point) < halfEdge(each.size) + SHIP_REACH_MM
      ? distance(each, point)
      : Infinity,
  );
  if (ship) return { kind: 'ship', ship };
  const size = focus?.ship.size ?? 'small';
  const ghosts = useUi.getState().layers.moves ? distinctGhosts(focus?.options ?? []) : [];
  const option = minBy(ghosts, (each) =>
    contains(square({ ...each.pose, size }), point) ? distance(labelPlace(each, size), point) : Infinity,
  );
  if (option) return { kind: 'ghost', option };
  const obstacle = table.obstacles.find(({ outline }) =>
    contains(outline, surface.projection.toTable(at, CARDBOARD_MM)),
  );
  return obstacle ? { kind: 'obstacle', obstacle } : { kind: 'mat' };
}

/** A piece cannot be dragged out of reach. */
function onTable({ projection, situation: { table } }: Surface, at: Point, z: number): Point {
  const { x, y } = projection.toTable(at, z);
  return { x: clamp(x, 0, table.mat), y: clamp(y, 0, table.mat) };
}

function pan(from: Point, onClick: () => void): Gesture {
  const start = useUi.getState().framing.pan;
  return {
    drag: (to) => reframe((framing) => ({ ...framing, pan: add(start, subtract(to, from)) })),
    end: (_, dragged) => {
      if (!dragged) onClick();
      return undefined;
    },
  };
}

function moveShip({ feed }: Surface, ship: TableShip, nudgeTo: (at: Point) => Nudge): Gesture {
  select(ship.id);
  const miniature = miniatureOf(feed, ship);
  return {
    drag(to) {
      const pose = nudgedPose(miniature?.pose ?? poseOf(ship), nudgeTo(to));
      miniature?.moveTo(pose);
      setUi({
        preview: miniature ? { kind: 'base', base: { ...pose, size: ship.size } } : { kind: 'ship', id: ship.id, pose },
      });
    },
    end: (at, dragged) =>
      dragged && !miniature
        ? changeTable({ kind: 'move-ship', id: ship.id, pose: nudgedPose(ship, nudgeTo(at)) })
        : undefined,
  };
}

function moveObstacle({ id, outline }: TableObstacle, nudgeTo: (at: Point) => Nudge): Gesture {
  select(id);
  return {
    drag: (to) => setUi({ preview: { kind: 'obstacle', id, outline: nudgedOutline(outline, nudgeTo(to)) } }),
    end: (at, dragged) =>
      dragged ? changeTable({ kind: 'move-obstacle', id, outline: nudgedOutline(outline, nudgeTo(at)) }) : undefined,
  };
}

function placeShip(surface: Surface, from: Point): Gesture {
  const centre = onTable(surface, from, SHIP_PLANE);
  const facing = (heading: number) => ({ ...centre, heading, size: 'small' }) as const;
  const towards = (at: Point): number => bearing(centre, surface.projection.toTable(at, SHIP_PLANE));
  setUi({ preview: { kind: 'base', base: facing(0) } });
  return {
    drag: (to) => setUi({ preview: { kind: 'base', base: facing(towards(to)) } }),
    end: (at, dragged) => addPiece({ kind: 'add-ship', base: facing(dragged ? towards(at) : 0) }),
  };
}

function traceObstacle(surface: Surface, from: Point): Gesture {
  let points: Polygon = [onTable(surface, from, CARDBOARD_MM)];
  return {
    drag(to) {
      const next = onTable(surface, to, CARDBOARD_MM);
      if (points.length < MOST_TRACE_POINTS && distance(next, points[points.length - 1]) >= TRACE_STEP_MM)
        points = [...points, next];
      setUi({ preview: { kind: 'trace', points } });
    },
    end: () =>
      addPiece({
        kind: 'add-obstacle',
        outline: points.length >= 3 ? points : place({ ...points[0], heading: 0 }, ROUND_OBSTACLE),
      }),
  };
}

/** Any button but the main one pans. */
export function beginGesture(surface: Surface, from: Point, mainButton: boolean): Gesture {
  if (!mainButton) return pan(from, () => undefined);
  const { tool } = useUi.getState();
  if (tool) {
    setUi({ tool: null });
    return (tool === 'ship' ? placeShip : traceObstacle)(surface, from);
  }
  const { focus, obstacle } = surface.situation;
  const grip = surface.projection.toTable(from, SHIP_PLANE);
  const shift = (at: Point): Nudge => {
    const offMat = clearance(grip, surface.situation.table.mat) < 0;
    return {
      by: subtract(offMat ? surface.projection.toTable(at, SHIP_PLANE) : onTable(surface, at, SHIP_PLANE), grip),
      turn: 0,
    };
  };
  const hit = hitAt(surface, from);
  if (hit.kind === 'ship') return moveShip(surface, hit.ship, shift);
  if (hit.kind === 'obstacle') return moveObstacle(hit.obstacle, shift);
  if (hit.kind === 'ghost') return pan(from, () => togglePin(hit.option.id));
  if (hit.kind === 'knob') {
    const turn = (at: Point): Nudge => ({
      by: { x: 0, y: 0 },
      turn: bearing(hit.pivot, surface.projection.toTable(at, SHIP_PLANE)) - bearing(hit.pivot, grip),
    });
    if (focus) return moveShip(surface, focus.ship, turn);
    if (obstacle) return moveObstacle(obstacle, turn);
  }
  return pan(from, () => select(null));
}
