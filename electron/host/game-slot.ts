import * as z from 'zod';
import type { GameType } from '../../shared/journal/game-type';
import { journalText, type Travel } from '../../shared/journal/journal';
import { canBePlayed, noteAt } from '../../shared/journal/passing-on';
import type { Moment } from '../../shared/journal/timeline';
import { bothTexts } from '../../shared/merge';
import { gameIdSchema } from '../../shared/protocol/games';
import type { Answer, FileTrouble } from '../../shared/protocol/messages';
import { failure, success, type Result } from '../../shared/result';
import type { GameFiles } from '../store/game-files';
import { StoredFile } from '../store/stored-file';
import { RunningGame } from './running-game';

const currentSchema = z.object({ id: gameIdSchema.nullable(), camera: z.boolean(), paused: z.boolean().optional() });

/** How many entries of the log go out with each view. */
export const LOG_ENTRIES = 40;

const isStep = ({ entry }: Moment<unknown, unknown>): boolean => entry.origin !== 'upkeep';

/** The one game of its kind that is being played. It is open again after a restart. */
export class GameSlot<Setup, State, Command, Event, Refusal> {
  readonly current: StoredFile<z.infer<typeof currentSchema>>;
  game: RunningGame<Setup, State, Command, Event, Refusal> | null = null;
  /** Counts the changes that can put another question to the players. */
  revision = 0;
  private trouble: FileTrouble | null = null;
  /** The seat whose phone made that entry. */
  private readonly authors = new WeakMap<object, number>();

  /** `show` throws for a state that cannot be played on. */
  constructor(
    private readonly type: GameType<Setup, State, Command, Event, Refusal>,
    private readonly show: (state: State) => unknown,
    private readonly files: GameFiles,
    path: string,
  ) {
    this.current = new StoredFile(path, { version: 1, schema: currentSchema, initial: { id: null, camera: false } });
    const { id } = this.current.value;
    const game = id === null ? success(null) : this.openToPlay(id);
    if (game.ok) this.game = game.value;
    else this.trouble = game.problem;
    this.game?.pauseClock(this.isPaused);
  }

  get id(): string {
    return this.current.value.id ?? '';
  }

  get isPaused(): boolean {
    return this.current.value.paused ?? false;
  }

  get isUnderWay(): boolean {
    return this.game !== null && !this.type.standing(this.game.state).over;
  }

  get troubles(): (FileTrouble | null)[] {
    return [this.current.trouble, this.trouble, this.game?.trouble ?? null];
  }

  /** The game may have moved on just as a player answered the prompt before. */
  isStale(revision: number | undefined): boolean {
    return revision !== undefined && revision !== this.revision;
  }

  /** Reads the game again if its file has changed, so that no line is added to what it has not seen. */
  catchUp(): boolean {
    const game = this.game?.isBehind ? this.openToPlay(this.id) : null;
    if (!game?.ok) return false;
    this.game = game.value;
    this.game.pauseClock(this.isPaused);
    this.revision++;
    return true;
  }

  pauseClock(paused: boolean): void {
    this.current.save({ ...this.current.value, paused });
    this.game?.pauseClock(paused);
  }

  /** Stores a new game, and gives its id. */
  create(setup: Setup): string {
    const startedAt = new Date().toISOString();
    const { events } = this.type.begin(this.type.initial(setup));
    const journal = journalText(this.type.id, { startedAt, setup }, [{ command: null, events }]);
    return this.files.add(Buffer.from(journal), startedAt);
  }

  /** Makes a stored game the one that is being played. */
  enter(id: string, camera: boolean): Answer {
    const game = this.openToPlay(id);
    if (!game.ok) return failure({ code: 'gameUnreadable', detail: game.problem.path });
    if (!canBePlayed(this.type, game.value.header)) return failure({ code: 'handsWithheld' });
    this.current.save({ id, camera });
    [this.game, this.trouble] = [game.value, null];
    this.revision++;
    return success(null);
  }

  /** If it is the game that is being played, none is afterwards. */
  leave(id: string): void {
    if (id !== this.current.value.id) return;
    this.current.save({ ...this.current.value, id: null });
    [this.game, this.trouble] = [null, null];
  }

  /** Puts the last step down to that seat's phone. */
  credit(seat: number): void {
    const step = this.game?.timeline.moments.findLast(isStep);
    if (step) this.authors.set(step, seat);
  }

  /** The game before its last step, if that seat's phone made it. */
  beforeStepOf(seat: number): State | undefined {
    const moments = this.game?.timeline.moments ?? [];
    const at = moments.findLastIndex(isStep);
    return at > 0 && this.authors.get(moments[at]) === seat ? moments[at - 1].state : undefined;
  }

  travel(way: Travel): Answer {
    if (!this.game?.travel(way)) return failure({ code: 'nothingToUndo' });
    this.revision++;
    return success(null);
  }

  /** Any stored game of this kind. The one that is being played must not get a second writer. */
  writeNote({ id, at, note, seen }: { id: string; at: number; note: string; seen: string }): Answer<string> {
    this.catchUp();
    const game = id === this.id && this.game ? success(this.game) : RunningGame.open(this.type, this.files.pathOf(id));
    if (!game.ok) return failure({ code: 'gameUnreadable', detail: game.problem.path });
    const stored = noteAt(game.value.annotations, at);
    const both = stored === seen ? note : bothTexts(stored, note);
    if (both !== stored) game.value.annotate({ at, note: both });
    if (game.value !== this.game) this.trouble = game.value.trouble ?? this.trouble;
    return success(both);
  }

  /** A game from elsewhere may replay well and still wait for a step that makes no sense. It must not take the app down. */
  private openToPlay(id: string): Result<RunningGame<Setup, State, Command, Event, Refusal>, FileTrouble> {
    const path = this.files.pathOf(id);
    const game = RunningGame.open(this.type, path);
    try {
      if (game.ok) this.show(game.value.state);
      return game;
    } catch {
      return failure({ code: 'unreadable', path });
    }
  }
}
