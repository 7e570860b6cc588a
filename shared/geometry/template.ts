import { cached } from '../cached';
import { times } from '../numbers';
import { distance, lerp, type Point } from './point';
import type { Polygon } from './polygon';
import { bearing, degrees, radians, toTable, type Pose } from './pose';

export const TEMPLATE_WIDTH_MM = 20;
const STRAIGHT_STEP_MM = 40;
const CURVES = {
  bank: { angle: 45, radii: [80, 130, 180] },
  turn: { angle: 90, radii: [35, 62.5, 90] },
};

export type TemplateShape = 'straight' | keyof typeof CURVES;

/** -1 is left, 1 is right. */
export type Side = -1 | 1;

/** A template's centre line, starting at the origin towards +y. */
export interface Template {
  readonly length: number;
  /** One over the radius: positive curves right, 0 is straight. */
  readonly curvature: number;
}

export const hasTemplate = (shape: TemplateShape, speed: number): boolean =>
  speed >= 1 && speed <= (shape === 'straight' ? 5 : CURVES[shape].radii.length);

export function template(shape: TemplateShape, speed: number, side: Side = 1): Template {
  if (!hasTemplate(shape, speed)) throw new RangeError(`There is no ${shape} template of speed ${speed}`);
  if (shape === 'straight') return { length: STRAIGHT_STEP_MM * speed, curvature: 0 };
  const { angle, radii } = CURVES[shape];
  return { length: radii[speed - 1] * radians(angle), curvature: side / radii[speed - 1] };
}

/** The point and direction `s` millimetres along the centre line, which goes on straight past both ends. */
export function trackAt({ length, curvature }: Template, s: number): Pose {
  if (curvature === 0 || s <= 0) return { x: 0, y: s, heading: 0 };
  const angle = Math.min(s, length) * curvature;
  const beyond = Math.max(0, s - length);
  const sin = Math.sin(angle);
  const cos = Math.cos(angle);
  return { x: (1 - cos) / curvature + beyond * sin, y: sin / curvature + beyond * cos, heading: degrees(angle) };
}

/** A base of the given edge with the middle of its rear edge at `s`, and the middle of its front edge on the track too. */
export function baseOnTrack(track: Template, s: number, edge: number): Pose {
  const rear = trackAt(track, s);
  // The chord is never longer than the way along the track, so this closes in on it from below.
  let ahead = s + edge;
  let front = trackAt(track, ahead);
  for (let missing = edge - distance(rear, front); missing > 1e-7; missing = edge - distance(rear, front)) {
    ahead += missing;
    front = trackAt(track, ahead);
  }
  const { x, y } = lerp(rear, front, 0.5);
  return { x, y, heading: bearing(rear, front) };
}

/** The outline of the first `upTo` millimetres of a template. Curves are true to about 0.01 mm. */
export const templateOutline = (track: Template, upTo = track.length): Polygon =>
  upTo === track.length
    ? cached(wholeOutlines, track.length + 1e6 * track.curvature, () => outlineOf(track, upTo))
    : outlineOf(track, upTo);

const wholeOutlines = new Map<number, Polygon>();

function outlineOf(track: Template, upTo: number): Polygon {
  const steps = Math.max(1, Math.ceil(degrees(Math.abs(upTo * track.curvature)) / 1.5));
  const centre = times(steps + 1, (step) => trackAt(track, (upTo * step) / steps));
  const edge = (side: Side): Point[] => centre.map((at) => toTable(at, { x: (side * TEMPLATE_WIDTH_MM) / 2, y: 0 }));
  return [...edge(1), ...edge(-1).reverse()];
}
