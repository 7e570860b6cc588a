import { halfEdge, square, type Base } from '../../shared/geometry/base';
import { CARDBOARD_MM } from '../../shared/geometry/pieces';
import { clearance, sidesOf, type Mat } from '../../shared/geometry/play-area';
import { add, distance, subtract, type Point } from '../../shared/geometry/point';
import { centroid, circle, contains, type Polygon } from '../../shared/geometry/polygon';
import { bearing, place, type Pose } from '../../shared/geometry/pose';
import { clamp, minBy } from '../../shared/numbers';
import { SHIP_PLANE, type TurnHandle } from './layers/pieces';
import type { Projection } from './projection';
import { reframe, useViewpoint } from './viewpoint';

/** What one press of the pointer does, until it is let go. Points are on the stage. */
export interface Gesture {
  readonly drag: (to: Point) => void;
  /** `dragged` is false for a plain click. */
  readonly end: (at: Point, dragged: boolean) => Promise<unknown> | undefined;
}

/** A point of the stage, with what it takes to find it on the table. */
export interface Touch {
  readonly projection: Projection;
  readonly mat: Mat;
  readonly at: Point;
}

/** `preview` is called while the pointer moves, and `commit` when it is let go. */
interface Outcome<T> {
  readonly preview: (value: T) => void;
  readonly commit: (value: T) => Promise<unknown> | undefined;
}

/** A shift, and a turn in degrees about the piece's centre. */
export interface Nudge {
  readonly by: Point;
  readonly turn: number;
}

export const nudgedPose = (pose: Pose, { by, turn }: Nudge): Pose => ({
  ...add(pose, by),
  heading: pose.heading + turn,
});

export function nudgedOutline(outline: Polygon, { by, turn }: Nudge): Polygon {
  const pivot = centroid(outline);
  return place(
    { ...add(pivot, by), heading: turn },
    outline.map((corner) => subtract(corner, pivot)),
  );
}

const KNOB_REACH_PX = 20;
/** Fingers are wider than a small base's edge. */
const SHIP_REACH_MM = 4;
const ROUND_OBSTACLE = circle(22, 14);
const TRACE_STEP_MM = 3;
const MOST_TRACE_POINTS = 400;

export const isOnKnob = ({ at }: Touch, handle: TurnHandle): boolean => distance(handle.knob, at) < KNOB_REACH_PX;

export function shipAt<Ship extends Base>({ projection, at }: Touch, ships: readonly Ship[]): Ship | undefined {
  const point = projection.toTable(at, SHIP_PLANE);
  return minBy(ships, (each) =>
    contains(square(each), point) || distance(each, point) < halfEdge(each.size) + SHIP_REACH_MM
      ? distance(each, point)
      : Infinity,
  );
}

export const pieceAt = <Piece extends { readonly outline: Polygon }>(
  { projection, at }: Touch,
  pieces: readonly Piece[],
): Piece | undefined => pieces.find(({ outline }) => contains(outline, projection.toTable(at, CARDBOARD_MM)));

/** A piece cannot be dragged out of reach. */
function onTable({ projection, mat }: Touch, at: Point, z: number): Point {
  const { x, y } = projection.toTable(at, z);
  const [width, height] = sidesOf(mat);
  return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
}

export function pan({ at: from }: Touch, onClick?: () => void): Gesture {
  const start = useViewpoint.getState().framing.pan;
  return {
    drag: (to) => reframe((framing) => ({ ...framing, pan: add(start, subtract(to, from)) })),
    end(_, dragged) {
      if (!dragged) onClick?.();
      return undefined;
    },
  };
}

/** Shifts a piece, or with a `pivot` turns it. */
export function dragPiece(touch: Touch, pivot: Point | null, { preview, commit }: Outcome<Nudge>): Gesture {
  const pointAt = (at: Point): Point => touch.projection.toTable(at, SHIP_PLANE);
  const grip = pointAt(touch.at);
  const nudgeTo = (at: Point): Nudge =>
    pivot
      ? { by: { x: 0, y: 0 }, turn: bearing(pivot, pointAt(at)) - bearing(pivot, grip) }
      : { by: subtract(clearance(grip, touch.mat) < 0 ? pointAt(at) : onTable(touch, at, SHIP_PLANE), grip), turn: 0 };
  return { drag: (to) => preview(nudgeTo(to)), end: (at, dragged) => (dragged ? commit(nudgeTo(at)) : undefined) };
}

/** The press gives a ship its place, and dragging gives it another heading. */
export function aimShip(touch: Touch, heading: number, { preview, commit }: Outcome<Pose>): Gesture {
  const centre = onTable(touch, touch.at, SHIP_PLANE);
  const towards = (at: Point): Pose => ({
    ...centre,
    heading: bearing(centre, touch.projection.toTable(at, SHIP_PLANE)),
  });
  preview({ ...centre, heading });
  return {
    drag: (to) => preview(towards(to)),
    end: (at, dragged) => commit(dragged ? towards(at) : { ...centre, heading }),
  };
}

/** Draws round an obstacle. With no `onTap`, a plain click gives a round one. */
export function traceObstacle(
  touch: Touch,
  { preview, commit, onTap }: Outcome<Polygon> & { readonly onTap?: ((at: Point) => Promise<unknown>) | null },
): Gesture {
  let points: Polygon = [onTable(touch, touch.at, CARDBOARD_MM)];
  return {
    drag(to) {
      const next = onTable(touch, to, CARDBOARD_MM);
      if (points.length < MOST_TRACE_POINTS && distance(next, points[points.length - 1]) >= TRACE_STEP_MM)
        points = [...points, next];
      preview(points);
    },
    end() {
      if (points.length >= 3) return commit(points);
      return onTap ? onTap(points[0]) : commit(place({ ...points[0], heading: 0 }, ROUND_OBSTACLE));
    },
  };
}
