import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { FileTrouble } from '../../shared/protocol/messages';

export interface Format<Value> {
  readonly version: number;
  readonly schema: z.ZodType<Value>;
  readonly initial: Value;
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
  const draft = `${path}.${process.pid}.new`;
  try {
    const file = openSync(draft, 'w');
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  syncFolder(dirname(path));
}

/** A name beside a file that is not taken yet. */
export function placeForDamaged(path: string): string {
  let copy = 1;
  while (existsSync(`${path}.damaged-${copy}`)) copy++;
  return `${path}.damaged-${copy}`;
}

/** Editors on Windows put a byte-order mark in front. */
export const parseJson = (text: string): unknown => JSON.parse(text.replace(/^\uFEFF/, ''));

/** One value in a JSON file with a format version. What cannot be read is never written over. */
export class StoredFile<Value extends object> {
  value: Value;
  trouble: FileTrouble | null = null;

  constructor(
    private readonly path: string,
    private readonly format: Format<Value>,
  ) {
    this.value = format.initial;
    try {
      if (existsSync(path)) this.load(readFileSync(path, 'utf8'));
    } catch {
      this.trouble = { code: 'unreadable', path };
    }
  }

  /** Otherwise a saved value lasts only as long as the program runs. */
  get isWritable(): boolean {
    return this.trouble === null || this.trouble.code === 'damaged';
  }

  /** Throws, and keeps the old value, when the disk refuses. Gives false when there was nothing to change. */
  save(value: Value): boolean {
    if (isDeepStrictEqual(value, this.value)) return false;
    if (this.isWritable) {
      writeAtomically(this.path, `${JSON.stringify({ version: this.format.version, ...value })}\n`);
    }
    this.value = value;
    return true;
  }

  private load(text: string): void {
    try {
      const content = parseJson(text);
      const { version } = z.object({ version: z.int() }).parse(content);
      if (version > this.format.version) this.trouble = { code: 'newer', path: this.path };
      else this.value = this.format.schema.parse(content);
    } catch {
      const kept = placeForDamaged(this.path);
      renameSync(this.path, kept);
      this.trouble = { code: 'damaged', path: kept };
    }
  }
}
