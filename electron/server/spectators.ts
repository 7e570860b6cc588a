import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { WebSocket } from 'ws';
import { PICTURE_BYTES } from '../../shared/protocol/games';
import type { Host } from '../host/host';
import { pathOf } from './gate';
import { PRIVATE, refuse, type Serve } from './pages';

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

/** One that has more than this waiting is sent no further picture. */
const MOST_WAITING_BYTES = 200_000;

/**
 * Nothing that comes in is read, so no spectator can give a command. It is a socket because a browser has only six
 * plain connections to one host, and OBS shares them among all its sources.
 */
export function broadcastTo(host: Host, socket: WebSocket, withPictures: boolean): void {
  let [last, isSending, isBehind] = ['', false, false];
  const send = (): void => {
    // One that does not keep up is sent the latest when it has caught up.
    isBehind = isSending;
    const now = isSending ? last : JSON.stringify(host.broadcast);
    if (now === last) return;
    [last, isSending] = [now, true];
    socket.send(now, () => {
      isSending = false;
      if (isBehind) send();
    });
  };
  socket.on('error', () => undefined).on('close', host.watch(send));
  const show = (jpeg: Buffer): void => {
    if (socket.bufferedAmount < MOST_WAITING_BYTES) socket.send(jpeg);
  };
  if (withPictures) socket.on('close', host.matStream.watch(show));
}

export const receivingMatPicture =
  (host: Host): Serve =>
  async (request, response) => {
    if (!(Number(request.headers['content-length']) <= PICTURE_BYTES.each)) return refuse(response, 413, 'Too large');
    host.matStream.put(await buffer(request));
    response.writeHead(204).end();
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
