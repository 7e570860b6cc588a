import { app, utilityProcess } from 'electron';
import { join } from 'node:path';
import { languageOf, type Language } from '../../shared/language';
import { FILE_TEXT } from '../../shared/protocol/text';
import { PACKAGE_ROOT } from '../package-root';
import type { HostNews, HostStatus } from './host-status';

export interface HostLink {
  readonly dataFolder: string;
  /** With the token. */
  readonly address: string;
  status: HostStatus;
  /** Calls back now and after every change. */
  readonly watch: (watcher: (status: HostStatus) => void) => void;
}

/** The one chosen in the app, or else the system's. On Windows that is known only once the app is ready. */
export const languageFor = (host?: HostLink): Language => host?.status.language ?? languageOf(app.getLocale());

/** Electron ends the process when the app quits. `onLost` is for any other end. */
export function startHost(dataFolder: string, onLost: (why: string, host: HostLink) => void): Promise<HostLink> {
  const child = utilityProcess.fork(join(PACKAGE_ROOT, 'out', 'main', 'host.js'), [dataFolder], {
    serviceName: 'Holotable host',
  });
  const watchers: Parameters<HostLink['watch']>[0][] = [];
  let link: HostLink | undefined;
  let quitting = false;
  app.on('before-quit', () => (quitting = true));
  const watch: HostLink['watch'] = (watcher) => {
    watchers.push(watcher);
    if (link) watcher(link.status);
  };
  return new Promise((resolve, reject) => {
    child.on('message', (news: HostNews) => {
      if (link && news.kind === 'failed') return onLost(news.detail, link);
      if (news.kind !== 'running')
        return reject(
          new Error(news.kind === 'failed' ? news.detail : FILE_TEXT[languageFor()].folderInUse(dataFolder)),
        );
      link = Object.assign(link ?? { dataFolder, address: news.address, watch }, { status: news.status });
      for (const watcher of watchers) watcher(news.status);
      resolve(link);
    });
    child.on('exit', (code) => {
      if (!link) reject(new Error(`exit ${code}`));
      else if (!quitting) onLost(`exit ${code}`, link);
    });
  });
}
