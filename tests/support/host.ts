import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { openPort } from '../../electron/server/port';
import { startHost } from '../../electron/server/start';
import { newTable } from '../../shared/protocol/callers';
import { stepsOf } from '../../shared/xwing/replay/steps';
import { temporaryFolder } from './cli';

/** A host and its server in this process, until the test ends. */
export async function launch(folder = temporaryFolder(onTestFinished)) {
  const { host, server } = startHost(folder, await openPort(0));
  onTestFinished(() => server.close());
  const { origin, searchParams } = new URL(server.address);
  const url = (path) => `${origin}${path}${path.includes('?') ? '&' : '?'}${searchParams}`;
  const call = (...calls) =>
    calls
      .map((each) => {
        const answer = host.handle(newTable(), each);
        expect(answer.problem).toBeUndefined();
        return answer.value;
      })
      .at(-1);
  const list = () => {
    for (;;) {
      const { games, cardGames, pending } = call({ name: 'list-games' });
      if (pending === 0)
        return Object.fromEntries(
          [...games, ...cardGames].map(({ id, summary }) => [id, summary.problem ?? summary.value ?? summary]),
        );
    }
  };
  return {
    ...{ folder, host, server, origin, url, call, list },
    address: server.address,
    steps: (id) => stepsOf(call({ name: 'read-game', id }).value.recording),
    get: async (path) => Buffer.from(await (await fetch(url(path))).arrayBuffer()),
    post: async (path, body) => (await fetch(url(path), { method: 'POST', body })).json(),
  };
}

/** Gives a function that waits for a word on the spectator's stream, and gives all that was heard. */
export async function listen(url) {
  const socket = new WebSocket(`${url}/events`);
  let heard = '';
  socket.on('message', (data) => (heard += data));
  await once(socket, 'open');
  return async (word) => {
    while (!heard.includes(word)) await once(socket, 'message');
    return heard;
  };
}
