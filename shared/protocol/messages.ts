import * as z from 'zod';
import { measuredOutlineSchema, sightedBaseSchema } from '../geometry/schemas';
import { obstacleLibrarySchema } from '../obstacle-library';
import type { Reason as CardReason } from '../prsks/engine/reason';
import { seatSchema } from '../prsks/vocabulary';
import { MOST_ERROR_LETTERS, type Result } from '../result';
import type { PackProblem } from '../xwing/cards/pack';
import { commandSchema } from '../xwing/engine/core/commands';
import type { Reason } from '../xwing/engine/core/prompt';
import { measuredPoseSchema } from '../xwing/engine/core/state';
import type { GameView, LogEntry } from '../xwing/engine/core/view';
import type { CameraNotes } from '../xwing/follow/link';
import { newGameSchema } from '../xwing/new-game';
import { tableCommandSchema, type TableRefusal } from '../xwing/open-table/commands';
import { MOST_PIECES, type OpenTable } from '../xwing/open-table/state';
import { cardCallSchema, type OpenCardGame } from './card-game';
import { archiveCallSchema, PICTURE_BYTES } from './games';
import { libraryCallSchema } from './library';
import { settingsSchema, type Settings } from './settings';

const gameCallSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('start-game'), game: newGameSchema, camera: z.boolean() }),
  /** With a `revision`, it is refused if the game has moved on since that view. */
  z.object({ name: z.literal('play'), command: commandSchema, revision: z.int().optional() }),
  z.object({ name: z.literal('travel'), way: z.enum(['undo', 'redo']) }),
  z.object({ name: z.literal('use-camera'), camera: z.boolean() }),
  z.object({
    name: z.literal('see'),
    ships: z.array(sightedBaseSchema).max(MOST_PIECES).readonly(),
    obstacles: z.array(measuredOutlineSchema).max(MOST_PIECES).readonly(),
    markers: z.array(measuredPoseSchema).max(MOST_PIECES).readonly().optional(),
  }),
  /** The players say that everything is back on the table. */
  z.object({ name: z.literal('table-ready') }),
  /** For the view's `pictureDue`. */
  z.object({
    name: z.literal('keep-picture'),
    at: z.int(),
    jpeg: z.base64().max(4 * Math.ceil(PICTURE_BYTES.each / 3)),
  }),
  /** Takes one of the camera's choices. */
  z.object({ name: z.literal('accept-move'), choice: z.int().min(0), revision: z.int() }),
]);

export type GameCall = z.infer<typeof gameCallSchema>;

/** Everything that a page may ask of the host. */
export const callSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('change-settings'), settings: settingsSchema.partial() }),
  z.object({ name: z.literal('change-table'), command: tableCommandSchema }),
  z.object({ name: z.literal('undo') }),
  z.object({ name: z.literal('redo') }),
  /** From now on this page sees that player's secrets; null is the shared table. */
  z.object({ name: z.literal('take-seat'), seat: seatSchema.nullable() }),
  /** The game as this page's seat may know it, to work out odds and advice from. */
  z.object({ name: z.literal('read-position') }),
  z.object({ name: z.literal('read-spectator-path') }),
  z.object({ name: z.literal('log-error'), text: z.string().max(MOST_ERROR_LETTERS) }),
  z.object({ name: z.literal('read-obstacles') }),
  z.object({ name: z.literal('save-obstacles'), library: obstacleLibrarySchema, seen: obstacleLibrarySchema }),
  ...gameCallSchema.options,
  ...cardCallSchema.options,
  ...archiveCallSchema.options,
  ...libraryCallSchema.options,
]);

export type Call = z.infer<typeof callSchema>;

export interface Refusal {
  readonly code:
    | TableRefusal
    | 'malformed'
    | 'notSaved'
    | 'nothingToUndo'
    | 'disconnected'
    | 'noGame'
    | 'gameUnreadable'
    | 'handsWithheld'
    | 'stale'
    | 'unknownCard'
    | 'noDeck'
    | 'againstRules'
    | 'squadTooLarge'
    | 'failed';
  /** With `againstRules`, one for each game. */
  readonly reason?: Reason;
  readonly cardReason?: CardReason;
  /** The system's own words, untranslated. */
  readonly detail?: string;
}

/** The value is null, but for the calls that have `Replies`. */
export type Answer = Result<unknown, Refusal>;

/** A stored file that could not be used. It is never overwritten: a damaged one is kept at `path`. */
export interface FileTrouble {
  readonly code: 'damaged' | 'newer' | 'unreadable' | 'cutShort' | 'torn';
  readonly path: string;
}

export interface OpenGame extends GameView {
  readonly id: string;
  readonly revision: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly playedMs: number;
  /** Its latest entries. */
  readonly log: readonly LogEntry[];
  readonly byCamera: boolean;
  /** Null while the camera has seen nothing. */
  readonly camera: CameraNotes | null;
  /** The camera shows where everything goes, and follows no move, until the table is as the game has it. */
  readonly puttingBack: boolean;
  /** The serial number of a move that is still to be photographed. */
  readonly pictureDue: number | null;
}

export interface PackInfo {
  readonly id: string;
  readonly version: string;
  readonly pilots: number;
  readonly upgrades: number;
}

/** A card pack that is on its way, or that did not arrive. */
export interface Download {
  readonly bytes: number;
  readonly total: number | null;
  readonly problem: PackProblem | null;
}

/** What a page is shown. It is sent on connecting, and after every change, before that change's answer. */
export interface View {
  readonly settings: Settings;
  readonly table: OpenTable;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Counts the changes to what pages ask for by themselves: squads, packs, cards, decks, obstacles and games. */
  readonly edits: number;
  readonly game: OpenGame | null;
  readonly cardGame: OpenCardGame | null;
  /** The newest first. */
  readonly packs: readonly PackInfo[];
  readonly download: Download | null;
  readonly troubles: readonly FileTrouble[];
  readonly logPath: string;
  /** The host's last error that no call is to blame for. */
  readonly fault: string | null;
}

export interface Request {
  readonly id: number;
  readonly call: Call;
}

export type HostMessage =
  | { readonly kind: 'view'; readonly view: View }
  | { readonly kind: 'answer'; readonly id: number | null; readonly answer: Answer };
