import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
  type RmOptions,
} from 'node:fs';
import { dirname, format, join, parse } from 'node:path';
import stubborn from 'stubborn-fs';
import { freeName } from '../../shared/merge';

/** On Windows a virus scanner or the indexer holds a new file for a moment. */
const PATIENCE = { timeout: 3000 };

export const rename = (from: string, to: string): void => stubborn.retry.renameSync(PATIENCE)(from, to);

export const openToChange = (path: string): number => stubborn.retry.openSync(PATIENCE)(path, 'r+');

/** Where something is put together before it takes its place. */
export const draftOf = (path: string): string => `${path}.${process.pid}.new`;

const DRAFT = /\.(\d+)\.new$/;

export const isDraft = (path: string): boolean => path.split(/[\\/]/).some((name) => DRAFT.test(name));

/** Never throws: the work is done either way, and what stays behind is swept up at the next launch. */
export function discard(draft: string, options?: RmOptions): void {
  try {
    rmSync(draft, { force: true, ...options });
  } catch {
    // See above.
  }
}

/** Every path below a folder, relative to it. */
export const namesBelow = (folder: string): string[] =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];

/** Removes what a killed process has left. The folder's lock says that no other is at work there. */
export function sweepDrafts(folder: string): void {
  try {
    for (const name of namesBelow(folder)) {
      const pid = DRAFT.exec(name)?.[1];
      if (pid !== undefined && Number(pid) !== process.pid) discard(join(folder, name), { recursive: true });
    }
  } catch {
    // A folder that cannot be listed must not keep the app from starting.
  }
}

/** Makes a new name outlast a power cut. */
function syncFolder(path: string): void {
  try {
    const folder = openSync(path, 'r');
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {
    // Windows and some network drives cannot do this.
  }
}

/** A crash leaves either the old file or the new one. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = draftOf(path);
  try {
    writeFileSync(draft, content, { flush: true });
    rename(draft, path);
  } finally {
    discard(draft);
  }
  syncFolder(dirname(path));
}

/** A name beside a file that is not taken yet. */
export function placeForDamaged(path: string): string {
  let copy = 1;
  while (existsSync(`${path}.damaged-${copy}`)) copy++;
  return `${path}.damaged-${copy}`;
}

/** The path itself if nothing is there, or else such as `list (2).xws`. */
export function freePath(path: string): string {
  const { dir, name, ext } = parse(path);
  return format({ dir, name: freeName(name, (each) => existsSync(format({ dir, name: each, ext }))), ext });
}

/** Changes whenever the file does. */
export function stampOf(path: string): string | null {
  try {
    const { ino, mtimeMs, size } = statSync(path);
    return `${ino} ${mtimeMs} ${size}`;
  } catch {
    return null;
  }
}

/** Other systems allow what Windows would take for a folder, a drive or a hidden stream. */
export const nameOnThisSystem = (name: string): string =>
  process.platform === 'win32' ? name.replaceAll(/[\\:*?"<>|]/g, '_') : name;

/** Nothing is ever erased: it moves to `deleted/` beside it, from where the last one of its name comes back. */
export function setDeleted(path: string, deleted: boolean): void {
  const { dir, base } = parse(path);
  const aside = join(dir, 'deleted', base);
  if (!deleted) return existsSync(aside) ? rename(aside, freePath(path)) : undefined;
  if (!existsSync(path)) return;
  mkdirSync(dirname(aside), { recursive: true });
  if (existsSync(aside)) rename(aside, freePath(aside));
  rename(path, aside);
}
