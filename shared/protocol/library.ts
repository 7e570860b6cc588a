import * as z from 'zod';
import { EDITIONS } from '../geometry/base';
import type { ObstacleLibrary } from '../obstacle-library';
import type { Collection } from '../prsks/cards/collection';
import type { Result } from '../result';
import type { CardSet } from '../xwing/cards/card-set';
import type { GameState } from '../xwing/engine/core/state';
import type { ImportProblem } from '../xwing/squads/import-error';
import { squadSchema, type Squad } from '../xwing/squads/squad';
import type { SquadSummary } from '../xwing/squads/summary';
import type { ArchiveReplies } from './games';

/** The name of a file in the squads' folder, and never a path. */
const id = z
  .string()
  .max(255)
  .regex(/^[^/\0]+\.(xws|json)$/i);
const pack = z.string().max(200);

export const libraryCallSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('list-squads') }),
  z.object({ name: z.literal('summarize-squads'), ids: z.array(id).max(500) }),
  z.object({ name: z.literal('read-squad'), id }),
  /** `seen` is the stored squad that the writer began from; there is none for a new one. */
  z.object({ name: z.literal('save-squad'), id, squad: squadSchema, seen: squadSchema.optional() }),
  z.object({ name: z.literal('delete-squad'), id, deleted: z.boolean() }),
  z.object({ name: z.literal('read-cards'), edition: z.enum(EDITIONS), pack: pack.nullable() }),
  z.object({ name: z.literal('download-pack') }),
  z.object({ name: z.literal('cancel-download') }),
  z.object({ name: z.literal('delete-pack'), pack: pack.regex(/^[^/\0]+$/), deleted: z.boolean() }),
]);

export type LibraryCall = z.infer<typeof libraryCallSchema>;

export const isLibraryCall = (call: { name: string }): call is LibraryCall =>
  libraryCallSchema.options.some(({ shape }) => shape.name.value === call.name);

export interface SquadFile {
  readonly id: string;
  readonly changedAt: number;
  readonly size: number;
}

/** If the file had changed too, it now has both changes. Where they clash, this one is a `copy` with another id. */
export interface SavedSquad {
  readonly outcome: 'saved' | 'merged' | 'copy';
  readonly id: string;
  readonly squad: Squad;
}

/** What the calls that ask for something are answered with. */
export interface Replies extends ArchiveReplies {
  'list-squads': readonly SquadFile[];
  /** Null for a file that the disk does not give. */
  'summarize-squads': readonly (Result<SquadSummary, ImportProblem> | null)[];
  'read-squad': Result<Squad, ImportProblem>;
  'save-squad': SavedSquad;
  'read-cards': CardSet;
  'read-obstacles': ObstacleLibrary;
  'read-collection': Collection;
  /** The names of the cards and decks that were kept beside another's change. */
  'change-collection': readonly string[];
  'read-position': GameState;
}
