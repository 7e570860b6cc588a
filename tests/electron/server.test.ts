import { on, once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { Host } from '../../electron/host/host';
import { openPort } from '../../electron/server/port';
import { startServer } from '../../electron/server/server';
import { isGranted, isOwnUrl } from '../../electron/shell/policy';
import { pagePassOf } from '../../shared/protocol/routes';
import { temporaryFolder } from '../support/cli';

const folder = temporaryFolder(afterAll);
const pages = join(folder, 'pages');
let server, port, token;

beforeAll(async () => {
  mkdirSync(join(pages, 'assets'), { recursive: true });
  for (const file of ['index.html', 'assets/vision.worker-1.js', '../secret.json'])
    writeFileSync(join(pages, file), file);
  server = startServer(new Host(join(folder, 'data')), pages, await openPort(0));
  ({ port, search: token } = new URL(server.address));
  return () => server.close();
});

async function request(path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: (await response.toArray()).join('') };
}

function connect(query = token, headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket${query}`, { headers });
  const messages = on(socket, 'message');
  return { socket, next: async () => JSON.parse((await messages.next()).value[0]) };
}

test('the printed address opens the page under a strict policy, and sets no cookie for other ports to get', async () => {
  expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{32}$/);
  const { status, headers, body } = await request(`/${token}`);
  expect([status, body, headers['set-cookie']]).toEqual([200, 'index.html', undefined]);
  expect(headers['content-security-policy']).toMatch(/^default-src 'self'/);
  expect(headers['content-security-policy']).not.toContain('unsafe');
  const worker = await request('/assets/vision.worker-1.js');
  expect(worker.headers['content-security-policy']).toBe("default-src 'self'; script-src 'self' 'unsafe-eval'");
});

test('what stays in the address bar loads the page again, and opens no data', async () => {
  const pass = `?page=${pagePassOf(token.slice('?token='.length))}`;
  const paths = ['/', '/backup', '/games', '/pictures', '/assets/../backup'];
  const statuses = await Promise.all(paths.map(async (path) => (await request(path + pass)).status));
  expect(statuses).toEqual([200, 403, 403, 403, 404]);
  await expect(connect(pass).next()).rejects.toThrow('403');
});

test.each([
  ['no token', () => ['', {}]],
  ['a wrong token', () => [`?token=${'x'.repeat(32)}`, {}]],
  ['a foreign Host', () => [token, { host: `foreign.example:${port}` }]],
  ['a foreign Origin', () => [token, { origin: 'https://foreign.example' }]],
  ['the Origin of another port', () => [token, { origin: 'http://127.0.0.1:1' }]],
  ['an opaque Origin', () => [token, { origin: 'null' }]],
])('%s gets neither page nor socket', async (_, attempt) => {
  const [query, headers] = attempt();
  const page = await request(`/${query}`, headers);
  expect([page.status, page.headers['set-cookie']]).toEqual([403, undefined]);
  await expect(connect(query, headers).next()).rejects.toThrow('403');
});

test.each(['/../secret.json', '/%2e%2e/secret.json', '/assets/..%5c..%5csecret.json', '/assets', '/%'])(
  '%s is not served',
  async (path) => {
    expect((await request(path + token)).status).toBe(404);
  },
);

test('every page is shown a change, before its sender gets the answer', async () => {
  const [first, second] = [connect(), connect()];
  await Promise.all([first.next(), second.next()]);
  first.socket.send(JSON.stringify({ id: 7, call: { name: 'change-settings', settings: { language: 'de' } } }));
  const shown = { kind: 'view', view: { settings: { language: 'de' } } };
  expect([await first.next(), await first.next()]).toMatchObject([
    shown,
    { kind: 'answer', id: 7, answer: { ok: true } },
  ]);
  expect(await second.next()).toMatchObject(shown);
});

test('malformed and oversized messages are refused, and the host lives on', async () => {
  const { socket, next } = connect();
  await next();
  for (const [message, id] of [
    ['{', null],
    ['{"id":3,"call":{"name":"change-table","command":{"kind":"add-ship"}}}', 3],
  ]) {
    socket.send(message);
    expect(await next()).toMatchObject({ id, answer: { ok: false, problem: { code: 'malformed' } } });
  }
  socket.send('x'.repeat(2 << 20));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  expect((await connect().next()).kind).toBe('view');
});

test('a second launch gets a port and a token of its own', async () => {
  const launch = async () => startServer(new Host(join(folder, 'data')), pages, await openPort());
  const servers = [await launch(), await launch()];
  onTestFinished(() => Promise.all(servers.map((each) => each.close())));
  const [first, second] = servers.map(({ address }) => new URL(address));
  expect(second.port).not.toBe(first.port);
  expect(second.search).not.toBe(first.search);
});

test('the window grants its own page the camera, and nothing else to anyone', () => {
  const address = 'http://127.0.0.1:41977/?token=x';
  const asks = (changes) =>
    isGranted({ permission: 'media', url: 'http://127.0.0.1:41977/', mediaTypes: ['video'], ...changes }, address);
  expect([asks({}), asks({ mediaTypes: ['unknown'] }), asks({ url: 'http://127.0.0.1:41977' })]).toEqual([
    true,
    true,
    true,
  ]);
  const refused = [
    { mediaTypes: ['video', 'audio'] },
    { permission: 'geolocation' },
    { url: 'http://127.0.0.1:41978/' },
    { url: 'null' },
    { url: undefined },
  ];
  expect(refused.filter(asks)).toEqual([]);
  expect(
    ['ws://127.0.0.1:41977/socket', 'https://foreign.example/', 'file:///'].map((url) => isOwnUrl(url, address)),
  ).toEqual([true, false, false]);
});
