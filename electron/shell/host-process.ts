import { createRequire } from 'node:module';
import type { net as Net } from 'electron';
import { messageOf } from '../../shared/result';
import { openPort } from '../server/port';
import { lockFolder } from '../store/folder-lock';
import { Log } from '../store/log';
import { STARTING, statusOf, type HostNews } from './host-status';

// The host as Electron runs it: in a process of its own, since it waits for the disk and the window must not.

const [folder] = process.argv.slice(2);

const tell = (news: HostNews): void => process.parentPort.postMessage(news);

async function start(): Promise<void> {
  if (!(await lockFolder(folder))) {
    tell({ kind: 'folderInUse' });
    return;
  }
  // Unlike Node's own, Chromium's network follows the system's proxy and certificates.
  const { net } = createRequire(import.meta.url)('electron') as { net: typeof Net };
  const port = await openPort();
  const { address } = port;
  tell({ kind: 'running', address, status: STARTING });
  const { startHost } = await import('../server/start');
  const { host } = startHost(folder, port, (url, options) => net.fetch(url, options));
  process.on('uncaughtException', (error) => host.reportFault(error));
  let told = '';
  host.watch(() => {
    const status = statusOf(host.view);
    if (JSON.stringify(status) !== told) tell({ kind: 'running', address, status });
    told = JSON.stringify(status);
  });
}

start().catch((error: unknown) => {
  new Log(folder).write('host', error);
  tell({ kind: 'failed', detail: messageOf(error) });
});
