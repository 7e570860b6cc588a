import * as z from 'zod';
import type { Result } from '../result';
import { tableCommandSchema, type TableRefusal } from '../xwing/open-table/commands';
import type { OpenTable } from '../xwing/open-table/state';
import { settingsSchema, type Settings } from './settings';

export const SOCKET_PATH = '/socket';

/** Everything that a page may ask of the host. */
export const callSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('change-settings'), settings: settingsSchema.partial() }),
  z.object({ name: z.literal('change-table'), command: tableCommandSchema }),
  z.object({ name: z.literal('undo') }),
  z.object({ name: z.literal('redo') }),
]);

export type Call = z.infer<typeof callSchema>;

export interface Refusal {
  readonly code: TableRefusal | 'malformed' | 'notSaved' | 'nothingToUndo' | 'disconnected';
  /** The system's own words, untranslated. */
  readonly detail?: string;
}

export type Answer = Result<null, Refusal>;

/** A stored file that could not be used. It is never overwritten: a damaged one is kept at `path`. */
export interface FileTrouble {
  readonly code: 'damaged' | 'newer' | 'unreadable';
  readonly path: string;
}

/** What a page is shown. It is sent on connecting, and after every change, before that change's answer. */
export interface View {
  readonly settings: Settings;
  readonly table: OpenTable;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly troubles: readonly FileTrouble[];
}

export interface Request {
  readonly id: number;
  readonly call: Call;
}

export type HostMessage =
  | { readonly kind: 'view'; readonly view: View }
  | { readonly kind: 'answer'; readonly id: number | null; readonly answer: Answer };
