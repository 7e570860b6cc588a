import * as z from 'zod';
import { BASE_SIZES, EDITIONS } from './base';
import { matOf, type Mat } from './play-area';

/** From a play area marked on a coffee table to two mats side by side. */
export const MAT_LIMITS_MM = { least: 300, most: 1900 };

const coordinate = z.number().min(-10_000).max(10_000);

export const editionSchema = z.enum(EDITIONS);
const matSideSchema = z.number().min(MAT_LIMITS_MM.least).max(MAT_LIMITS_MM.most);
export const matSchema = z.union([matSideSchema, z.tuple([matSideSchema, matSideSchema]).readonly()]);

/** As people type it: `900`, `914,4` or `1219 x 914`. */
export function parseMat(typed: string): Mat | undefined {
  const sides = typed.split(/[x×*]/i).map((side) => Number(side.replace(',', '.')));
  return sides.length > 2 ? undefined : matSchema.safeParse(matOf(sides[0], sides[sides.length - 1])).data;
}

export const pointSchema = z.object({ x: coordinate, y: coordinate });
export const poseSchema = pointSchema.extend({ heading: z.number() });
export const baseSchema = poseSchema.extend({ size: z.enum(BASE_SIZES) });
export const outlineSchema = z.array(pointSchema).min(3).max(500).readonly();
export const POSE_BOUNDS = {
  errorMm: z.number().min(0),
  errorDeg: z.number().min(0),
  scaleError: z.number().min(0).optional(),
};
const measuredBaseSchema = baseSchema.extend(POSE_BOUNDS);
export const sightedBaseSchema = measuredBaseSchema.extend({ insert: z.int().min(1).max(16).optional() });
export const measuredOutlineSchema = z.object({ outline: outlineSchema, errorMm: z.number().min(0) });
