import { project } from '../../../shared/camera/camera-model';
import { matOutline, sidesOf } from '../../../shared/geometry/play-area';
import { add } from '../../../shared/geometry/point';
import type { Polygon } from '../../../shared/geometry/polygon';
import type { Calibration } from './calibration';
import type { Corners } from './corners';

/** A mat that is less oblong is played on whole. */
const OBLONG = 1.2;

export interface SquareArea {
  readonly mm: number;
  /** On the whole mat. */
  readonly outline: Polygon;
  readonly corners: Corners;
}

/** The squares at the two ends and in the middle of an oblong mat. */
export function squareAreasOf({ mat, camera }: Calibration): SquareArea[] {
  const [width, height] = sidesOf(mat);
  const mm = Math.min(width, height);
  if (Math.max(width, height) < OBLONG * mm) return [];
  return [0, 0.5, 1].map((share) => {
    const outline = matOutline(mm).map((corner) => add(corner, { x: share * (width - mm), y: share * (height - mm) }));
    return { mm, outline, corners: outline.map((corner) => project(camera, corner)) };
  });
}
