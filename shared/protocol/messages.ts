import type { Texts } from '../language';
import type { Reason as CardReason } from '../prsks/engine/reason';
import type { CardGameView, LogEntry as CardLogEntry } from '../prsks/engine/view';
import type { Result } from '../result';
import type { CardChange } from '../xwing/cards/changes';
import type { PackProblem } from '../xwing/cards/pack';
import type { Clock } from '../xwing/engine/core/clock';
import type { Seat } from '../xwing/engine/core/vocabulary';
import type { RuleSetId } from '../xwing/engine/setup/setup';
import type { Reason } from '../xwing/engine/core/prompt';
import type { GameView, LogEntry } from '../xwing/engine/core/view';
import type { Errand } from '../xwing/follow/errand';
import type { CameraNotes } from '../xwing/follow/link';
import type { Doubt } from '../xwing/follow/offers';
import type { TableRefusal } from '../xwing/open-table/commands';
import type { OpenTable } from '../xwing/open-table/state';
import type { SeatCaller } from './callers';
import type { Call } from './calls';
import type { PhonesView, Ticket } from './phones';
import type { Settings } from './settings';

export interface Refusal {
  readonly code:
    | TableRefusal
    | 'malformed'
    | 'notYours'
    | 'notSaved'
    | 'nothingToUndo'
    | 'disconnected'
    | 'noGame'
    | 'noNetwork'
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

export type Answer<Reply = null> = Result<Reply, Refusal>;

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
  readonly clock: Clock | null;
  readonly timeUp: boolean;
  /** Its latest entries. */
  readonly log: readonly LogEntry[];
  readonly guided: boolean;
  /** Of its scenario. */
  readonly summary: Texts<string> | null;
  /** While planning: who has said on their phone that they are done. */
  readonly ready: readonly number[];
  /** The computer's seat, while the game is waiting for it. */
  readonly computer: Seat | null;
  readonly errand: Errand | null;
  readonly byCamera: boolean;
  /** Null while the camera has seen nothing. */
  readonly camera: CameraNotes | null;
  /** What the app has taken for granted, and one tap can change. The newest first. */
  readonly doubts: readonly Doubt[];
  /** The camera shows where everything goes, and follows no move, until the table is as the game has it. */
  readonly puttingBack: boolean;
  /** The serial number of a move that is still to be photographed. */
  readonly pictureDue: number | null;
}

export interface OpenCardGame extends CardGameView {
  readonly id: string;
  readonly revision: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Its latest entries. */
  readonly log: readonly CardLogEntry[];
}

export interface PackInfo {
  readonly id: string;
  readonly rules: RuleSetId;
  readonly version: string;
  /** Of its newest file. */
  readonly changedAt: number;
  readonly pilots: number;
  readonly upgrades: number;
}

/** A card pack that is on its way, or how that went. */
export interface Download {
  readonly rules: RuleSetId;
  /** The id of the latest pack, once it has been looked for. */
  readonly arrived: string | null;
  readonly bytes: number;
  readonly total: number | null;
  readonly problem: PackProblem | null;
}

/** What the table is shown. It is sent on connecting, and after every change, before that change's answer. */
export interface View {
  readonly settings: Settings;
  readonly table: OpenTable;
  /** On the open table. */
  readonly undoSteps: number;
  readonly canRedo: boolean;
  /** Counts the changes to what pages ask for by themselves: squads, packs, cards, decks, obstacles and games. */
  readonly edits: number;
  readonly game: OpenGame | null;
  readonly cardGame: OpenCardGame | null;
  /** The newest first. */
  readonly packs: readonly PackInfo[];
  readonly cardChanges: readonly CardChange[];
  readonly download: Download | null;
  readonly phones: PhonesView;
  /** Whether a spectator's page shows the mat, and so wants its pictures. */
  readonly streamsMat: boolean;
  readonly troubles: readonly FileTrouble[];
  readonly logPath: string;
  /** The host's last error that no call is to blame for. */
  readonly fault: string | null;
}

/** All that a seat is shown: the one game that it is at. `canUndo` is about its own last step. */
export interface SeatView extends Pick<View, 'game' | 'cardGame'> {
  readonly caller: SeatCaller;
  /** For its tickets. */
  readonly epoch: string;
}

export interface Request {
  readonly id: number;
  readonly call: Call;
  readonly ticket?: Ticket;
}

export type HostMessage<Shown = View> =
  | { readonly kind: 'view'; readonly view: Shown }
  | { readonly kind: 'beat' }
  | { readonly kind: 'answer'; readonly id: number | null; readonly answer: Answer<unknown> };
