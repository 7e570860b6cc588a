import { join } from 'node:path';
import { isLibraryCall } from '../../shared/protocol/library';
import type { Answer, Call, GameCall, View } from '../../shared/protocol/messages';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../shared/protocol/settings';
import { failure, messageOf, success } from '../../shared/result';
import type { Seat } from '../../shared/xwing/game/vocabulary';
import { applyCommand, type TableCommand } from '../../shared/xwing/open-table/commands';
import { replay, reversed, type Step } from '../../shared/xwing/open-table/history';
import { EMPTY_TABLE, openTableSchema, type OpenTable } from '../../shared/xwing/open-table/state';
import { StoredFile } from '../store/stored-file';
import { cataloguesOf } from './card-data';
import { GameRoom } from './game-room';
import { Library } from './library';

const UNDO_STEPS = 200;

export type Watcher = (view: View) => void;

/** Owns what the players store: checks each call, writes the result to disk, and only then shows it. */
export class Host {
  readonly library: Library;
  private readonly settings: StoredFile<Settings>;
  private readonly table: StoredFile<OpenTable>;
  private readonly room: GameRoom;
  /** Each with the seat whose secrets it may see. */
  private readonly watchers = new Map<Watcher, Seat | null>();
  private past: Step[] = [];
  private future: Step[] = [];

  constructor(dataFolder: string) {
    this.settings = new StoredFile(join(dataFolder, 'settings.json'), {
      version: 1,
      schema: settingsSchema,
      initial: DEFAULT_SETTINGS,
    });
    this.table = new StoredFile(join(dataFolder, 'table.json'), {
      version: 1,
      schema: openTableSchema,
      initial: EMPTY_TABLE,
    });
    this.library = new Library(dataFolder, () => this.announce(true));
    this.room = new GameRoom(dataFolder, cataloguesOf(this.library.shelf.cards));
  }

  /** What the shared table sees. */
  get view(): View {
    return this.viewFor(null);
  }

  private viewFor(seat: Seat | null): View {
    return {
      settings: this.settings.value,
      table: this.table.value,
      canUndo: this.past.length > 0,
      canRedo: this.future.length > 0,
      game: this.room.view(seat),
      packs: this.library.shelf.installed,
      download: this.library.download,
      troubles: [
        this.settings.trouble,
        this.table.trouble,
        ...this.room.troubles,
        ...this.library.shelf.troubles,
      ].filter((trouble) => trouble !== null),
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
          return this.announce(this.settings.save({ ...this.settings.value, ...call.settings }));
        case 'change-table':
          return this.changeTable(call.command);
        case 'undo':
          return this.travel(this.past, this.future);
        case 'redo':
          return this.travel(this.future, this.past);
        case 'take-seat':
          if (caller && this.watchers.has(caller)) this.watchers.set(caller, call.seat);
          return this.announce(true);
        default:
          return isLibraryCall(call) ? this.library.handle(call) : this.playGame(call);
      }
    } catch (error) {
      const fromDisk = error instanceof Error && 'syscall' in error;
      return failure({ code: fromDisk ? 'notSaved' : 'failed', detail: messageOf(error) });
    }
  }

  /** The camera may have saved some of its moves before the disk refused one, so the view goes out whatever happens. */
  private playGame(call: GameCall): Answer {
    try {
      return this.room.handle(call);
    } finally {
      this.announce(true);
    }
  }

  private changeTable(command: TableCommand): Answer {
    const before = this.table.value;
    const outcome = applyCommand(before, command);
    if (!outcome.ok) return failure({ code: outcome.problem });
    const changed = this.table.save(outcome.value);
    // Undo is for what the players did, on the table that they are looking at.
    if (changed && command.kind === 'look-through') [this.past, this.future] = [[], []];
    else if (changed && command.kind !== 'sight')
      [this.past, this.future] = [[...this.past.slice(1 - UNDO_STEPS), { from: outcome.value, to: before }], []];
    return this.announce(changed);
  }

  private travel(taken: Step[], wayBack: Step[]): Answer {
    const step = taken.at(-1);
    if (!step) return failure({ code: 'nothingToUndo' });
    this.table.save(replay(this.table.value, step));
    taken.pop();
    wayBack.push(reversed(step));
    return this.announce(true);
  }

  private announce(changed: boolean): Answer {
    if (changed) for (const [watcher, seat] of this.watchers) watcher(this.viewFor(seat));
    return success(null);
  }
}
