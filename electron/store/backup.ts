import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import * as z from 'zod';
import type { FileProblem, Restored } from '../../shared/protocol/games';
import { failure, success, type Result } from '../../shared/result';
import { COLLECTION_FILE, mergeCollection } from './collection-file';
import { mergeFile } from './merge-file';
import { parseJson } from './stored-file';
import { withZip, zipStream } from './zip';

const MANIFEST = { name: 'holotable-backup.json', version: 1 };

/** There is only one of each, so a backup brings them only where there is none. */
const SINGLES = [
  'settings.json',
  'table.json',
  'obstacles.json',
  'current-game.json',
  'current-card-game.json',
  'spectator.json',
];
const FOLDERS = ['squads', 'packs', 'pictures', 'games', 'reports'];

const isInFolder = (name: string): boolean =>
  FOLDERS.includes(name.split('/')[0]) && /\/[^/]+$/.test(name) && !/[:\0\\]|\.\d+\.new$/.test(name);

export function backUp(dataFolder: string): Readable {
  const inside = (folder: string): string[] =>
    existsSync(join(dataFolder, folder))
      ? readdirSync(join(dataFolder, folder), { recursive: true, encoding: 'utf8' }).map(
          (name) => `${folder}/${name.replaceAll(sep, '/')}`,
        )
      : [];
  const files = [...SINGLES, COLLECTION_FILE, ...FOLDERS.flatMap(inside).filter(isInFolder)]
    .map((name) => [name, join(dataFolder, name)] as const)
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

/**
 * Adds what a backup has and the data folder lacks. `onGrown` is called as soon as a journal or the cards have
 * been added to, which whoever writes to it must know. Throws when the disk refuses.
 */
export function restore(dataFolder: string, zip: string, onGrown: () => void): Promise<Result<Restored, FileProblem>> {
  return withZip(zip, async (entries) => {
    const version = versionIn(await entries.find(({ name }) => name === MANIFEST.name)?.read());
    if (version === undefined) return failure('notABackup');
    if (version > MANIFEST.version) return failure('newer');
    const wanted = entries.filter(({ name }) =>
      SINGLES.includes(name) ? !existsSync(join(dataFolder, name)) : name === COLLECTION_FILE || isInFolder(name),
    );
    let [added, doubled, damaged] = [0, 0, 0];
    for (const { name, read } of wanted) {
      const content = await read().catch(() => null);
      const outcome =
        content &&
        (name === COLLECTION_FILE
          ? mergeCollection(dataFolder, content)
          : mergeFile(join(dataFolder, name), content).outcome);
      if (outcome === 'grown') onGrown();
      if (outcome === 'doubled') doubled++;
      if (outcome === null) damaged++;
      else if (outcome !== 'known') added++;
    }
    return success({ added, doubled, damaged });
  });
}
