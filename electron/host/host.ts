import { randomBytes } from 'node:crypto';
import { mergeLists } from '../../shared/merge';
import { MOST_SHAPES } from '../../shared/obstacle-library';
import { isCardCall } from '../../shared/protocol/card-game';
import {
  isArchiveCall,
  type Broadcast,
  type FileProblem,
  type ImportedGame,
  type Restored,
} from '../../shared/protocol/games';
import { isLibraryCall } from '../../shared/protocol/library';
import type { Answer, Call, GameCall, View } from '../../shared/protocol/messages';
import { SPECTATOR_PATH } from '../../shared/protocol/routes';
import type { Settings } from '../../shared/protocol/settings';
import { failure, messageOf, success, type Result } from '../../shared/result';
import { SEATS, type Seat } from '../../shared/xwing/engine/core/vocabulary';
import { restore } from '../store/backup';
import { sweepDrafts } from '../store/disk';
import { GameFiles } from '../store/game-files';
import { Log } from '../store/log';
import { readSharedGame, storeSharedGame } from '../store/shared-game';
import type { Fetch, Library } from './library';
import { openStored, type Stored } from './stored';

/** The card game has more seats than X-Wing. */
const xwingSeat = (seat: number | null | undefined): Seat | null => SEATS.find((each) => each === seat) ?? null;

export type Watcher = (view: View) => void;

/** Owns what the players store: checks each call, writes the result to disk, and only then shows it. */
export class Host {
  readonly gameFiles: GameFiles;
  readonly log: Log;
  private stored: Stored;
  private fault: string | null = null;
  /** Each with the seat whose secrets it may see. */
  private readonly watchers = new Map<Watcher, number | null>();
  private edits = 0;

  constructor(
    readonly dataFolder: string,
    private readonly download: Fetch = fetch,
  ) {
    sweepDrafts(dataFolder);
    this.gameFiles = new GameFiles(dataFolder);
    this.log = new Log(dataFolder);
    this.stored = this.open();
  }

  get settings(): Settings {
    return this.stored.settings.value;
  }

  get library(): Library {
    return this.stored.library;
  }

  /** Null until a player has asked for the spectator's address. */
  get spectatorKey(): string | null {
    return this.stored.spectator.value.key;
  }

  get broadcast(): Broadcast {
    const { settings, room, cardRoom } = this.stored;
    const { language, inCardGame } = settings.value;
    return { language, game: room.broadcast, cardGame: inCardGame ? cardRoom.broadcast : null };
  }

  /** What the shared table sees. */
  get view(): View {
    return this.viewFor(null);
  }

  private viewFor(seat: number | null): View {
    return {
      settings: this.settings,
      table: this.stored.table.file.value,
      canUndo: this.stored.table.canUndo,
      canRedo: this.stored.table.canRedo,
      edits: this.edits,
      game: this.stored.room.view(xwingSeat(seat)),
      cardGame: this.stored.cardRoom.view(seat),
      packs: this.library.shelf.installed,
      download: this.library.download,
      troubles: [
        this.stored.settings.trouble,
        this.stored.table.file.trouble,
        this.stored.obstacles.trouble,
        this.stored.spectator.trouble,
        ...this.stored.room.slot.troubles,
        ...this.stored.cardRoom.troubles,
        ...this.library.shelf.troubles,
      ].filter((trouble) => trouble !== null),
      logPath: this.log.path,
      fault: this.fault,
    };
  }

  /** Calls back now and after every change, until the returned function is called. */
  watch(watcher: Watcher): () => void {
    this.watchers.set(watcher, null);
    watcher(this.view);
    return () => this.watchers.delete(watcher);
  }

  handle(call: Call, caller?: Watcher): Answer {
    try {
      switch (call.name) {
        case 'change-settings':
          return this.announce(this.stored.settings.save({ ...this.stored.settings.fresh(), ...call.settings }));
        case 'change-table':
        case 'undo':
        case 'redo': {
          const { table } = this.stored;
          const changed = 'command' in call ? table.change(call.command) : table.travel(call.name);
          return changed.ok ? this.announce(changed.value) : changed;
        }
        case 'take-seat':
          if (caller && this.watchers.has(caller)) this.watchers.set(caller, call.seat);
          return this.announce(true);
        case 'read-position':
          return this.stored.room.position(xwingSeat(caller && this.watchers.get(caller)));
        case 'read-spectator-path':
          this.stored.spectator.save({ key: this.spectatorKey ?? randomBytes(16).toString('hex') });
          return success(`${SPECTATOR_PATH}/${this.spectatorKey ?? ''}`);
        case 'log-error':
          this.log.write('page', call.text);
          return success(null);
        case 'read-obstacles':
          return success(this.stored.obstacles.fresh());
        case 'save-obstacles': {
          const { obstacles } = this.stored;
          const shapes = mergeLists(call.seen.shapes, call.library.shapes, obstacles.fresh().shapes);
          if (shapes.length > MOST_SHAPES) return failure({ code: 'stale' });
          obstacles.save({ shapes });
          return this.announceEdit();
        }
        default:
          if (isArchiveCall(call)) return this.stored.archive.handle(call);
          if (isCardCall(call)) return this.stored.cardRoom.handle(call);
          return isLibraryCall(call) ? this.library.handle(call) : this.playGame(call);
      }
    } catch (error) {
      this.log.write(call.name, error);
      const fromDisk = error instanceof Error && 'syscall' in error;
      return failure({ code: fromDisk ? 'notSaved' : 'failed', detail: messageOf(error) });
    }
  }

  /** For an error that nothing has caught. The state changes only once it is on disk, so the host can go on. */
  reportFault(error: unknown): void {
    this.log.write('host', error);
    this.fault = messageOf(error);
    try {
      this.announce(true);
    } catch (second) {
      this.log.write('host', second);
    }
  }

  /** Throws when the disk refuses. */
  async importGame(path: string): Promise<Result<ImportedGame, FileProblem>> {
    const game = await readSharedGame(path);
    if (!game.ok) return game;
    const imported = storeSharedGame(this.gameFiles, game.value);
    this.stored.room.catchUp();
    this.stored.cardRoom.slot.catchUp();
    this.announceEdit();
    return success(imported);
  }

  /** Throws when the disk refuses. */
  restore(zip: string): Promise<Result<Restored, FileProblem>> {
    return restore(this.dataFolder, zip).finally(() => {
      this.stored = this.open();
      this.announceEdit();
    });
  }

  private open(): Stored {
    const changes = { shown: () => void this.announce(true), stored: () => void this.announceEdit() };
    return openStored(this.dataFolder, this.gameFiles, changes, this.download);
  }

  /** The camera may have saved some of its moves before the disk refused one, so the view goes out whatever happens. */
  private playGame(call: GameCall): Answer {
    try {
      return this.stored.room.handle(call);
    } finally {
      this.announce(true);
    }
  }

  private announceEdit(): Answer {
    this.edits++;
    return this.announce(true);
  }

  private announce(changed: boolean): Answer {
    if (changed) for (const [watcher, seat] of this.watchers) watcher(this.viewFor(seat));
    return success(null);
  }
}
