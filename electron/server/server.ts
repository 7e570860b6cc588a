import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { SOCKET_PATH } from '../../shared/protocol/routes';
import type { Host } from '../host/host';
import { serveFiles } from './file-routes';
import { Gate } from './gate';
import { refuse, servePages } from './pages';
import { converse } from './socket';
import { isForSpectator, serveSpectator } from './spectators';

/** A browser keeps camera permissions and set-ups per origin, so the port should be the same at every launch. */
const USUAL_PORT = 41977;
const SPARE_PORTS = 9;
/** Room for the largest squad that is imported. */
const LARGEST_MESSAGE_BYTES = 1 << 20;

/** Whoever reads this has not been admitted, so their language is unknown. */
const NOT_ADMITTED = `Open Holotable with the address that it printed when it started. The address changes at every launch.
Öffne Holotable mit der Adresse, die es beim Start ausgegeben hat. Sie ändert sich bei jedem Start.
`;

export interface RunningServer {
  /** With the token. */
  readonly address: string;
  close(): Promise<void>;
}

async function listen(server: Server, [port, ...spares]: readonly number[]): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (spares.length === 0) throw error;
    return listen(server, spares);
  }
}

/** Serves the app on loopback. Without a `port` it takes the usual one, or the next that is free. */
export async function startServer(host: Host, pagesFolder: string, port?: number): Promise<RunningServer> {
  const serve = servePages(pagesFolder);
  const server = createServer();
  const usualPorts = Array.from({ length: 1 + SPARE_PORTS }, (_, spare) => USUAL_PORT + spare);
  const gate = new Gate(await listen(server, port === undefined ? [...usualPorts, 0] : [port]));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });

  server.on('request', (request, response) => {
    if (gate.isLocal(request) && isForSpectator(request))
      serveSpectator(host, pagesFolder, request, response).catch(() => response.destroy());
    else if (gate.admits(request)) void (serveFiles(host, request, response) ?? serve(request, response));
    else if (gate.admitsToPage(request)) void serve(request, response);
    else refuse(response, 403, NOT_ADMITTED);
  });
  server.on('upgrade', (request, connection, head) => {
    connection.on('error', () => connection.destroy());
    if (gate.admits(request) && request.url?.split('?')[0] === SOCKET_PATH) {
      sockets.handleUpgrade(request, connection, head, (socket) => converse(host, socket));
    } else {
      connection.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  return {
    address: gate.address,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
