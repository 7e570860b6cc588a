import * as z from 'zod';
import { editionSchema, matSchema, baseSchema } from '../geometry/schemas';

const pair = z.tuple([z.number(), z.number()]);
const corners = z.array(pair).length(4);

const shipSchema = baseSchema.extend({
  id: z.int(),
  /** The share of its token that the picture shows. */
  visible: z.number(),
  insert: z.int().nullish(),
  /** A player has placed it. The others are as they were detected. */
  corrected: z.boolean().optional(),
});

const outlineSchema = z.array(pair).min(3);

/** A folder's `scene.json`: pictures of one table with their answers. Other fields are kept as they are. */
export const sceneSchema = z.looseObject({
  kind: z.string(),
  edition: editionSchema,
  mat: matSchema,
  width: z.number(),
  corners,
  clicked: corners,
  /** distorted = ideal × (1 + k1 r²), with r in focal lengths. */
  lensK1: z.number().optional(),
  empty: z.string().nullable(),
  sequence: z.boolean(),
  obstacles: z.array(z.looseObject({ outline: outlineSchema })),
  frames: z.array(z.looseObject({ image: z.string(), arm: z.boolean().optional(), ships: z.array(shipSchema) })).min(1),
});

export type SceneFile = z.infer<typeof sceneSchema>;
