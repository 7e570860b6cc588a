import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { JOURNAL_EXTENSION } from '../../shared/game/journal';
import { MOST_GAME_BYTES, type FileProblem } from '../../shared/protocol/games';
import { failure, type Result } from '../../shared/result';
import { isCardGame, readSavedGame, type SavedGame } from '../../shared/saved-game';
import { hashOf, mergeFile } from './merge-file';
import { writeAtomically } from './stored-file';
import { isZip } from './zip';

export interface GameFile {
  readonly id: string;
  readonly changedAt: number;
  readonly size: number;
}

/** The journals and their pictures. A game's id is the name of its file. */
export class GameFiles {
  constructor(private readonly dataFolder: string) {}

  pathOf(id: string, ...subfolder: string[]): string {
    return join(this.dataFolder, 'games', ...subfolder, `${id}${JOURNAL_EXTENSION}`);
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

  /** The id comes from the header, so a game that returns from another computer finds its own file. */
  add(journal: Buffer, startedAt: string | null): string {
    const header = journal.toString('utf8', 0, journal.indexOf('\n')).trim();
    const id = `${startedAt?.slice(0, 10) ?? 'game'}-${hashOf(header, 8)}`;
    return basename(mergeFile(this.pathOf(id), journal).path, JOURNAL_EXTENSION);
  }

  /** Gives the picture's name. */
  addPicture(jpeg: Buffer): string {
    const name = `${new Date().toISOString().slice(0, 10)}/${hashOf(jpeg, 16)}.jpg`;
    writeAtomically(this.picturePath(name), jpeg);
    return name;
  }

  /** A deleted game is only moved aside. */
  setDeleted(id: string, deleted: boolean): void {
    const [here, aside] = [this.pathOf(id), this.pathOf(id, 'deleted')];
    mkdirSync(join(this.dataFolder, 'games', 'deleted'), { recursive: true });
    if (deleted && existsSync(aside)) renameSync(aside, this.pathOf(`${id}-${Date.now()}`, 'deleted'));
    if (deleted) renameSync(here, aside);
    else if (!existsSync(here)) renameSync(aside, here);
  }
}
