import { existsSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { dequal } from 'dequal';
import * as z from 'zod';
import { mergeLists } from '../../shared/merge';
import { MOST_SHAPES } from '../../shared/obstacle-library';
import type { FileProblem, Kept, Restored } from '../../shared/protocol/games';
import { merged } from '../../shared/prsks/cards/collection';
import { failure, success, type Result } from '../../shared/result';
import { isAboutSameCard } from '../../shared/xwing/cards/changes';
import { hasPlayersWork } from '../../shared/xwing/open-table/players-work';
import { isDraft, nameOnThisSystem, namesBelow } from './disk';
import { hashOf } from './hash';
import { mergeFile, type Merged } from './merge-file';
import {
  CARD_CHOICES,
  COLLECTION,
  OBSTACLES,
  openSingle,
  SETTINGS,
  SPECTATOR,
  TABLE,
  type Single,
} from './single-files';
import { parseJson, valueIn } from './stored-file';
import { withZip, zipStream } from './zip';

const MANIFEST = { name: 'holotable-backup.json', version: 1 };

type Outcome = Merged['outcome'] | Kept | 'damaged';
type Restorer = (dataFolder: string, content: Buffer) => Outcome;

/** `combine` gives what the file is to hold, and what of the backup's it could not take. */
function restorer<Value extends object>(
  single: Single<Value>,
  combine: (here: Value, other: Value) => [Value, Kept?],
): [string, Restorer] {
  const restore: Restorer = (dataFolder, content) => {
    const [file, other] = [openSingle(dataFolder, single), valueIn(single, content.toString())];
    if (typeof other === 'string' || !file.isWritable) return 'damaged';
    const path = join(dataFolder, single.name);
    if (!existsSync(path)) return mergeFile(path, content).outcome;
    if (dequal(file.value, other.value)) return 'known';
    const [both, kept] = combine(file.value, other.value);
    const grown = file.save(both);
    return kept ?? (grown ? 'grown' : 'known');
  };
  return [single.name, restore];
}

/** These only point at things, so nothing is lost by leaving them. */
const POINTERS = ['current-game.json', 'current-card-game.json', SPECTATOR.name];

const SINGLES = new Map<string, Restorer>([
  restorer(SETTINGS, (here, other) => {
    const both = {
      ...other,
      ...here,
      language: here.language ?? other.language,
      lastSource: here.lastSource ?? other.lastSource,
    };
    const differs = (['language', 'keepPictures'] as const).some((key) => (other[key] ?? both[key]) !== both[key]);
    return [both, differs ? 'settings' : undefined];
  }),
  restorer(TABLE, (here, other) =>
    !hasPlayersWork(other) ? [here] : hasPlayersWork(here) ? [here, 'table'] : [other],
  ),
  restorer(OBSTACLES, (here, other) => {
    const shapes = mergeLists([], here.shapes, other.shapes);
    return [{ shapes: shapes.slice(0, MOST_SHAPES) }, shapes.length > MOST_SHAPES ? 'obstacles' : undefined];
  }),
  restorer(COLLECTION, (here, other) => [merged(here, other, (text) => hashOf(text, 16))]),
  restorer(CARD_CHOICES, (here, other) => {
    const missing = other.changes.filter((change) => !here.changes.some((own) => isAboutSameCard(own, change)));
    const changes = [...here.changes, ...missing];
    const clashes = other.changes.some((change) => !changes.some((own) => dequal(own, change)));
    return [{ inUse: { ...other.inUse, ...here.inUse }, changes }, clashes ? 'settings' : undefined];
  }),
  ...POINTERS.map((name): [string, Restorer] => [
    name,
    (dataFolder, content) =>
      existsSync(join(dataFolder, name)) ? 'known' : mergeFile(join(dataFolder, name), content).outcome,
  ]),
]);

const FOLDERS = ['squads', 'packs', 'pictures', 'games', 'reports', 'tables'];

const isInFolder = (name: string): boolean =>
  FOLDERS.includes(name.split('/')[0]) && /\/[^/]+$/.test(name) && !name.includes('\0') && !isDraft(name);

/** In a zip a backslash would begin a folder. */
const nameInZip = (path: string): string => path.replaceAll(sep, '/').replaceAll('\\', '_');

export function backUp(dataFolder: string): Readable {
  const inFolders = FOLDERS.flatMap((folder) => namesBelow(join(dataFolder, folder)).map((name) => join(folder, name)));
  const files = [...SINGLES.keys(), ...inFolders.filter((name) => !isDraft(name))]
    .map((name) => [nameInZip(name), join(dataFolder, name)] as const)
    .filter(([, path]) => statSync(path, { throwIfNoEntry: false })?.isFile());
  return zipStream([[MANIFEST.name, Buffer.from(JSON.stringify({ version: MANIFEST.version }))], ...files]);
}

function versionIn(manifest: Buffer | undefined): number | undefined {
  try {
    return z.object({ version: z.int() }).parse(parseJson(String(manifest))).version;
  } catch {
    return undefined;
  }
}

function restorerOf(name: string): Restorer | undefined {
  if (!isInFolder(name)) return SINGLES.get(name);
  return (dataFolder, content) =>
    mergeFile(join(dataFolder, ...name.split('/').map(nameOnThisSystem)), content).outcome;
}

/** Adds what a backup has and the data folder lacks. Throws when the disk refuses. */
export function restore(dataFolder: string, zip: string): Promise<Result<Restored, FileProblem>> {
  return withZip(
    zip,
    (fault): FileProblem => fault,
    async (entries) => {
      // Safari unpacks a download, and packing it again puts it inside a folder.
      const manifest = entries.find(({ name }) => name.split('/').at(-1) === MANIFEST.name);
      const version = versionIn(await manifest?.read());
      if (!manifest || version === undefined) return failure('notABackup');
      if (version > MANIFEST.version) return failure('newer');
      const root = manifest.name.slice(0, -MANIFEST.name.length);
      const outcomes: Outcome[] = [];
      for (const { name, read } of entries) {
        const take = name.startsWith(root) ? restorerOf(name.slice(root.length)) : undefined;
        if (!take) continue;
        const content = await read().catch(() => null);
        outcomes.push(content ? take(dataFolder, content) : 'damaged');
      }
      const count = (...kinds: Outcome[]): number => outcomes.filter((each) => kinds.includes(each)).length;
      const kept = (['settings', 'table', 'obstacles'] as const).filter((each) => count(each) > 0);
      return success({
        added: count('added', 'grown', 'doubled'),
        doubled: count('doubled'),
        damaged: count('damaged'),
        kept,
      });
    },
  );
}
