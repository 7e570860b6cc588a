import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { FILE_TEXT } from '../../shared/protocol/text';
import { messageOf } from '../../shared/result';
import { Host } from '../host/host';
import { PAGES_FOLDER } from '../package-root';
import { startServer } from '../server/server';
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

export const serve: Command = async (args) => {
  const { values, positionals } = parseOptions(args, { port: { type: 'string' }, 'no-open': { type: 'boolean' } });
  if (positionals.length > 0) throw new UsageError(text.unexpected(positionals[0]));
  const port = values.port === undefined ? undefined : Math.trunc(numberOption('port', values.port, 0, 65535));
  const folder = values.data ?? defaultDataFolder();
  if (!(await lockFolder(folder))) throw new Error(FILE_TEXT[LANGUAGE].folderInUse(folder));
  const host = new Host(folder);
  const server = await startServer(host, PAGES_FOLDER, port).catch((error: unknown) => {
    throw port !== undefined && (error as NodeJS.ErrnoException).syscall === 'listen'
      ? new Error(text.portRefused(port))
      : error;
  });
  process.on('uncaughtException', (error) => {
    host.reportFault(error);
    console.error(`${messageOf(error)}\n${FILE_TEXT[LANGUAGE].logIsAt(host.log.path)}`);
  });
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  if (!values.json) console.error(text.serving);
  console.log(values.json ? JSON.stringify({ address: server.address }) : server.address);
  if (!values['no-open']) openBrowser(server.address);
  await stopped;
  await server.close();
  return 0;
};
