import { readFileSync } from 'node:fs';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { messageOf } from '../../shared/result';
import { text } from './text';

/** Gives the exit status: 0 when it ran, 1 when an input could not be read. */
export type Command = (args: string[]) => Promise<number>;

/** Ends the program with status 2. */
export class UsageError extends Error {}

const COMMON = { json: { type: 'boolean' }, data: { type: 'string' } } as const;

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<Own extends Options> = ReturnType<
  typeof parseArgs<{ options: Own & typeof COMMON; allowPositionals: true }>
>;

export function parseOptions<const Own extends Options>(args: string[], options: Own): Parsed<Own> {
  try {
    return parseArgs({ args, options: { ...options, ...COMMON }, allowPositionals: true });
  } catch (error) {
    throw new UsageError(text.unknownOption(messageOf(error)));
  }
}

export function numberOption(name: string, given: string, least: number, most: number): number {
  const value = given.trim() === '' ? NaN : Number(given);
  if (!(value >= least && value <= most)) throw new UsageError(text.badValue(name, text.numberBetween(least, most)));
  return value;
}

export function wholeNumber(name: string, given: string, least: number, most: number): number {
  const value = numberOption(name, given, least, most);
  if (!Number.isInteger(value)) throw new UsageError(text.badValue(name, text.wholeNumber));
  return value;
}

export function inPlainWords(error: unknown): never {
  const known: Partial<Record<string, string>> = { ENOENT: text.noSuchFile, EISDIR: text.isFolder };
  throw new Error(known[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error), { cause: error });
}

export function readInput(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    return inPlainWords(error);
  }
}

export interface Batch<Report> {
  readonly files: readonly string[];
  readonly json: boolean | undefined;
  readonly examine: (file: string) => Report | Promise<Report>;
  readonly describe: (report: Report) => string[];
}

/** Reports on each file in turn. One that fails is named, and the others still run. */
export async function reportOnEach<Report extends object>({
  files,
  json,
  examine,
  describe,
}: Batch<Report>): Promise<number> {
  if (files.length === 0) throw new UsageError(text.needsInput);
  let status = 0;
  for (const file of files) {
    try {
      const report = await examine(file);
      console.log(json ? JSON.stringify({ file, ...report }) : [file, ...describe(report)].join('\n  '));
    } catch (error) {
      if (json) console.log(JSON.stringify({ file, error: messageOf(error) }));
      else console.error(`${file}: ${messageOf(error)}`);
      status = 1;
    }
  }
  return status;
}
