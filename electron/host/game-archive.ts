import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { excerpt, journalText } from '../../shared/journal/journal';
import { canBePlayed } from '../../shared/journal/passing-on';
import type { ReadGame } from '../../shared/protocol/games';
import type { Answer, Refusal } from '../../shared/protocol/messages';
import { PRSKS } from '../../shared/prsks/card-game';
import { cardRecordingOf } from '../../shared/prsks/replay/recording';
import { failure, success, type Result } from '../../shared/result';
import { recordingOf } from '../../shared/xwing/replay/recording';
import type { GameFiles } from '../store/game-files';
import { GameIndex } from '../store/game-index';
import type { CardRoom } from './card-room';
import type { GameRoom } from './game-room';
import { DONE, telling, type Changes, type Handlers } from './handlers';

/** The games that have been played, and the way from one of them back to the table. */
export class GameArchive {
  private readonly index: GameIndex;

  constructor(
    folder: string,
    private readonly files: GameFiles,
    private readonly room: GameRoom,
    private readonly cardRoom: CardRoom,
    private readonly changes: Changes,
  ) {
    this.index = new GameIndex(join(folder, 'game-index.json'), files);
  }

  readonly handlers: Handlers<'list-games' | 'read-game' | 'delete-game' | 'write-note' | 'open-game'> = {
    'list-games': () => success(this.index.list()),
    'read-game': ({ id }) => success(this.read(id)),
    'delete-game': ({ id, deleted }) =>
      telling(this.changes.stored, () => {
        this.room.slot.leave(id);
        this.cardRoom.slot.leave(id);
        this.files.setDeleted(id, deleted);
        return DONE;
      }),
    'write-note': (note) =>
      telling(this.changes.stored, () =>
        (this.files.isCardGame(note.id) ? this.cardRoom : this.room).slot.writeNote(note),
      ),
    'open-game': ({ id, at, camera }) => telling(this.changes.stored, () => this.open(id, at, camera)),
  };

  private open(stored: string, at: number | undefined, camera: boolean): Answer {
    const id = at === undefined ? success(stored) : this.branch(stored, at);
    if (!id.ok) return id;
    return this.files.isCardGame(id.value)
      ? this.cardRoom.slot.enter(id.value, false)
      : this.room.enter(id.value, camera, true);
  }

  private read(id: string): ReadGame {
    const journal = this.files.read(id);
    if (!journal.ok) return journal;
    const saved = journal.value;
    return success({
      recording: saved.game === 'prsks' ? cardRecordingOf(saved) : recordingOf(saved),
      fault: saved.fault,
    });
  }

  /** A branch has a seed of its own: whoever has seen the replay knows what the old one rolls and draws. */
  private branch(id: string, at: number): Result<string, Refusal> {
    const journal = this.files.read(id);
    const lines = journal.ok && excerpt<unknown>(journal.value, at);
    if (!lines) return failure({ code: 'gameUnreadable' });
    if (journal.value.game === 'prsks' && !canBePlayed(PRSKS, journal.value.header))
      return failure({ code: 'handsWithheld' });
    const setup = { ...journal.value.header.setup, seed: randomInt(2 ** 31) };
    const startedAt = new Date().toISOString();
    const text = journalText(journal.value.game, { startedAt, branched: true, setup }, lines);
    return success(this.files.add(Buffer.from(text), startedAt));
  }
}
