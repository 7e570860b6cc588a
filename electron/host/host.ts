import { newTable, type Caller, type SeatCaller, type TableCaller } from '../../shared/protocol/callers';
import { CALLS, type Call, type CallName, type ReplyOf } from '../../shared/protocol/calls';
import type { Broadcast, FileProblem, ImportedGame, Restored } from '../../shared/protocol/games';
import type { Answer, SeatView, View } from '../../shared/protocol/messages';
import { failure, messageOf, success, type Result } from '../../shared/result';
import { restore } from '../store/backup';
import { sweepDrafts } from '../store/disk';
import { GameFiles } from '../store/game-files';
import { Log } from '../store/log';
import { readSharedGame, storeSharedGame } from '../store/shared-game';
import { DONE, type Changes, type Handlers } from './handlers';
import type { Library } from './library';
import { MatStream } from './mat-stream';
import type { Fetch } from './pack-download';
import { Lobby } from './phones/lobby';
import { Phones } from './phones/phones';
import { Receipts } from './phones/receipts';
import { Readiness } from './readiness';
import { openStored, type Stored } from './stored';
import { gamesOf, seatGames, spectatorView, tableView } from './views';

/** With these the laptop may have done what a phone is still trying to send. */
const STANDING_IN = new Set<CallName>([
  ...(['start-game', 'open-game', 'play', 'travel', 'answer-doubt'] as const),
  ...(['start-card-game', 'play-card-game', 'travel-card-game'] as const),
]);

/** With these the table goes back into an X-Wing game that has been begun before. */
const RETURNING = new Set<CallName>(['open-game', 'use-camera', 'play']);

/** Owns what the players store: checks who calls, has the result written to disk, and only then shows it. */
export class Host {
  readonly gameFiles: GameFiles;
  readonly log: Log;
  readonly phones: Phones;
  readonly receipts = new Receipts();
  readonly lobby: Lobby;
  readonly matStream = new MatStream(() => this.changes.shown());
  private readonly tables = new Set<TableCaller>();
  private readonly readiness = new Readiness(
    (seat) =>
      this.phones.holding({ role: 'seat', game: 'xwing', seat }) !== undefined ||
      [...this.tables].some((table) => table.seat === seat),
  );
  private stored: Stored;
  private fault: string | null = null;
  private readonly watchers = new Set<() => void>();
  private edits = 0;

  private readonly changes: Changes = {
    shown: () => {
      try {
        this.phones.followGames();
      } catch (error) {
        // They have their places all the same, until the launch ends.
        this.log.write('phones', error);
      }
      this.watchers.forEach((watcher) => watcher());
    },
    stored: () => {
      this.edits++;
      this.changes.shown();
    },
  };

  constructor(
    readonly dataFolder: string,
    private readonly download: Fetch = fetch,
  ) {
    sweepDrafts(dataFolder);
    this.gameFiles = new GameFiles(dataFolder);
    this.log = new Log(dataFolder);
    this.stored = openStored(dataFolder, this.gameFiles, this.changes, download, this.readiness);
    const { shown } = this.changes;
    this.phones = new Phones(dataFolder, () => gamesOf(this.stored), shown);
    this.lobby = new Lobby((rules, pack) => this.library.shelf.cards(rules, pack), this.phones, shown);
  }

  get library(): Library {
    return this.stored.library;
  }

  /** Null until a player has asked for the spectator's address. */
  get spectatorKey(): string | null {
    return this.stored.preferences.spectator.value.key;
  }

  get broadcast(): Broadcast {
    return spectatorView(this.stored);
  }

  /** What the shared table sees. */
  get view(): View {
    return this.tableView(newTable());
  }

  tableView(caller: TableCaller): View {
    const phones = { ...this.phones.view, brought: this.lobby.waiting };
    const { edits, fault, log, matStream } = this;
    return {
      ...tableView(this.stored, caller),
      phones,
      edits,
      fault,
      logPath: log.path,
      streamsMat: matStream.isWanted,
    };
  }

  seatView(caller: SeatCaller): SeatView {
    return { ...seatGames(this.stored, caller, this.waits(caller)), caller, epoch: this.receipts.epoch };
  }

  /** One of the laptop's pages is there, until the returned function is called. */
  attend(caller: TableCaller): () => void {
    this.tables.add(caller);
    return () => void this.tables.delete(caller);
  }

  /** Calls back now and after every change, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    watcher();
    return () => this.watchers.delete(watcher);
  }

  handle<Name extends CallName>(caller: Caller, call: Call<Name>): Answer<ReplyOf<Name>> {
    if (!CALLS[call.name].roles.includes(caller.role)) return failure({ code: 'notYours' });
    if (caller.role === 'seat' && this.waits(caller) && call.name !== 'bring-squad') return failure({ code: 'noGame' });
    try {
      if (caller.role === 'table') this.noteTables(call as Call);
      return this.handlers[call.name](call, caller);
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
      this.changes.shown();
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
    this.changes.stored();
    return success(imported);
  }

  /** Throws when the disk refuses. */
  restore(zip: string): Promise<Result<Restored, FileProblem>> {
    return restore(this.dataFolder, zip).finally(() => {
      this.stored = openStored(this.dataFolder, this.gameFiles, this.changes, this.download, this.readiness);
      this.changes.stored();
    });
  }

  /** For the next X-Wing game. */
  private waits(caller: SeatCaller): boolean {
    return caller.game === 'xwing' && (this.lobby.rules !== undefined || this.phones.holding(caller)?.player === null);
  }

  private noteTables(call: Call): void {
    const { name } = call;
    // One player may be planning on the laptop while the other does so on a phone.
    const setsDial = name === 'play' && call.command.kind === 'set-dial';
    if (STANDING_IN.has(name) && !setsDial) this.receipts.beginEpoch();
    if (RETURNING.has(name)) this.phones.dropNewcomers();
    if (RETURNING.has(name) || name === 'start-game') this.lobby.rules = undefined;
  }

  private get handlers(): Handlers {
    const { preferences, table, library, room, cardRoom, archive } = this.stored;
    return {
      ...preferences.handlers,
      ...table.handlers,
      ...library.handlers,
      ...room.handlers,
      ...cardRoom.handlers,
      ...archive.handlers,
      ...this.phones.handlers,
      ...this.lobby.handlers,
      'take-seat': ({ seat }, caller) => {
        if (caller.role === 'table') caller.seat = seat;
        this.changes.shown();
        return DONE;
      },
      'log-error': ({ text }) => {
        this.log.write('page', text);
        return DONE;
      },
    };
  }
}
