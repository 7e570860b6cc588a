import * as z from 'zod';
import { parseManeuver } from '../../shared/geometry/dial';
import { MAT_MM } from '../../shared/geometry/play-area';
import { baseSchema, editionSchema, matSchema } from '../../shared/geometry/schemas';
import { messageOf } from '../../shared/result';
import { parseJson } from '../store/stored-file';
import { readInput } from './command';
import { LANGUAGE, text } from './text';

const maneuverSchema = z.string().transform((code, context) => {
  const maneuver = parseManeuver(code);
  if (!maneuver) context.addIssue(text.noManeuver(code));
  return maneuver ?? z.NEVER;
});

/** Numbers are welcome as ids, so that what `detect` prints can be measured. */
const idSchema = z.union([z.string(), z.number()]).transform(String);

const outlineSchema = z.array(z.tuple([z.number(), z.number()]).transform(([x, y]) => ({ x, y }))).min(3);

const hasDistinctIds = (pieces: readonly { id: string }[]): boolean =>
  new Set(pieces.map(({ id }) => id)).size === pieces.length;

const tableSchema = z.object({
  edition: editionSchema.default('first'),
  mat: matSchema.default(MAT_MM),
  ships: z
    .array(baseSchema.extend({ id: idSchema, dial: z.array(maneuverSchema).default([]) }))
    .refine(hasDistinctIds, text.repeatedId),
  obstacles: z
    .array(z.object({ id: idSchema.optional(), outline: outlineSchema }))
    .default([])
    .transform((obstacles) => obstacles.map(({ id, outline }, index) => ({ id: id ?? `o${index + 1}`, outline })))
    .refine(hasDistinctIds, text.repeatedId),
});

export type TableFile = z.infer<typeof tableSchema>;

/** Windows PowerShell writes redirected output as UTF-16, and old editors write Windows-1252. */
function decode(bytes: Buffer): string {
  const marks: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };
  try {
    return new TextDecoder(marks[bytes.toString('hex', 0, 2)] ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function readJson(file: string): unknown {
  const content = decode(readInput(file));
  try {
    return parseJson(content);
  } catch (error) {
    throw new Error(text.notJson(messageOf(error)), { cause: error });
  }
}

export function readTableFile(file: string): TableFile {
  const parsed = tableSchema.safeParse(readJson(file), { error: z.locales[LANGUAGE]().localeError });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) =>
    [z.core.toDotPath(path), message].filter(Boolean).join(': '),
  );
  throw new Error(problems.join('; '));
}
