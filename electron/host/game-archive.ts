import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { excerpt, journalText } from '../../shared/journal/journal';
import { canBePlayed } from '../../shared/journal/passing-on';
import type { ArchiveCall, ArchiveReplies } from '../../shared/protocol/games';
import type { Answer, Refusal } from '../../shared/protocol/messages';
import { PRSKS } from '../../shared/prsks/card-game';
import { cardRecordingOf } from '../../shared/prsks/replay/recording';
import { failure, success, type Result } from '../../shared/result';
import { recordingOf } from '../../shared/xwing/replay/recording';
import type { GameFiles } from '../store/game-files';
import { GameIndex } from '../store/game-index';
import type { CardRoom } from './card-room';
import type { GameRoom } from './game-room';

/** The games that have been played, and the way from one of them back to the table. */
export class GameArchive {
  private readonly index: GameIndex;

  constructor(
    folder: string,
    private readonly files: GameFiles,
    private readonly room: GameRoom,
    private readonly cardRoom: CardRoom,
    private readonly onChange: () => void,
  ) {
    this.index = new GameIndex(join(folder, 'game-index.json'), files);
  }

  /** Throws when the disk refuses. */
  handle(call: ArchiveCall): Answer {
    if (call.name === 'list-games') return success(this.index.list());
    if (call.name === 'read-game') return success(this.read(call.id));
    const answer = this.change(call);
    this.onChange();
    return answer;
  }

  private change(call: Exclude<ArchiveCall, { name: 'list-games' | 'read-game' }>): Answer {
    switch (call.name) {
      case 'delete-game':
        this.room.slot.leave(call.id);
        this.cardRoom.slot.leave(call.id);
        this.files.setDeleted(call.id, call.deleted);
        return success(null);
      case 'write-note': {
        const { slot } = this.files.isCardGame(call.id) ? this.cardRoom : this.room;
        return slot.writeNote(call);
      }
      case 'open-game': {
        const id = call.at === undefined ? success(call.id) : this.branch(call.id, call.at);
        if (!id.ok) return id;
        return this.files.isCardGame(id.value)
          ? this.cardRoom.slot.enter(id.value, false)
          : this.room.enter(id.value, call.camera, true);
      }
    }
  }

  private read(id: string): ArchiveReplies['read-game'] {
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
