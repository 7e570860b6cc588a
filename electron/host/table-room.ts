import { join } from 'node:path';
import type { Answer } from '../../shared/protocol/messages';
import { failure } from '../../shared/result';
import { applyCommand, type TableCommand } from '../../shared/xwing/open-table/commands';
import { replay, reversed, type Step } from '../../shared/xwing/open-table/history';
import { hasPlayersWork } from '../../shared/xwing/open-table/players-work';
import { EMPTY_TABLE, type OpenTable } from '../../shared/xwing/open-table/state';
import { hashOf } from '../store/hash';
import { openSingle, TABLE } from '../store/single-files';
import { StoredFile } from '../store/stored-file';
import { DONE, type Changes, type Handlers } from './handlers';

const UNDO_STEPS = 200;

/** The open table. Each camera, picture and the drawn table has its own, which is put away while another is in use. */
export class TableRoom {
  readonly file: StoredFile<OpenTable>;
  private past: Step[] = [];
  private future: Step[] = [];

  constructor(
    private readonly folder: string,
    private readonly changes: Changes,
  ) {
    this.file = openSingle(folder, TABLE);
  }

  get undoSteps(): number {
    return this.past.length;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  readonly handlers: Handlers<'change-table' | 'undo' | 'redo'> = {
    'change-table': ({ command }) => this.change(command),
    undo: () => this.travel('undo'),
    redo: () => this.travel('redo'),
  };

  private change(command: TableCommand): Answer {
    const before = this.file.fresh();
    const outcome = applyCommand(command.kind === 'look-through' ? this.swap(before, command.source) : before, command);
    if (!outcome.ok) return failure({ code: outcome.problem });
    const changed = this.file.save(outcome.value);
    // Undo is for what the players did, on the table that they are looking at.
    if (changed && command.kind === 'look-through') [this.past, this.future] = [[], []];
    else if (changed && command.kind !== 'sight')
      [this.past, this.future] = [[...this.past.slice(1 - UNDO_STEPS), { from: outcome.value, to: before }], []];
    if (changed) this.changes.shown();
    return DONE;
  }

  private travel(way: 'undo' | 'redo'): Answer {
    const [taken, wayBack] = way === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const step = taken.at(-1);
    if (!step) return failure({ code: 'nothingToUndo' });
    this.file.save(replay(this.file.value, step));
    taken.pop();
    wayBack.push(reversed(step));
    this.changes.shown();
    return DONE;
  }

  private swap(table: OpenTable, source: string | null): OpenTable {
    if (source === table.source) return table;
    this.shelfFor(table.source).save(hasPlayersWork(table) ? table : EMPTY_TABLE);
    const earlier = this.shelfFor(source).value;
    return hasPlayersWork(earlier) ? { ...earlier, lastId: Math.max(earlier.lastId, table.lastId) } : table;
  }

  private shelfFor(source: string | null): StoredFile<OpenTable> {
    return new StoredFile(join(this.folder, 'tables', `${source === null ? 'drawn' : hashOf(source, 16)}.json`), TABLE);
  }
}
