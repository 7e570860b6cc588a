import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { VIEWER_FILES } from '../../shared/protocol/games';
import { SPECTATOR_PATH } from '../../shared/protocol/routes';
import type { Host } from '../host/host';
import { isSameSecret } from './gate';
import { PRIVATE, refuse } from './pages';

/** OBS adds its custom CSS as an inline style. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src data:; connect-src 'self'; base-uri 'none'";

const page = (path: string): string => `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Holotable</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${path}/style">
<div id="root" data-events="${path}/events"></div>
<script src="${path}/script"></script>
`;

/** Server-sent events go one way only, so there is nothing here that could take a command. */
function broadcast(host: Host, response: ServerResponse): void {
  response.writeHead(200, { ...PRIVATE, 'Content-Type': 'text/event-stream' }).write('retry: 1000\n\n');
  let last = '';
  const send = (): void => {
    // One that does not keep up is sent the latest when it has caught up.
    if (response.writableNeedDrain) return;
    const now = JSON.stringify(host.broadcast);
    if (now !== last) response.write(`data: ${(last = now)}\n\n`);
  };
  response.on('drain', send).on('close', host.watch(send));
}

export const isForSpectator = ({ url = '' }: IncomingMessage): boolean => url.startsWith(`${SPECTATOR_PATH}/`);

/** The key in the path admits to this page alone. */
export async function serveSpectator(
  host: Host,
  pagesFolder: string,
  { method, url = '' }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [, , key, part = ''] = url.split('?')[0].split('/');
  const send = (type: string, content: string | Buffer): void =>
    void response
      .writeHead(200, { ...PRIVATE, 'Content-Type': `${type}; charset=utf-8`, 'Content-Security-Policy': POLICY })
      .end(content);
  if (method !== 'GET' || host.spectatorKey === null || !isSameSecret(key, host.spectatorKey))
    refuse(response, 403, 'Forbidden');
  else if (part === '') send('text/html', page(`${SPECTATOR_PATH}/${key}`));
  else if (part === 'events') broadcast(host, response);
  else if (part === 'script') send('text/javascript', await readFile(join(pagesFolder, VIEWER_FILES.script)));
  else if (part === 'style') send('text/css', await readFile(join(pagesFolder, VIEWER_FILES.style)));
  else refuse(response, 404, 'Not found');
}
