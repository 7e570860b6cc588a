import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { cached } from '../../shared/cached';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.bin': 'application/octet-stream',
  '.wasm': 'application/wasm',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

const PAGE_POLICY = [
  "default-src 'self'",
  "media-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A worker obeys its own script's policy, so the page need not allow what these do. */
const WORKER_POLICIES = new Map([
  // OpenCV.js builds functions from strings.
  ['vision', "default-src 'self'; script-src 'self' 'unsafe-eval'"],
  ['codes', "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"],
]);

/** For every answer that has content. */
export const PRIVATE = {
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cross-Origin-Resource-Policy': 'same-origin',
};

export type Serve = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

export function refuse(response: ServerResponse, status: number, text: string): void {
  response
    .writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'X-Content-Type-Options': 'nosniff' })
    .end(text);
}

interface PageOptions {
  /** The files that paths without an extension stand for. */
  readonly names: Partial<Record<string, string>>;
  /** For the network. Each is compressed once, and kept. */
  readonly compressed?: boolean;
}

/** Serves built pages. Requests are looked up in a list of their files, so no path can lead out of the folder. */
export function sendingPages(folder: string, { names: pages, compressed = false }: PageOptions): Serve {
  const packed = new Map<string, Promise<Buffer>>();
  const read = (file: string, packs: boolean): Promise<Buffer> => {
    if (!packs) return readFile(file);
    const content = packed.get(file) ?? readFile(file).then((plain) => promisify(gzip)(plain, { level: 9 }));
    packed.set(file, content);
    return content;
  };
  // The hundreds of card pictures are not listed before one is wanted.
  const tops = readdirSync(folder, { withFileTypes: true });
  const listed = new Map<string, Map<string, string>>();
  const filesBeside = (path: string): Map<string, string> | undefined => {
    const top = tops.find(({ name }) => name === path.split('/')[1]);
    return (
      top &&
      cached(listed, top.name, () => {
        const below = top.isDirectory()
          ? readdirSync(join(folder, top.name), { recursive: true, encoding: 'utf8' })
          : [''];
        const names = below.map((name) => join(top.name, name));
        return new Map(names.map((name) => [encodeURI(`/${name.replaceAll(sep, '/')}`), join(folder, name)]));
      })
    );
  };
  return async ({ url = '', headers }, response) => {
    const [path] = url.split('?');
    const named = pages[path] ?? path;
    const file = filesBeside(named)?.get(named);
    const packs = compressed && /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const type = TYPES[extname(file ?? '')];
    const content = file && type ? await read(file, packs).catch(() => null) : null;
    if (!content) {
      refuse(response, 404, 'Not found');
      return;
    }
    response.writeHead(200, {
      'Content-Type': type,
      'Content-Security-Policy': WORKER_POLICIES.get(/^\/assets\/(\w+)\.worker-/.exec(path)?.[1] ?? '') ?? PAGE_POLICY,
      ...PRIVATE,
      ...(packs && { 'Content-Encoding': 'gzip' }),
      // Everything under assets/ has its content's hash in its name, and a card's picture does not change.
      'Cache-Control': /^\/(assets|cards)\//.test(path) ? 'private, max-age=31536000, immutable' : 'no-store',
    });
    response.end(content);
  };
}
