import { once } from 'node:events';
import { constants, mkdirSync, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { hashOf } from './hash';

/** macOS only; Node has no name for it. */
const O_EXLOCK = 0x20;
/** Versions of Node differ in how they pad a shorter name. */
const SOCKET_NAME_BYTES = 108;

/**
 * Claims a data folder until this process ends; false if another has it. The system holds the lock, not a file, so it
 * needs no writable disk and a crash cannot leave it behind.
 */
export async function lockFolder(folder: string): Promise<boolean> {
  mkdirSync(folder, { recursive: true });
  const name = `holotable-${hashOf(realpathSync.native(folder), 32)}`;
  try {
    if (process.platform === 'darwin') {
      openSync(folder, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
    } else {
      const address =
        process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`.padEnd(SOCKET_NAME_BYTES, '-');
      await once(
        createServer((caller) => caller.destroy())
          .listen(address)
          .unref(),
        'listening',
      );
    }
    return true;
  } catch (error) {
    if (['EADDRINUSE', 'EAGAIN'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}
