import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { sum } from '../../shared/numbers';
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
import { withZip, type ZipFault } from './zip';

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

function refusing(work: () => PackFiles): Result<PackFiles, PackProblem> {
  try {
    return success(work());
  } catch (error) {
    return failure(error instanceof Refused ? error.problem : { code: 'badFile', detail: messageOf(error) });
  }
}

const ZIP_FAULTS: Record<ZipFault, PackProblem['code']> = { unsafe: 'outside', tooLarge: 'tooLarge', badZip: 'notZip' };

const problemOf = (fault: ZipFault, detail: string): PackProblem => ({ code: ZIP_FAULTS[fault], detail });

export const packFromZip = (zip: string | Buffer): Promise<Result<PackFiles, PackProblem>> =>
  withZip(zip, problemOf, async (entries) => {
    if (sum(entries.map(({ size }) => size)) > MOST_PACK_BYTES) return failure(problemOf('tooLarge', ''));
    const files = new Map<string, Buffer>();
    for (const { name, read } of entries) if (name.endsWith('.json')) files.set(name, await read());
    // The zip may hold the pack inside a folder, or only what is inside `data/`.
    const manifest = [...files.keys()]
      .filter((name) => /(^|\/)manifest\.json$/.test(name))
      .sort((a, b) => Number(b.endsWith(MANIFEST)) - Number(a.endsWith(MANIFEST)) || a.length - b.length)
      .at(0);
    const root = manifest?.slice(0, -'manifest.json'.length) ?? '';
    return refusing(() => collect((path) => files.get(root + path.replace(/^data\//, ''))));
  });

export const packFromFolder = (folder: string): Result<PackFiles, PackProblem> =>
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
  });

export async function packAt(path: string): Promise<Result<PackFiles, PackProblem>> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return failure({ code: 'noManifest', detail: join(path, MANIFEST) });
  if (found.isDirectory()) return packFromFolder(path);
  return found.size > MOST_PACK_BYTES ? failure({ code: 'tooLarge', detail: '' }) : packFromZip(path);
}
