// Preloaded into a host: its disk fails as `HOLOTABLE_DISK` says.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const failure = (code, syscall) => Object.assign(new Error(`${code}: ${syscall}`), { code, syscall });

if (process.env.HOLOTABLE_DISK === 'scanned') {
  const [{ renameSync }, tries] = [fs, new Map()];
  fs.renameSync = (from, to) => {
    tries.set(from, (tries.get(from) ?? 0) + 1);
    if (tries.get(from) % 4 !== 0) throw failure('EPERM', 'rename');
    renameSync(from, to);
  };
} else {
  fs.rmSync = () => {
    throw failure('EBUSY', 'unlink');
  };
  fs.promises.rm = () => Promise.reject(failure('EBUSY', 'unlink'));
}
syncBuiltinESMExports();
