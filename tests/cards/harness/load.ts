import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKS, type Check } from './case';

const FOLDER = join(import.meta.dirname, '..');

/** The checks of the case files whose paths have one of these parts, or of all. */
export async function loadChecks(...filters: string[]): Promise<Check[]> {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.cases.ts'));
  for (const file of files.sort())
    if (filters.length === 0 || filters.some((part) => file.includes(part)))
      await import(pathToFileURL(join(FOLDER, file)).href);
  return CHECKS;
}
