import * as z from 'zod';
import { parseManeuver } from '../../shared/geometry/dial';
import { MAT_MM, matOf, sidesOf } from '../../shared/geometry/play-area';
import { baseSchema, editionSchema, MAT_LIMITS_MM, matSchema } from '../../shared/geometry/schemas';
import { decodeText } from '../../shared/plain-text';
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

/** What `detect` prints beside the table. Any other key is likely a misspelt one, whose piece would be missing. */
const unread = z.unknown().optional();

const tableSchema = z
  .strictObject({
    ...{ file: unread, corners: unread, calls: unread, ms: unread },
    ...{ matErrorMm: unread, matOverruled: unread, assumedEdge: unread, mirrored: unread },
    edition: editionSchema.default('first'),
    mat: matSchema.default(MAT_MM),
    matHeight: z.number().min(MAT_LIMITS_MM.least).max(MAT_LIMITS_MM.most).optional(),
    ships: z
      .array(
        z.strictObject({
          ...{ errorMm: unread, errorDeg: unread, hidden: unread, insert: unread },
          ...baseSchema.shape,
          id: idSchema,
          dial: z.array(maneuverSchema).default([]),
        }),
      )
      .refine(hasDistinctIds, text.repeatedId),
    obstacles: z
      .array(z.strictObject({ errorMm: unread, id: idSchema.optional(), outline: outlineSchema }))
      .default([])
      .transform((obstacles) => obstacles.map(({ id, outline }, index) => ({ id: id ?? `o${index + 1}`, outline })))
      .refine(hasDistinctIds, text.repeatedId),
  })
  .transform(({ mat, matHeight, ...table }) => ({
    ...table,
    mat: matOf(sidesOf(mat)[0], matHeight ?? sidesOf(mat)[1]),
  }));

export type TableFile = z.infer<typeof tableSchema>;

function readJson(file: string): unknown {
  const content = decodeText(readInput(file));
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
