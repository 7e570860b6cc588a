import { project, type CameraModel } from '../../shared/camera/camera-model';
import { baseRadius, type Base } from '../../shared/geometry/base';
import { add, type Point } from '../../shared/geometry/point';
import { boxOf, centredRectangle } from '../../shared/geometry/polygon';
import { clamp } from '../../shared/numbers';
import type { Viewport } from './rasteriser';

/** Drawn beyond each repainted area and thrown away, so that soft shadows show no seam. */
export const BLEED_PX = 10;

export const withBleed = ({ x, y, width, height }: Viewport): Viewport => ({
  x: x - BLEED_PX,
  y: y - BLEED_PX,
  width: width + 2 * BLEED_PX,
  height: height + 2 * BLEED_PX,
});

/** The part of the picture that shows a square box standing on the mat. */
export function areaOfBox(camera: CameraModel, centre: Point, sideMm: number, heightMm: number): Viewport {
  const { width, height } = camera;
  const corners = centredRectangle(sideMm, sideMm).flatMap((corner) =>
    [0, heightMm].map((z) => project(camera, add(centre, corner), z)),
  );
  const { minX, minY, maxX, maxY } = boxOf(corners);
  const [x, y] = [Math.floor(clamp(minX, 0, width - 1)), Math.floor(clamp(minY, 0, height - 1))];
  return { x, y, width: Math.ceil(clamp(maxX, x + 1, width)) - x, height: Math.ceil(clamp(maxY, y + 1, height)) - y };
}

/** The part of the picture that a ship, its miniature and its shadow can touch. */
export const areaOfShip = (camera: CameraModel, base: Base): Viewport =>
  areaOfBox(camera, base, 2 * baseRadius(base.size) + 95, 105);
