import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { SOCKET_PATH, SPECTATOR_PATH } from '../../shared/protocol/routes';
import type { Host } from '../host/host';
import { Gate, pathOf, queryOf } from './gate';
import { listenForPhones, type PhoneListener } from './phones/listener';
import type { Port } from './port';
import { router } from './routes';
import { converse } from './socket';
import { broadcastTo } from './spectators';

/** Room for the largest squad that is imported. */
const LARGEST_MESSAGE_BYTES = 1 << 20;
const SPECTATOR_SOCKET = new RegExp(`^${SPECTATOR_PATH}/[^/]*/events$`);

export interface RunningServer {
  /** With the token. */
  readonly address: string;
  readonly phones: PhoneListener;
  close(): Promise<void>;
}

export function startServer(host: Host, pagesFolder: string, port: Port): RunningServer {
  const [{ server, address }, gate] = [port, new Gate(host, port)];
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });

  port.answerWith({
    request: router(host, pagesFolder, gate),
    upgrade(request, connection, head) {
      if (gate.admits('table', request) && pathOf(request) === SOCKET_PATH) {
        sockets.handleUpgrade(request, connection, head, (socket) => converse(host, socket));
      } else if (SPECTATOR_SOCKET.test(pathOf(request)) && gate.admits('spectator', request)) {
        const withPictures = queryOf(request).has('pictures');
        sockets.handleUpgrade(request, connection, head, (socket) => broadcastTo(host, socket, withPictures));
      } else {
        connection.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      }
    },
  });

  const phones = listenForPhones(host, pagesFolder);
  return {
    address,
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
