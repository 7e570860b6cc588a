import * as z from 'zod';
import { BASE_SIZES, EDITIONS } from './base';

/** From a play area marked on a coffee table to two mats side by side. */
export const MAT_LIMITS_MM = { least: 300, most: 1900 };

const coordinate = z.number().min(-10_000).max(10_000);

export const editionSchema = z.enum(EDITIONS);
export const matSchema = z.number().min(MAT_LIMITS_MM.least).max(MAT_LIMITS_MM.most);
export const pointSchema = z.object({ x: coordinate, y: coordinate });
export const poseSchema = pointSchema.extend({ heading: z.number() });
export const baseSchema = poseSchema.extend({ size: z.enum(BASE_SIZES) });
export const outlineSchema = z.array(pointSchema).min(3).max(500).readonly();
const measuredBaseSchema = baseSchema.extend({ errorMm: z.number().min(0), errorDeg: z.number().min(0) });
export const sightedBaseSchema = measuredBaseSchema.extend({ insert: z.int().min(1).max(16).optional() });
export const measuredOutlineSchema = z.object({ outline: outlineSchema, errorMm: z.number().min(0) });
