import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { FileTrouble } from '../../shared/protocol/messages';
import { placeForDamaged, rename, stampOf, writeAtomically } from './disk';

export interface Format<Value> {
  readonly version: number;
  readonly schema: z.ZodType<Value>;
  readonly initial: Value;
}

/** Editors on Windows put a byte-order mark in front. */
export const parseJson = (text: string): unknown => JSON.parse(text.replace(/^\uFEFF/, ''));

export function valueIn<Value>(
  { version, schema }: Format<Value>,
  text: string,
): { value: Value } | 'newer' | 'damaged' {
  try {
    const content = parseJson(text);
    return z.object({ version: z.int() }).parse(content).version > version ? 'newer' : { value: schema.parse(content) };
  } catch {
    return 'damaged';
  }
}

/** One value in a JSON file with a format version. What cannot be read is never written over. */
export class StoredFile<Value extends object> {
  value: Value;
  trouble: FileTrouble | null = null;
  private stamp: string | null = null;

  constructor(
    private readonly path: string,
    private readonly format: Format<Value>,
  ) {
    this.value = format.initial;
    this.load();
  }

  /** Otherwise a saved value lasts only as long as the program runs. */
  get isWritable(): boolean {
    return this.trouble === null || this.trouble.code === 'damaged';
  }

  /** With what another program has written to the file since. */
  fresh(): Value {
    if (stampOf(this.path) !== this.stamp) this.load();
    return this.value;
  }

  /** Throws, and keeps the old value, when the disk refuses. Gives false when there was nothing to change. */
  save(value: Value): boolean {
    if (isDeepStrictEqual(value, this.value)) return false;
    if (this.isWritable) {
      writeAtomically(this.path, `${JSON.stringify({ version: this.format.version, ...value })}\n`);
      this.stamp = stampOf(this.path);
    }
    this.value = value;
    return true;
  }

  private load(): void {
    const { path } = this;
    try {
      if (!existsSync(path)) return;
      this.stamp = stampOf(path);
      const read = valueIn(this.format, readFileSync(path, 'utf8'));
      if (read === 'newer') this.trouble = { code: 'newer', path };
      else if (read !== 'damaged') [this.value, this.trouble] = [read.value, null];
      else {
        const kept = placeForDamaged(path);
        rename(path, kept);
        [this.value, this.trouble] = [this.format.initial, { code: 'damaged', path: kept }];
      }
    } catch {
      this.trouble = { code: 'unreadable', path };
    }
  }
}
