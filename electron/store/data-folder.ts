import { homedir } from 'node:os';
import { join } from 'node:path';

/** The same for the window and for `holotable serve`, so that both show the same things. */
export function defaultDataFolder(): string {
  if (process.platform === 'win32')
    return join(process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'Holotable', 'data');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Holotable', 'data');
  return join(process.env.XDG_DATA_HOME ?? join(homedir(), '.local', 'share'), 'holotable');
}
