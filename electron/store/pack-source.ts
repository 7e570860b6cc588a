import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
// The build for Node declares a `require`, which clashes with the bundler's own.
import { unzipSync } from 'fflate/browser';
import { decodeText } from '../../shared/plain-text';
import { failure, messageOf, success, type Result } from '../../shared/result';
import {
  filesNamedBy,
  MANIFEST,
  manifestSchema,
  MOST_PACK_BYTES,
  TRANSLATION,
  type PackFiles,
  type PackProblem,
} from '../../shared/xwing/cards/pack';

// Gets a pack's files out of a folder or a zip. Nothing is ever unpacked to disk.

class Refused extends Error {
  constructor(readonly problem: PackProblem) {
    super(problem.code);
  }
}

const leadsOut = (path: string): boolean => /^([\\/]|[a-z]:)/i.test(path) || path.split(/[\\/]/).includes('..');

/** Kept for the game's sake, where a pack has them. */
const OPTIONAL = [TRANSLATION, 'data/damage-decks/core.json', 'data/conditions/conditions.json'];

function collect(read: (path: string) => Uint8Array | undefined): PackFiles {
  const files = new Map<string, unknown>();
  const add = (path: string): void => {
    if (leadsOut(path)) throw new Refused({ code: 'outside', detail: path });
    const bytes = files.has(path) ? undefined : read(path);
    try {
      if (bytes) files.set(path, JSON.parse(decodeText(bytes)));
    } catch (error) {
      throw new Refused({ code: 'badFile', detail: `${path}: ${messageOf(error)}` });
    }
  };
  add(MANIFEST);
  const manifest = manifestSchema.safeParse(files.get(MANIFEST)).data;
  for (const path of [...(manifest ? filesNamedBy(manifest) : []), ...OPTIONAL]) add(path);
  return Object.fromEntries(files);
}

function refusing(work: () => PackFiles, otherwise: PackProblem['code']): Result<PackFiles, PackProblem> {
  try {
    return success(work());
  } catch (error) {
    return failure(error instanceof Refused ? error.problem : { code: otherwise, detail: messageOf(error) });
  }
}

export const packFromZip = (zip: Uint8Array): Result<PackFiles, PackProblem> =>
  refusing(() => {
    // The directory alone tells names and sizes, before anything is inflated.
    const names: string[] = [];
    let total = 0;
    unzipSync(zip, {
      filter({ name, originalSize }) {
        total += originalSize;
        if (leadsOut(name)) throw new Refused({ code: 'outside', detail: name });
        if (total > MOST_PACK_BYTES) throw new Refused({ code: 'tooLarge', detail: '' });
        names.push(name.replaceAll('\\', '/'));
        return false;
      },
    });
    // The zip may hold the pack inside a folder, or only what is inside `data/`.
    const manifest = names
      .filter((name) => /(^|\/)manifest\.json$/.test(name))
      .sort((a, b) => Number(b.endsWith(MANIFEST)) - Number(a.endsWith(MANIFEST)) || a.length - b.length)
      .at(0);
    const root = manifest?.slice(0, -'manifest.json'.length) ?? '';
    const inflated = Object.entries(unzipSync(zip, { filter: ({ name }) => name.endsWith('.json') }));
    const files = new Map(inflated.map(([name, bytes]) => [name.replaceAll('\\', '/'), bytes]));
    return collect((path) => files.get(root + path.replace(/^data\//, '')));
  }, 'notZip');

const packFromFolder = (folder: string): Result<PackFiles, PackProblem> =>
  refusing(() => {
    const root = realpathSync(folder);
    const holdsData = statSync(join(root, MANIFEST), { throwIfNoEntry: false }) !== undefined;
    let total = 0;
    return collect((path) => {
      const file = join(root, holdsData ? path : path.replace(/^data\//, ''));
      const size = statSync(file, { throwIfNoEntry: false })?.size;
      if (size === undefined) return undefined;
      const fromRoot = relative(root, realpathSync(file));
      if (fromRoot.split(sep)[0] === '..' || isAbsolute(fromRoot)) throw new Refused({ code: 'outside', detail: path });
      if ((total += size) > MOST_PACK_BYTES) throw new Refused({ code: 'tooLarge', detail: '' });
      return readFileSync(file);
    });
  }, 'badFile');

export function packAt(path: string): Result<PackFiles, PackProblem> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return failure({ code: 'noManifest', detail: join(path, MANIFEST) });
  if (found.isDirectory()) return packFromFolder(path);
  return found.size > MOST_PACK_BYTES ? failure({ code: 'tooLarge', detail: '' }) : packFromZip(readFileSync(path));
}
