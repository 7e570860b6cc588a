import * as z from 'zod';
import { sceneSchema } from '../camera/scene-file';

export const MOST_REPORT_BYTES = 60_000_000;

export const REPORT_FILES = { frame: '01.jpg', empty: 'empty.jpg' };

/** The pictures are JPEGs. */
export const reportSchema = z.object({ scene: sceneSchema, frame: z.base64(), empty: z.base64().nullable() });

export type Report = z.infer<typeof reportSchema>;
