import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Host } from '../host/host';
import { pathOf } from './gate';
import { PRIVATE, type Serve } from './pages';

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
export const broadcasting =
  (host: Host): Serve =>
  (_, response) => {
    response.writeHead(200, { ...PRIVATE, 'Content-Type': 'text/event-stream' }).write('retry: 1000\n\n');
    let last = '';
    const send = (): void => {
      // One that does not keep up is sent the latest when it has caught up.
      if (response.writableNeedDrain) return;
      const now = JSON.stringify(host.broadcast);
      if (now !== last) response.write(`data: ${(last = now)}\n\n`);
    };
    response.on('drain', send).on('close', host.watch(send));
  };

const sendText = (response: ServerResponse, type: string, content: string | Buffer): void =>
  void response
    .writeHead(200, { ...PRIVATE, 'Content-Type': `${type}; charset=utf-8`, 'Content-Security-Policy': POLICY })
    .end(content);

export const sendSpectatorPage: Serve = (request, response) =>
  sendText(response, 'text/html', page(pathOf(request).replace(/\/$/, '')));

export const sendingViewerFile =
  (pagesFolder: string, file: string, type: string): Serve =>
  async (_, response) =>
    sendText(response, type, await readFile(join(pagesFolder, file)));
