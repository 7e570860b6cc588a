import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export function isSameSecret(offered: string, secret: string): boolean {
  const [a, b] = [Buffer.from(offered), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * Keeps out other programs and other web sites. The Host check stops DNS rebinding, the Origin check stops pages that
 * merely know the port, and the token stops the computer's other users.
 */
export class Gate {
  private readonly token = randomBytes(24).toString('base64url');
  private readonly hosts: readonly string[];
  /** Cookies ignore ports, so two hosts at once need different names. */
  private readonly cookieName: string;

  constructor(port: number) {
    this.hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
    this.cookieName = `holotable-${port}`;
  }

  /** The one address that opens the app. */
  get address(): string {
    return `http://${this.hosts[0]}/?token=${this.token}`;
  }

  /** Carries the token for the page's own requests, where its scripts cannot read it. */
  get cookie(): string {
    return `${this.cookieName}=${this.token}; Path=/; HttpOnly; SameSite=Strict`;
  }

  /** Whether it comes from this computer, and from no other site. */
  isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
    return this.hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
  }

  admits(request: IncomingMessage): boolean {
    const { headers, url = '' } = request;
    const cookies = new URLSearchParams((headers.cookie ?? '').replaceAll(/;\s*/g, '&'));
    const query = new URLSearchParams(url.split('?').at(1));
    const offered = [query.get('token'), cookies.get(this.cookieName)];
    return this.isLocal(request) && offered.some((each) => isSameSecret(each ?? '', this.token));
  }
}
