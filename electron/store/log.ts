import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { version } from '../../package.json';
import { rename } from './disk';

const MOST_BYTES = 1 << 20;

/** Where unexpected errors are kept. A full log becomes `holotable.log.old`. */
export class Log {
  readonly path: string;

  constructor(dataFolder: string) {
    this.path = join(dataFolder, 'holotable.log');
  }

  /** Never throws: what the disk refuses goes to standard error. */
  write(where: string, error: unknown): void {
    const what = typeof error === 'string' ? error : inspect(error);
    const entry = `${new Date().toISOString()} Holotable ${version}, ${where}: ${what.replaceAll('\n', '\n  ')}\n`;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      if ((statSync(this.path, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES)
        rename(this.path, `${this.path}.old`);
      appendFileSync(this.path, entry);
    } catch {
      console.error(entry);
    }
  }
}
