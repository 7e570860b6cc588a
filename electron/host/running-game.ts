import { readFileSync } from 'node:fs';
import type { GameType } from '../../shared/game/game-type';
import { headerLine, journalLine, readJournal, type Travel } from '../../shared/game/journal';
import { Timeline, type Entry, type Origin } from '../../shared/game/timeline';
import type { FileTrouble } from '../../shared/protocol/messages';
import { failure, success, type Result } from '../../shared/result';
import { appendDurably, cutBack } from '../store/journal-file';
import { writeAtomically } from '../store/stored-file';

/** Any game and its journal. Nothing changes in memory until its line is on disk; a disk that refuses throws. */
export class RunningGame<Setup, State, Command, Event, Refusal> {
  private since = performance.now();

  private constructor(
    private readonly type: GameType<Setup, State, Command, Event, Refusal>,
    private readonly path: string,
    readonly timeline: Timeline<State, Event>,
    private playedBefore: number,
  ) {}

  static create<Setup, State, Command, Event, Refusal>(
    type: GameType<Setup, State, Command, Event, Refusal>,
    path: string,
    setup: Setup,
  ): RunningGame<Setup, State, Command, Event, Refusal> {
    const { state, events } = type.begin(type.initial(setup));
    const entry = { command: null, events };
    writeAtomically(path, headerLine(type.id, setup, new Date().toISOString()) + journalLine(entry));
    return new RunningGame(type, path, new Timeline({ entry, state }), 0);
  }

  /** A damaged journal opens as far as it is whole, and the original is kept beside it. */
  static open<Setup, State, Command, Event, Refusal>(
    type: GameType<Setup, State, Command, Event, Refusal>,
    path: string,
  ): { game: RunningGame<Setup, State, Command, Event, Refusal> | null; trouble: FileTrouble | null } {
    try {
      const text = readFileSync(path, 'utf8');
      const journal = readJournal(type, text);
      if (!journal.ok)
        return { game: null, trouble: { code: journal.problem === 'newer' ? 'newer' : 'unreadable', path } };
      const { timeline, playedMs, intact, fault } = journal.value;
      let trouble: FileTrouble | null = null;
      if (fault?.kind === 'damaged') trouble = { code: 'cutShort', path: cutBack(path, intact) };
      else if (intact !== text) writeAtomically(path, intact);
      if (fault?.kind === 'torn') trouble = { code: 'torn', path };
      return { game: new RunningGame(type, path, timeline, playedMs), trouble };
    } catch {
      return { game: null, trouble: { code: 'unreadable', path } };
    }
  }

  get state(): State {
    return this.timeline.state;
  }

  /** The clock runs from the first round on, for as long as the host does. */
  get playedMs(): number {
    const { rounds, over } = this.type.standing(this.state);
    return Math.round(this.playedBefore + (rounds > 0 && !over ? performance.now() - this.since : 0));
  }

  play(command: Command, origin?: Origin): Result<null, Refusal> {
    const outcome = this.type.apply(this.state, command);
    if (!outcome.ok) return failure(outcome.problem);
    const entry: Entry<Event> = { command, events: outcome.value.events, origin, playedMs: this.readClock() };
    appendDurably(this.path, journalLine(entry));
    this.timeline.add({ entry, state: outcome.value.state });
    return success(null);
  }

  /** False when there is no further step. */
  travel(way: Travel): boolean {
    if (!(way === 'undo' ? this.timeline.canUndo : this.timeline.canRedo)) return false;
    this.readClock();
    appendDurably(this.path, journalLine({ travel: way }));
    this.timeline[way]();
    return true;
  }

  private readClock(): number {
    this.playedBefore = this.playedMs;
    this.since = performance.now();
    return this.playedBefore;
  }
}
