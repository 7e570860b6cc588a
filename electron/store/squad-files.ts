import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { SquadFile } from '../../shared/protocol/library';
import { failure, type Result } from '../../shared/result';
import { importSquad, MOST_SQUAD_BYTES, type CardSource } from '../../shared/xwing/squads/import';
import type { ImportProblem } from '../../shared/xwing/squads/import-error';
import type { Squad } from '../../shared/xwing/squads/squad';
import { writeXws } from '../../shared/xwing/squads/xws';
import { writeAtomically } from './stored-file';

/** A squad's id is the name of its file. Players may put their own XWS files there. */
export class SquadFiles {
  constructor(
    private readonly folder: string,
    private readonly cards: CardSource['cards'],
  ) {}

  list(): SquadFile[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder).filter((name) => /\.(xws|json)$/i.test(name)) : [];
    return names.flatMap((id) => {
      const found = statSync(join(this.folder, id), { throwIfNoEntry: false });
      return found?.isFile() ? [{ id, changedAt: found.mtimeMs, size: found.size }] : [];
    });
  }

  read(id: string): Result<Squad, ImportProblem> {
    const path = join(this.folder, id);
    if (statSync(path).size > MOST_SQUAD_BYTES) return failure({ code: 'tooLarge' });
    return importSquad(readFileSync(path), { cards: this.cards, keepsPack: true });
  }

  /** False for a squad so large that it could not be read again. */
  save(id: string, squad: Squad): boolean {
    const text = writeXws(this.cards(squad.edition, squad.pack), squad);
    if (Buffer.byteLength(text) > MOST_SQUAD_BYTES) return false;
    writeAtomically(join(this.folder, id), text);
    return true;
  }

  /** A deleted squad is only moved aside. */
  setDeleted(id: string, deleted: boolean): void {
    const [here, aside] = [join(this.folder, id), join(this.folder, 'deleted', id)];
    mkdirSync(join(this.folder, 'deleted'), { recursive: true });
    if (deleted) renameSync(here, aside);
    else if (!existsSync(here)) renameSync(aside, here);
  }
}
