import { existsSync, readFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import { JOURNAL_EXTENSION } from '../../shared/journal/journal';
import { joinJournals } from '../../shared/saved-game';
import { writeAtomically } from './disk';
import { hashOf } from './hash';

const startsWith = (whole: Buffer, start: Buffer): boolean => whole.subarray(0, start.length).equals(start);

export interface Merged {
  readonly path: string;
  /** `grown` is a game that has gone on elsewhere; `doubled` is a file that now lies beside a different one. */
  readonly outcome: 'added' | 'known' | 'grown' | 'doubled';
}

function joined(path: string, here: Buffer, content: Buffer): Buffer | null {
  if (here.equals(content)) return here;
  if (!path.endsWith(JOURNAL_EXTENSION)) return null;
  if (startsWith(here, content)) return here;
  if (startsWith(content, here)) return content;
  const text = joinJournals(here.toString(), content.toString());
  return text === null ? null : Buffer.from(text);
}

/** Null, with nothing changed, if the file that is there cannot hold both. */
export function mergeInto(path: string, content: Buffer): Merged | null {
  const here = readFileSync(path);
  const both = joined(path, here, content);
  if (!both) return null;
  if (both.equals(here)) return { path, outcome: 'known' };
  writeAtomically(path, both);
  return { path, outcome: 'grown' };
}

/** Brings a file in from elsewhere, and loses nothing of one that is there already. */
export function mergeFile(path: string, content: Buffer): Merged {
  if (!existsSync(path)) {
    writeAtomically(path, content);
    return { path, outcome: 'added' };
  }
  const merged = mergeInto(path, content);
  if (merged) return merged;
  const { dir, name, ext } = parse(path);
  const beside = mergeFile(format({ dir, name: `${name}-${hashOf(content, 6)}`, ext }), content);
  return beside.outcome === 'added' ? { ...beside, outcome: 'doubled' } : beside;
}
