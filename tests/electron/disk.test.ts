import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { serve, temporaryFolder } from '../support/cli';
import { journalOf, playedGame } from '../support/saved-games';
import { connect } from '../support/socket';
import { MADE_UP_PACK, zipOf } from '../support/squads';

const JOURNAL = journalOf(playedGame(5));

async function start(options, folder = temporaryFolder(onTestFinished)) {
  const host = await serve(folder, options);
  onTestFinished(() => host.stop());
  const url = (pathname) => Object.assign(new URL(host.address), { pathname });
  return {
    ...host,
    folder,
    url,
    post: async (path, body) => (await fetch(url(path), { method: 'POST', body })).json(),
  };
}

const withDisk = (kind) =>
  start({
    env: {
      HOLOTABLE_DISK: kind,
      NODE_OPTIONS: `--import ${new URL('../support/preload-stubborn-disk.js', import.meta.url).href}`,
    },
  });

test('a file that a virus scanner holds for a moment is saved and deleted all the same', async () => {
  const { address, post } = await withDisk('scanned');
  const { call } = await connect(address);
  const { id } = (await post('/games', JOURNAL)).value;
  for (const each of [
    { name: 'change-settings', settings: { language: 'de' } },
    { name: 'delete-game', id, deleted: true },
  ])
    expect(await call(each)).toEqual({ ok: true, value: null });
});

test('an import is done even if its clean-up fails', async () => {
  expect(await (await withDisk('held')).post('/games', JOURNAL)).toMatchObject({ ok: true });
});

test.skipIf(process.platform === 'win32')('a full disk is named as that, and not as a bad file', async () => {
  const { post } = await start({ through: ['sh', '-c', 'ulimit -f 2; exec "$@"', 'sh'] });
  expect((await post('/packs', zipOf(MADE_UP_PACK))).problem.code).toBe('notSaved');
  expect((await post('/backup', Buffer.alloc(20_000_000))).problem).toBe('notSaved');
});

test.each(['its sender', 'the host'])('an upload leaves nothing behind when %s is killed', async (victim) => {
  const temporary = temporaryFolder(onTestFinished);
  const host = await start({ env: { TMPDIR: temporary, TEMP: temporary } });
  const files = () => [...readdirSync(host.folder), ...readdirSync(temporary)];
  const upload = request(host.url('/backup'), { method: 'POST', headers: { 'Content-Length': 1000 } });
  upload.on('error', () => undefined).write('PK');
  await expect.poll(files).toHaveLength(1);
  if (victim === 'its sender') upload.destroy();
  else await host.stop('SIGKILL').then(() => start({}, host.folder));
  await expect.poll(files).toEqual([]);
});
