import { closeSync, copyFileSync, fstatSync, fdatasyncSync, ftruncateSync, writeSync } from 'node:fs';
import { openToChange, placeForDamaged, writeAtomically } from './disk';

/** Returns once the line is on disk. If the disk refuses, no part of the line stays in the way of the next. */
export function appendDurably(path: string, line: string): void {
  // Not in append mode, in which Windows cannot truncate and a file that has gone would be made anew without its header.
  const file = openToChange(path);
  try {
    const { size } = fstatSync(file);
    try {
      writeAt(file, Buffer.from(line), size);
      fdatasyncSync(file);
    } catch (error) {
      ftruncateSync(file, size);
      throw error;
    }
  } finally {
    closeSync(file);
  }
}

function writeAt(file: number, bytes: Buffer, position: number): void {
  for (let done = 0; done < bytes.length;) done += writeSync(file, bytes, done, bytes.length - done, position + done);
}

/** Cuts a journal back to its `intact` text, and gives the path of a copy of what it was. */
export function cutBack(path: string, intact: string): string {
  const kept = placeForDamaged(path);
  copyFileSync(path, kept);
  writeAtomically(path, intact);
  return kept;
}
