import { join } from 'node:path';
import type { Answer, Call, View } from '../../shared/protocol/messages';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../shared/protocol/settings';
import { failure, messageOf, success } from '../../shared/result';
import { applyCommand, type TableCommand } from '../../shared/xwing/open-table/commands';
import { replay, reversed, type Step } from '../../shared/xwing/open-table/history';
import { EMPTY_TABLE, openTableSchema, type OpenTable } from '../../shared/xwing/open-table/state';
import { StoredFile } from '../store/stored-file';

const UNDO_STEPS = 200;

/** Owns what the players store: checks each call, writes the result to disk, and only then shows it. */
export class Host {
  private readonly settings: StoredFile<Settings>;
  private readonly table: StoredFile<OpenTable>;
  private readonly watchers = new Set<(view: View) => void>();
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
  }

  get view(): View {
    return {
      settings: this.settings.value,
      table: this.table.value,
      canUndo: this.past.length > 0,
      canRedo: this.future.length > 0,
      troubles: [this.settings.trouble, this.table.trouble].filter((trouble) => trouble !== null),
    };
  }

  /** Calls back now and after every change, until the returned function is called. */
  watch(watcher: (view: View) => void): () => void {
    this.watchers.add(watcher);
    watcher(this.view);
    return () => this.watchers.delete(watcher);
  }

  handle(call: Call): Answer {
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
      }
    } catch (error) {
      return failure({ code: 'notSaved', detail: messageOf(error) });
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
    if (changed) for (const watcher of this.watchers) watcher(this.view);
    return success(null);
  }
}
