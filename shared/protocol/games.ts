import * as z from 'zod';
import type { Fault, JournalProblem } from '../journal/journal';
import type { Language } from '../language';
import type { Table } from '../prsks/engine/state';
import type { CardRecording } from '../prsks/replay/recording';
import type { CardGameSummary } from '../prsks/replay/summary';
import type { Result } from '../result';
import type { Clock } from '../xwing/engine/core/clock';
import type { LiveGame } from '../xwing/replay/broadcast';
import type { Recording } from '../xwing/replay/recording';
import type { GameSummary } from '../xwing/replay/summary';

/** The script and the style of pages that only show a game. */
export const VIEWER_FILES = { script: 'viewer/viewer.js', style: 'viewer/viewer.css' };

export const MOST_GAME_BYTES = 200_000_000;
export const PICTURE_BYTES = { each: 110_000, aGame: 30_000_000 };

/** The name of a file in the games' folder without its extension, and never a path. */
export const gameIdSchema = z
  .string()
  .max(255)
  .regex(/^[^/\0]+$/);

/** Why a game or a backup is not taken. `packed` is a shared game file that was put into the games' folder. */
export type FileProblem =
  | JournalProblem
  | ('unreadable' | 'packed' | 'tooLarge' | 'unsafe' | 'badZip' | 'notABackup' | 'notSaved' | 'disconnected');

export interface ListedGame {
  readonly id: string;
  readonly changedAt: number;
  readonly summary: Result<GameSummary, FileProblem>;
}

export interface ListedCardGame extends Omit<ListedGame, 'summary'> {
  readonly summary: CardGameSummary;
}

export type AnyRecording = Recording | CardRecording;

/** The newest first. */
export interface GameList {
  /** Those of X-Wing, and the files that cannot be read. */
  readonly games: readonly ListedGame[];
  readonly cardGames: readonly ListedCardGame[];
  /** Files that have not been read yet; asking again reads more. */
  readonly pending: number;
}

export type ReadGame = Result<{ readonly recording: AnyRecording; readonly fault: Fault | null }, FileProblem>;

export interface ImportedGame {
  readonly id: string;
  /** The game has gone on differently here, and both are kept. */
  readonly doubled: boolean;
}

/** What a backup has in another form than this computer, where both cannot be had. */
export type Kept = 'settings' | 'table' | 'obstacles';

/** Counts of files. */
export interface Restored {
  readonly added: number;
  /** Of those added: they lie beside a different one of their name. */
  readonly doubled: number;
  readonly damaged: number;
  /** These were left as they are here. */
  readonly kept: readonly Kept[];
}

/** The parts of the spectator's page that can be shown alone. */
export const STREAM_SOURCES = ['table', 'roster1', 'roster2', 'score', 'spotlight'] as const;
export type StreamSource = (typeof STREAM_SOURCES)[number];

/** All that a spectator is sent, beside pictures of the mat. */
export interface Broadcast {
  readonly language: Language | null;
  readonly game: (LiveGame & { readonly id: string; readonly clock: Clock | null }) | null;
  /** Only while the card game is what was played last. */
  readonly cardGame: Table | null;
}
