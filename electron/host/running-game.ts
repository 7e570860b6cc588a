import { readFileSync } from 'node:fs';
import type { GameType } from '../../shared/journal/game-type';
import {
  readJournal,
  type Annotation,
  type Chronicle,
  type Header,
  type Journal,
  type JournalLine,
  type Travel,
} from '../../shared/journal/journal';
import { sealLine } from '../../shared/journal/journal-line';
import type { Moment, Origin, Timeline } from '../../shared/journal/timeline';
import { times } from '../../shared/numbers';
import type { FileTrouble } from '../../shared/protocol/messages';
import { failure, success, type Result } from '../../shared/result';
import { stampOf, writeAtomically } from '../store/disk';
import { appendDurably, cutBack } from '../store/journal-file';
import { awakeMs } from './clock';

/** Any game and its journal. Nothing changes in memory until its line is on disk; a disk that refuses throws. */
export class RunningGame<Setup, State, Command, Event, Refusal> implements Chronicle<Setup, State, Event> {
  readonly header: Header<Setup>;
  readonly timeline: Timeline<State, Event>;
  readonly annotations: Annotation[];
  trouble: FileTrouble | null = null;
  private lines: number;
  private stamp: string | null;
  private playedBefore: number;
  private since = awakeMs();
  private paused = false;
  /** What must be done to the file before a line is added. */
  private repair: (() => void) | null = null;

  private constructor(
    private readonly type: GameType<Setup, State, Command, Event, Refusal>,
    private readonly path: string,
    { header, timeline, annotations, lines, playedMs, intact, fault }: Journal<Setup, State, Event>,
    text: string,
  ) {
    [this.header, this.timeline, this.annotations] = [header, timeline, [...annotations]];
    [this.lines, this.playedBefore, this.stamp] = [1 + lines.length, playedMs, stampOf(path)];
    if (fault) this.trouble = { code: fault.kind === 'torn' ? 'torn' : 'cutShort', path };
    if (intact === text) return;
    this.repair = () => {
      if (fault?.kind === 'damaged') this.trouble = { code: 'cutShort', path: cutBack(path, intact) };
      else writeAtomically(path, intact);
      [this.repair, this.stamp] = [null, stampOf(path)];
    };
    try {
      this.repair();
    } catch {
      // The game can be looked at on a full or read-only disk. The next command tries again, and says what is wrong.
    }
  }

  /** A damaged journal opens as far as it is whole, and the original is kept beside it. */
  static open<Setup, State, Command, Event, Refusal>(
    type: GameType<Setup, State, Command, Event, Refusal>,
    path: string,
  ): Result<RunningGame<Setup, State, Command, Event, Refusal>, FileTrouble> {
    try {
      const text = readFileSync(path, 'utf8');
      const journal = readJournal(type, text);
      if (journal.ok) return success(new RunningGame(type, path, journal.value, text));
      return failure({ code: journal.problem === 'newer' ? 'newer' : 'unreadable', path });
    } catch {
      return failure({ code: 'unreadable', path });
    }
  }

  get state(): State {
    return this.timeline.state;
  }

  /** Whether something else has written to its file. */
  get isBehind(): boolean {
    return stampOf(this.path) !== this.stamp;
  }

  /** The clock runs from the first round on, for as long as the host runs. */
  get playedMs(): number {
    const { rounds, over } = this.type.standing(this.state);
    return Math.round(this.playedBefore + (rounds > 0 && !over && !this.paused ? awakeMs() - this.since : 0));
  }

  pauseClock(paused: boolean): void {
    this.readClock();
    this.paused = paused;
  }

  play(command: Command, origin?: Origin): Result<null, Refusal> {
    return this.revise(0, [{ command, origin }]);
  }

  /** Undoes so many steps and plays others, in one write: all of it happens, or none. */
  revise(undos: number, steps: readonly { command: Command; origin?: Origin }[]): Result<null, Refusal> {
    const moments: Moment<State, Event>[] = [];
    const playedMs = this.readClock();
    for (const { command, origin } of steps) {
      const outcome = this.type.apply(moments.at(-1)?.state ?? this.timeline.stateBefore(undos), command);
      if (!outcome.ok) return failure(outcome.problem);
      moments.push({ entry: { command, events: outcome.value.events, origin, playedMs }, state: outcome.value.state });
    }
    this.append(...times(undos, () => ({ travel: 'undo' as const })), ...moments.map(({ entry }) => entry));
    times(undos, () => this.timeline.undo());
    for (const moment of moments) this.timeline.add(moment);
    return success(null);
  }

  /** False when there is no further step. */
  travel(way: Travel): boolean {
    if (!(way === 'undo' ? this.timeline.canUndo : this.timeline.canRedo)) return false;
    this.readClock();
    this.append({ travel: way });
    this.timeline[way]();
    return true;
  }

  annotate(annotation: Annotation): void {
    this.append(annotation);
    this.annotations.push(annotation);
  }

  private append(...lines: JournalLine<Event>[]): void {
    this.repair?.();
    try {
      appendDurably(this.path, lines.map((line, at) => sealLine(line, this.lines + at)).join(''));
    } finally {
      this.stamp = stampOf(this.path);
    }
    this.lines += lines.length;
  }

  private readClock(): number {
    this.playedBefore = this.playedMs;
    this.since = awakeMs();
    return this.playedBefore;
  }
}
