import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import { JOURNAL_EXTENSION } from '../../shared/game/journal';
import { writeAtomically } from './stored-file';

export const hashOf = (content: string | Uint8Array, digits: number): string =>
  createHash('sha256').update(content).digest('hex').slice(0, digits);

const startsWith = (whole: Buffer, start: Buffer): boolean => whole.subarray(0, start.length).equals(start);

export interface Merged {
  readonly path: string;
  /** `grown` is a game that has gone on elsewhere; `doubled` is a file that now lies beside a different one. */
  readonly outcome: 'added' | 'known' | 'grown' | 'doubled';
}

/** Brings a file in from elsewhere, and loses nothing of one that is there already. */
export function mergeFile(path: string, content: Buffer): Merged {
  const here = existsSync(path) ? readFileSync(path) : null;
  const isJournal = path.endsWith(JOURNAL_EXTENSION);
  if (here && (isJournal ? startsWith(here, content) : here.equals(content))) return { path, outcome: 'known' };
  if (!here || (isJournal && startsWith(content, here))) {
    writeAtomically(path, content);
    return { path, outcome: here ? 'grown' : 'added' };
  }
  const { dir, name, ext } = parse(path);
  const beside = mergeFile(format({ dir, name: `${name}-${hashOf(content, 6)}`, ext }), content);
  return beside.outcome === 'added' ? { ...beside, outcome: 'doubled' } : beside;
}
