import { join } from 'node:path';

/** Other people's scenes and tables, which are not part of the project. Tests that need them skip without them. */
export const SAMPLES = process.env.HOLOTABLE_SAMPLES;

export const sample = (...parts) => join(SAMPLES ?? '', ...parts);
