import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Edition } from '../../shared/geometry/base';
import type { FileTrouble, PackInfo } from '../../shared/protocol/messages';
import { failure, messageOf, success, type Result } from '../../shared/result';
import { Cards } from '../../shared/xwing/cards/lookup';
import { MANIFEST, manifestSchema, readPack, type PackFiles, type PackProblem } from '../../shared/xwing/cards/pack';
import { ruleSetOf } from '../../shared/xwing/rule-sets';
import { nameOnThisSystem, setDeleted, writeAtomically } from './disk';
import { parseJson } from './stored-file';

const VERSION = 1;

/** The pack's own files are kept, so that a later version can read more out of them. */
const storedSchema = z.object({ version: z.int(), files: z.record(z.string(), z.unknown()) });

const versionOf = (files: PackFiles): string => manifestSchema.safeParse(files[MANIFEST]).data?.version ?? '';

/** The same on every computer, so that a squad that is passed on finds its pack. */
export function packIdOf(files: PackFiles): string {
  const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 8);
  return `xwing-data2-${versionOf(files).replace(/[^\w.]/g, '')}-${hash}`;
}

/** The card sets: First Edition, the starter set, and the installed Second Edition packs. */
export class PackShelf {
  readonly troubles: FileTrouble[] = [];
  private readonly packs = new Map<string, { version: string; cards: Cards }>();

  constructor(
    private readonly folder: string,
    private readonly builtIn: Record<Edition, () => Cards>,
  ) {
    for (const name of existsSync(folder) ? readdirSync(folder) : [])
      if (name.endsWith('.json')) this.load(name.slice(0, -'.json'.length));
  }

  /** The newest first. */
  get installed(): PackInfo[] {
    return [...this.packs]
      .map(([id, { version, cards }]) => ({
        id,
        version,
        pilots: cards.set.pilots.length,
        upgrades: cards.set.upgrades.length,
      }))
      .sort((a, b) => b.version.localeCompare(a.version, 'en', { numeric: true }));
  }

  /** With no pack, or one that is not installed: the newest, or else the starter set. */
  cards = (edition: Edition, pack: string | null): Cards => {
    const { builtIn, packUrl } = ruleSetOf({ edition }).cards;
    if (packUrl === null || pack === builtIn) return this.builtIn[edition]();
    return (
      (this.packs.get(pack ?? '') ?? this.packs.get(this.installed.at(0)?.id ?? ''))?.cards ?? this.builtIn[edition]()
    );
  };

  /** Gives the pack's id. */
  install(files: PackFiles): Result<string, PackProblem> {
    const id = packIdOf(files);
    const set = readPack(id, files);
    if (!set.ok) return set;
    try {
      writeAtomically(this.pathOf(id), JSON.stringify({ version: VERSION, files }));
    } catch (error) {
      return failure({ code: 'notSaved', detail: messageOf(error) });
    }
    return this.shelve(id, files);
  }

  setDeleted(id: string, deleted: boolean): void {
    if (this.packs.has(id) !== deleted) return;
    setDeleted(this.pathOf(id), deleted);
    if (deleted) this.packs.delete(id);
    else this.load(id);
  }

  private pathOf(id: string): string {
    return join(this.folder, nameOnThisSystem(`${id}.json`));
  }

  private load(id: string): void {
    const path = this.pathOf(id);
    try {
      const { version, files } = storedSchema.parse(parseJson(readFileSync(path, 'utf8')));
      if (version > VERSION) this.troubles.push({ code: 'newer', path });
      else if (!this.shelve(id, files).ok) this.troubles.push({ code: 'unreadable', path });
    } catch {
      this.troubles.push({ code: 'unreadable', path });
    }
  }

  private shelve(id: string, files: PackFiles): Result<string, PackProblem> {
    const set = readPack(id, files);
    if (set.ok) this.packs.set(id, { version: versionOf(files), cards: new Cards(set.value) });
    return set.ok ? success(id) : set;
  }
}
