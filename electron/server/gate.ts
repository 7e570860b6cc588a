import type { IncomingMessage } from 'node:http';
import { PAGE_PARAMETER, pagePassOf, TOKEN_PARAMETER } from '../../shared/protocol/routes';
import type { Host } from '../host/host';
import { isSameSecret } from '../host/secrets';
import type { Port } from './port';

/** `page` is the table, or its page when that is loaded again. `local` is anybody on this computer. */
export type Access = 'table' | 'page' | 'spectator' | 'local';

export const queryOf = ({ url = '' }: IncomingMessage): URLSearchParams => new URLSearchParams(url.split('?').at(1));
export const pathOf = ({ url = '' }: IncomingMessage): string => url.split('?')[0];

/**
 * Keeps out other programs and other web sites. The Host check stops DNS rebinding, the Origin check stops pages that
 * merely know the port, and the token stops the computer's other users. It is in no cookie, since a browser sends
 * those to every port of an address.
 */
export class Gate {
  private readonly names: readonly string[];

  constructor(
    private readonly host: Host,
    private readonly port: Port,
  ) {
    this.names = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port.number}`).host);
  }

  admits(access: Access, request: IncomingMessage): boolean {
    const [{ spectatorKey }, { token }] = [this.host, this.port];
    if (!this.isLocal(request)) return false;
    switch (access) {
      case 'table':
        return isSameSecret(queryOf(request).get(TOKEN_PARAMETER) ?? '', token);
      case 'page':
        return (
          this.admits('table', request) || isSameSecret(queryOf(request).get(PAGE_PARAMETER) ?? '', pagePassOf(token))
        );
      case 'spectator':
        return spectatorKey !== null && isSameSecret(pathOf(request).split('/')[2], spectatorKey);
      case 'local':
        return true;
    }
  }

  /** Whether it comes from this computer, and from no other site. */
  private isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
    return this.names.includes(host) && (origin === undefined || origin === `http://${host}`);
  }
}
