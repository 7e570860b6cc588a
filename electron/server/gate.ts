import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { PAGE_PARAMETER, pagePassOf, TOKEN_PARAMETER } from '../../shared/protocol/routes';

export function isSameSecret(offered: string, secret: string): boolean {
  const [a, b] = [Buffer.from(offered), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * Keeps out other programs and other web sites. The Host check stops DNS rebinding, the Origin check stops pages that
 * merely know the port, and the token stops the computer's other users. It is in no cookie, since a browser sends
 * those to every port of an address.
 */
export class Gate {
  private readonly token = randomBytes(24).toString('base64url');
  private readonly hosts: readonly string[];

  constructor(port: number) {
    this.hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  }

  /** The one address that opens the app. */
  get address(): string {
    return `http://${this.hosts[0]}/?${TOKEN_PARAMETER}=${this.token}`;
  }

  /** Whether it comes from this computer, and from no other site. */
  isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
    return this.hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
  }

  admits(request: IncomingMessage): boolean {
    return this.offers(request, TOKEN_PARAMETER, this.token);
  }

  /** The app's own code is no secret. Only an address of an earlier launch is turned away, so that it can be told why. */
  admitsToPage(request: IncomingMessage): boolean {
    if (/^\/(assets|cards|viewer)\//.test(request.url ?? '')) return this.isLocal(request);
    return this.admits(request) || this.offers(request, PAGE_PARAMETER, pagePassOf(this.token));
  }

  private offers(request: IncomingMessage, parameter: string, secret: string): boolean {
    const query = new URLSearchParams(request.url?.split('?').at(1));
    return this.isLocal(request) && isSameSecret(query.get(parameter) ?? '', secret);
  }
}
