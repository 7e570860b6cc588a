import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { isIPv4 } from 'node:net';
import { newTable } from '../../shared/protocol/callers';
import { FILE_TEXT } from '../../shared/protocol/text';
import { messageOf } from '../../shared/result';
import type { Host } from '../host/host';
import { openPort } from '../server/port';
import type { RunningServer } from '../server/server';
import { defaultDataFolder } from '../store/data-folder';
import { lockFolder } from '../store/folder-lock';
import { numberOption, parseOptions, UsageError, type Command } from './command';
import { LANGUAGE, text } from './text';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

function openBrowser(address: string): void {
  const [program, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  // Where no browser opens, the printed address serves.
  spawn(program, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

async function admitPhones(host: Host, server: RunningServer, address: string | undefined): Promise<void> {
  if (address !== undefined) host.phones.networks = () => [{ address, name: '' }];
  const hasNetwork = host.handle(newTable(), { name: 'use-phones', on: true }).ok;
  await server.phones.settled();
  const { address: taken, trouble } = host.phones.view;
  if (hasNetwork && trouble === null) return;
  await server.close();
  throw new Error(trouble === null ? text.noNetwork : text.phonesRefused(taken ?? '', trouble));
}

export const serve: Command = async (args) => {
  const { values, positionals } = parseOptions(args, {
    port: { type: 'string' },
    'no-open': { type: 'boolean' },
    phones: { type: 'boolean' },
  });
  const address = values.phones ? positionals.shift() : undefined;
  if (positionals.length > 0) throw new UsageError(text.unexpected(positionals[0]));
  if (address !== undefined && (!isIPv4(address) || address === '0.0.0.0'))
    throw new UsageError(text.badValue('phones', text.ownAddress));
  const port = values.port === undefined ? undefined : Math.trunc(numberOption('port', values.port, 0, 65535));
  const folder = values.data ?? defaultDataFolder();
  if (!(await lockFolder(folder))) throw new Error(FILE_TEXT[LANGUAGE].folderInUse(folder));
  const opened = await openPort(port).catch((error: unknown) => {
    throw port !== undefined && (error as NodeJS.ErrnoException).syscall === 'listen'
      ? new Error(text.portRefused(port))
      : error;
  });
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const announce = (): void => {
    if (!values.json) console.error(text.serving);
    console.log(values.json ? JSON.stringify({ address: opened.address }) : opened.address);
    if (!values['no-open']) openBrowser(opened.address);
  };
  // With phones it may yet fail, and a program takes the address for success.
  if (!values.phones) announce();
  const { host, server } = await import('../server/start')
    .then(({ startHost }) => startHost(folder, opened))
    .catch((error: unknown) => {
      opened.server.close().closeAllConnections();
      throw error;
    });
  if (values.phones) {
    await admitPhones(host, server, address);
    if (!values.json) console.error(text.servingPhones(host.phones.view.address ?? ''));
    announce();
  }
  process.on('uncaughtException', (error) => {
    host.reportFault(error);
    console.error(`${messageOf(error)}\n${FILE_TEXT[LANGUAGE].logIsAt(host.log.path)}`);
  });
  await stopped;
  await server.close();
  return 0;
};
