import { Host } from '../host/host';
import type { Fetch } from '../host/pack-download';
import { PAGES_FOLDER } from '../package-root';
import type { Port } from './port';
import { startServer, type RunningServer } from './server';

/** Import it only once the address has been given out: it takes long to load. */
export function startHost(folder: string, port: Port, download?: Fetch): { host: Host; server: RunningServer } {
  const host = new Host(folder, download);
  return { host, server: startServer(host, PAGES_FOLDER, port) };
}
