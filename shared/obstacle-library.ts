import * as z from 'zod';
import { subtract } from './geometry/point';
import { area, centroid, rounded, type Polygon } from './geometry/polygon';
import { outlineSchema } from './geometry/schemas';

/** Printed obstacles cover 480 to 3300 mm². */
export const OBSTACLE_AREA_MM2 = { least: 260, most: 7000 };

export const MOST_SHAPES = 100;

/** The exact shapes of the players' own obstacles, each about its centroid. */
export const obstacleLibrarySchema = z.object({
  shapes: z
    .array(outlineSchema.refine((shape) => area(shape) > 0 && area(shape) < 2 * OBSTACLE_AREA_MM2.most))
    .max(MOST_SHAPES)
    .readonly(),
});

export type ObstacleLibrary = z.infer<typeof obstacleLibrarySchema>;

export function shapeOf(outline: Polygon): Polygon {
  const centre = centroid(outline);
  return rounded(outline.map((point) => subtract(point, centre)));
}
