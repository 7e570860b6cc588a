import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { SOCKET_PATH, SPECTATOR_PATH } from '../../shared/protocol/routes';
import type { Host } from '../host/host';
import { Gate, pathOf, queryOf } from './gate';
import { listen } from './listen';
import { listenForPhones, type PhoneListener } from './phones/listener';
import { router } from './routes';
import { converse } from './socket';
import { broadcastTo } from './spectators';

/** A browser keeps camera permissions and set-ups per origin, so the port should be the same at every launch. */
const USUAL_PORT = 41977;
const SPARE_PORTS = 9;
/** Room for the largest squad that is imported. */
const LARGEST_MESSAGE_BYTES = 1 << 20;
const SPECTATOR_SOCKET = new RegExp(`^${SPECTATOR_PATH}/[^/]*/events$`);

export interface RunningServer {
  /** With the token. */
  readonly address: string;
  readonly phones: PhoneListener;
  close(): Promise<void>;
}

/** Serves the app on loopback. Without a `port` it takes the usual one, or the next that is free. */
export async function startServer(host: Host, pagesFolder: string, port?: number): Promise<RunningServer> {
  const server = createServer();
  const usualPorts = Array.from({ length: 1 + SPARE_PORTS }, (_, spare) => USUAL_PORT + spare);
  const gate = new Gate(host, await listen(server, '127.0.0.1', port === undefined ? [...usualPorts, 0] : [port]));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });

  server.on('request', router(host, pagesFolder, gate));
  server.on('upgrade', (request, connection, head) => {
    connection.on('error', () => connection.destroy());
    if (gate.admits('table', request) && pathOf(request) === SOCKET_PATH) {
      sockets.handleUpgrade(request, connection, head, (socket) => converse(host, socket));
    } else if (SPECTATOR_SOCKET.test(pathOf(request)) && gate.admits('spectator', request)) {
      const withPictures = queryOf(request).has('pictures');
      sockets.handleUpgrade(request, connection, head, (socket) => broadcastTo(host, socket, withPictures));
    } else {
      connection.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  const phones = listenForPhones(host, pagesFolder);
  return {
    address: gate.address,
    phones,
    async close() {
      await phones.close();
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
