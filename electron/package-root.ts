import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function findRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || folder === dirname(folder);
  return isRoot ? folder : findRoot(dirname(folder));
}

/** The same from the sources, from the build and inside app.asar; the working folder says nothing. */
export const PACKAGE_ROOT = findRoot(import.meta.dirname);

export const PAGES_FOLDER = join(PACKAGE_ROOT, 'out', 'renderer');
