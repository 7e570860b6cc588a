import { changeHeight, project, resolutionAt } from '../../../shared/camera/camera-model';
import { addColourAt } from '../../../shared/camera/picture';
import { halfEdge, TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { dot, lerp, subtract } from '../../../shared/geometry/point';
import { polar, toTable, type Pose } from '../../../shared/geometry/pose';
import { times } from '../../../shared/numbers';
import type { Look } from '../look';
import type { Shot } from '../nets/resample';
import { combined, UNKNOWN_HEIGHT, type Height } from './token-height';

// Light leaves clear plastic at its edges, so a tilted camera sees a bright line where a base's side meets the mat. How
// far that line lies from the token's edge gives the token's height. Painted bases have no such line, and tell nothing.

/** A side that the camera sees more steeply than this shows too little of itself. */
const LEAST_SLOPE = 0.28;
const HEIGHTS_MM = { lowest: 3.2, highest: 9 };
/** The middle of the bright line lies about this far above the mat. */
const GLINT_MM = 0.4;
const STEP_PX = 0.15;
const STATIONS = 17;
const MIDDLE = STATIONS >> 1;
/** In steps: the line's half width, and how far beyond it the mat is read. */
const LINE = 6;
const MAT = 22;
const LEAST_CONTRAST = 5;
/** As a share of the contrast. A softer step is a shadow's. */
const LEAST_SHARPNESS = 0.15;
/** The line must stand out from the wall above it by this share of its contrast to the mat. */
const LEAST_DIP = 0.06;
const SPREAD = { px: 0.16, perContrast: 4 };

/** The brightness along a side, from its top edge outwards and downwards, as the median over its length. */
function profileOf({ picture, camera }: Shot, side: Pose, half: number, stepMm: number, steps: number): number[] {
  // Over a few millimetres, the projection is as good as linear.
  const [left, right] = [-0.85, 0.85].map((end) =>
    [0, steps].map((step) =>
      project(camera, toTable(side, { x: end * half, y: half + (step - LINE) * stepMm }), TOKEN_HEIGHT_MM),
    ),
  );
  const [colour, levels] = [new Float32Array(3), new Float32Array(STATIONS)];
  return times(steps, (step) => {
    const [from, to] = [lerp(left[0], left[1], step / steps), lerp(right[0], right[1], step / steps)];
    for (let station = 0; station < STATIONS; station++) {
      const { x, y } = lerp(from, to, station / (STATIONS - 1));
      colour[0] = colour[1] = colour[2] = 0;
      addColourAt(picture, x, y, 1 / 3, colour, 0);
      levels[station] = colour[0] + colour[1] + colour[2];
    }
    levels.sort();
    return (levels[MIDDLE - 3] + levels[MIDDLE] + levels[MIDDLE + 3]) / 3;
  });
}

function heightFromSide(shot: Shot, base: Look, side: Pose): Height | null {
  const { camera } = shot;
  const [half, outwards] = [halfEdge(base.size), polar(side.heading)];
  const edge = toTable(side, { x: 0, y: half });
  // How far out the side appears for each millimetre that it goes down.
  const slope = dot(subtract(changeHeight(camera, edge, TOKEN_HEIGHT_MM - 1, TOKEN_HEIGHT_MM), edge), outwards);
  if (slope < LEAST_SLOPE) return null;
  const pxPerMm = Math.min(resolutionAt(camera, edge) / Math.hypot(1, slope) ** 0.5, 1.6);
  const stepMm = STEP_PX / pxPerMm;
  const stepAt = (mm: number): number => LINE + Math.round(((mm - GLINT_MM) * slope) / stepMm);
  const [first, last] = [stepAt(HEIGHTS_MM.lowest), stepAt(HEIGHTS_MM.highest)];
  const profile = profileOf(shot, side, half, stepMm, last + MAT + 1);
  const sharpness = (step: number): number => 2 * profile[step] - profile[step - LINE] - profile[step + LINE];
  // From the outside in: the wall may have other glints above its foot.
  for (let step = last - 1; step > first; step--) {
    const contrast = profile[step] - Math.max(profile[step + MAT], profile[step + (MAT >> 1) + 3]);
    const around = times(2 * LINE + 1, (offset) => Math.max(LINE, step + offset - LINE));
    if (contrast < LEAST_CONTRAST || around.some((other) => sharpness(other) > sharpness(step))) continue;
    const wall = Math.min(...profile.slice(Math.max(0, step - 2 * LINE), step));
    if (sharpness(step) < LEAST_SHARPNESS * contrast) continue;
    if (profile[step] - wall < LEAST_DIP * contrast) return null;
    const weights = around.map((other) => Math.max(0, sharpness(other) - sharpness(step) / 2));
    const middle =
      around.reduce((total, other, at) => total + other * weights[at], 0) / weights.reduce((a, b) => a + b);
    const spreadMm = Math.hypot(Math.hypot(SPREAD.px, SPREAD.perContrast / contrast) / pxPerMm, base.expectedMm / 2);
    return { mm: ((middle - LINE) * stepMm) / slope + GLINT_MM, spread: spreadMm / slope };
  }
  return null;
}

/** What a base's sides say about its token's height. */
export function heightFromSides(shot: Shot, base: Look): Height {
  const sides = times(4, (quarter) => heightFromSide(shot, base, { ...base, heading: base.heading + 90 * quarter }));
  const seen = sides.filter((side) => side !== null);
  if (seen.length === 0) return UNKNOWN_HEIGHT;
  const { mm, spread } = combined(seen);
  return { mm, spread: Math.max(spread, ...seen.map((side) => Math.abs(side.mm - mm) / 2)) };
}
