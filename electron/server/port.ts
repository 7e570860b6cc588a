import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { TOKEN_PARAMETER } from '../../shared/protocol/routes';
import { newSecret } from '../host/secrets';
import { listen } from './listen';

/** A browser keeps camera permissions and set-ups per origin, so the port should be the same at every launch. */
const USUAL_PORT = 41977;
const SPARE_PORTS = 9;

interface Listeners {
  readonly request: RequestListener;
  readonly upgrade: (request: IncomingMessage, connection: Duplex, head: Buffer) => void;
}

/** It is opened before the rules are loaded, so that a browser can be starting meanwhile. */
export interface Port {
  readonly number: number;
  /** Admits the laptop's own pages, until the launch ends. */
  readonly token: string;
  /** The one address that opens the app. */
  readonly address: string;
  readonly server: Server;
  /** Requests and sockets that have come early wait for this. */
  readonly answerWith: (listeners: Listeners) => void;
}

/** On loopback. Without a number it takes the usual port, or the next that is free. */
export async function openPort(wanted?: number): Promise<Port> {
  const [server, token] = [createServer(), newSecret()];
  let answerWith: Port['answerWith'] = () => undefined;
  const ready = new Promise<Listeners>((resolve) => (answerWith = resolve));
  server.on('request', (request, response) => void ready.then((listeners) => listeners.request(request, response)));
  server.on('upgrade', (request, connection, head) => {
    connection.on('error', () => connection.destroy());
    void ready.then(({ upgrade }) => upgrade(request, connection, head));
  });
  const usual = Array.from({ length: 1 + SPARE_PORTS }, (_, spare) => USUAL_PORT + spare);
  const number = await listen(server, '127.0.0.1', wanted === undefined ? [...usual, 0] : [wanted]);
  return { number, token, server, answerWith, address: `http://127.0.0.1:${number}/?${TOKEN_PARAMETER}=${token}` };
}
