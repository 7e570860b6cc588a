import { randomBytes } from 'node:crypto';
import { isCardCall } from '../../shared/protocol/card-game';
import { isArchiveCall, type Broadcast, type FileProblem, type Restored } from '../../shared/protocol/games';
import { SPECTATOR_PATH } from '../../shared/protocol/routes';
import { isLibraryCall } from '../../shared/protocol/library';
import type { Answer, Call, GameCall, View } from '../../shared/protocol/messages';
import type { Settings } from '../../shared/protocol/settings';
import { failure, messageOf, success, type Result } from '../../shared/result';
import { SEATS, type Seat } from '../../shared/xwing/game/vocabulary';
import { applyCommand, type TableCommand } from '../../shared/xwing/open-table/commands';
import { replay, reversed, type Step } from '../../shared/xwing/open-table/history';
import { restore } from '../store/backup';
import { GameFiles } from '../store/game-files';
import { Log } from '../store/log';
import { readSharedGame, storeSharedGame } from '../store/shared-game';
import type { Library } from './library';
import { openStored, type Stored } from './stored';

const UNDO_STEPS = 200;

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
  private past: Step[] = [];
  private future: Step[] = [];

  constructor(readonly dataFolder: string) {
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
      table: this.stored.table.value,
      canUndo: this.past.length > 0,
      canRedo: this.future.length > 0,
      game: this.stored.room.view(xwingSeat(seat)),
      cardGame: this.stored.cardRoom.view(seat),
      packs: this.library.shelf.installed,
      download: this.library.download,
      troubles: [
        this.stored.settings.trouble,
        this.stored.table.trouble,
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
          return this.announce(this.stored.settings.save({ ...this.stored.settings.value, ...call.settings }));
        case 'change-table':
          return this.changeTable(call.command);
        case 'undo':
          return this.travel(this.past, this.future);
        case 'redo':
          return this.travel(this.future, this.past);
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
          return success(this.stored.obstacles.value);
        case 'save-obstacles':
          return this.announce(this.stored.obstacles.save(call.library));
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

  /** Gives the game's id. Throws when the disk refuses. */
  async importGame(path: string): Promise<Result<string, FileProblem>> {
    const game = await readSharedGame(path);
    if (!game.ok) return game;
    const id = storeSharedGame(this.gameFiles, game.value);
    if (id === this.stored.room.slot.id || id === this.stored.cardRoom.slot.id) this.reopen();
    return success(id);
  }

  /** Throws when the disk refuses. */
  restore(zip: string): Promise<Result<Restored, FileProblem>> {
    return restore(this.dataFolder, zip, () => this.reopen()).finally(() => this.reopen());
  }

  private open(): Stored {
    return openStored(this.dataFolder, this.gameFiles, () => this.announce(true));
  }

  /** After files have come in from elsewhere. */
  private reopen(): void {
    this.stored = this.open();
    this.announce(true);
  }

  /** The camera may have saved some of its moves before the disk refused one, so the view goes out whatever happens. */
  private playGame(call: GameCall): Answer {
    try {
      return this.stored.room.handle(call);
    } finally {
      this.announce(true);
    }
  }

  private changeTable(command: TableCommand): Answer {
    const before = this.stored.table.value;
    const outcome = applyCommand(before, command);
    if (!outcome.ok) return failure({ code: outcome.problem });
    const changed = this.stored.table.save(outcome.value);
    // Undo is for what the players did, on the table that they are looking at.
    if (changed && command.kind === 'look-through') [this.past, this.future] = [[], []];
    else if (changed && command.kind !== 'sight')
      [this.past, this.future] = [[...this.past.slice(1 - UNDO_STEPS), { from: outcome.value, to: before }], []];
    return this.announce(changed);
  }

  private travel(taken: Step[], wayBack: Step[]): Answer {
    const step = taken.at(-1);
    if (!step) return failure({ code: 'nothingToUndo' });
    this.stored.table.save(replay(this.stored.table.value, step));
    taken.pop();
    wayBack.push(reversed(step));
    return this.announce(true);
  }

  private announce(changed: boolean): Answer {
    if (changed) for (const [watcher, seat] of this.watchers) watcher(this.viewFor(seat));
    return success(null);
  }
}
