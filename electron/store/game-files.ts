import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { JOURNAL_EXTENSION } from '../../shared/journal/journal';
import { MOST_GAME_BYTES, type FileProblem, type ImportedGame } from '../../shared/protocol/games';
import { failure, type Result } from '../../shared/result';
import { isCardGame, readSavedGame, type SavedGame } from '../../shared/saved-game';
import { nameOnThisSystem, setDeleted, writeAtomically } from './disk';
import { hashOf } from './hash';
import { mergeFile, mergeInto, type Merged } from './merge-file';
import { isZip } from './zip';

export interface GameFile {
  readonly id: string;
  readonly changedAt: number;
  readonly size: number;
}

/** The time of a game's start comes before its set-up. */
const HEAD_BYTES = 300;

function headOf(path: string): string {
  try {
    const [file, head] = [openSync(path, 'r'), Buffer.alloc(HEAD_BYTES)];
    try {
      return head.toString('utf8', 0, readSync(file, head));
    } finally {
      closeSync(file);
    }
  } catch {
    return '';
  }
}

const idOf = ({ path }: Merged): string => basename(path, JOURNAL_EXTENSION);

/** The journals and their pictures. A game's id is the name of its file. */
export class GameFiles {
  constructor(private readonly dataFolder: string) {}

  pathOf(id: string): string {
    return join(this.dataFolder, 'games', nameOnThisSystem(`${id}${JOURNAL_EXTENSION}`));
  }

  picturePath(name: string): string {
    return join(this.dataFolder, 'pictures', name);
  }

  list(): GameFile[] {
    const folder = join(this.dataFolder, 'games');
    return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
      if (!name.endsWith(JOURNAL_EXTENSION)) return [];
      const id = name.slice(0, -JOURNAL_EXTENSION.length);
      try {
        const { mtimeMs, size } = statSync(join(folder, name));
        return [{ id, changedAt: mtimeMs, size }];
      } catch {
        return [{ id, changedAt: 0, size: 0 }];
      }
    });
  }

  /** Leaves the file as it is, even when it is damaged. */
  read(id: string): Result<SavedGame, FileProblem> {
    try {
      if (statSync(this.pathOf(id)).size > MOST_GAME_BYTES) return failure('tooLarge');
      const content = readFileSync(this.pathOf(id));
      return isZip(content) ? failure('packed') : readSavedGame(content.toString());
    } catch {
      return failure('unreadable');
    }
  }

  isCardGame(id: string): boolean {
    try {
      return isCardGame(readFileSync(this.pathOf(id), 'utf8'));
    } catch {
      return false;
    }
  }

  /** Gives the game's id. */
  add(journal: Buffer, startedAt: string | null): string {
    const header = journal.toString('utf8', 0, journal.indexOf('\n')).trim();
    return idOf(mergeFile(this.pathOf(`${startedAt?.slice(0, 10) ?? 'game'}-${hashOf(header, 8)}`), journal));
  }

  /** A game from another computer finds its copy here by the millisecond at which it began. */
  receive(journal: Buffer, startedAt: string | null): ImportedGame {
    const paths = startedAt === null ? [] : this.list().map(({ id }) => this.pathOf(id));
    const copies = paths.filter((path) => headOf(path).includes(`"${startedAt ?? ''}"`));
    for (const path of copies) {
      const merged = mergeInto(path, journal);
      if (merged) return { id: idOf(merged), doubled: false };
    }
    return { id: this.add(journal, startedAt), doubled: copies.length > 0 };
  }

  /** Gives the picture's name. */
  addPicture(jpeg: Buffer): string {
    const name = `${new Date().toISOString().slice(0, 10)}/${hashOf(jpeg, 16)}.jpg`;
    writeAtomically(this.picturePath(name), jpeg);
    return name;
  }

  setDeleted(id: string, deleted: boolean): void {
    setDeleted(this.pathOf(id), deleted);
  }
}
