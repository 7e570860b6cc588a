import { randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { PICTURE_NAME } from '../../shared/journal/journal';
import { gameIdSchema, MOST_GAME_BYTES, type FileProblem } from '../../shared/protocol/games';
import { MOST_REPORT_BYTES } from '../../shared/protocol/reports';
import { BACKUP_PATH, GAMES_PATH, PACKS_PATH, PICTURES_PATH, REPORTS_PATH } from '../../shared/protocol/routes';
import { failure, type Result } from '../../shared/result';
import type { Host } from '../host/host';
import { backUp } from '../store/backup';
import { discard, draftOf } from '../store/disk';
import { storeReport } from '../store/report-files';
import { packGame } from '../store/shared-game';
import { receivePack } from './pack-upload';
import { PRIVATE, refuse } from './pages';

type Taker = (path: string) => Promise<Result<unknown, FileProblem>>;

/** A zip is read from its end, so the body goes to a file first. */
async function take(folder: string, request: IncomingMessage, mostBytes: number, taker: Taker): ReturnType<Taker> {
  // Node reads no more of a body than its stated length.
  if (!(Number(request.headers['content-length']) <= mostBytes)) return failure('tooLarge');
  const upload = draftOf(join(folder, randomUUID()));
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(upload, request.iterator({ destroyOnReturn: false }));
    return await taker(upload);
  } catch {
    // A browser hears the answer only once it has sent everything.
    await finished(request.resume());
    return failure('notSaved');
  } finally {
    discard(upload);
  }
}

/** The page's link gives the name. A failure breaks the download off, so that half a file is not taken for a whole one. */
const download = (response: ServerResponse, zip: Readable): Promise<void> =>
  pipeline(zip, response.writeHead(200, { ...PRIVATE, 'Content-Type': 'application/octet-stream' }));

async function sendGame(host: Host, query: URLSearchParams, response: ServerResponse): Promise<void> {
  const known = gameIdSchema.safeParse(query.get('id')).data;
  const zip = known === undefined ? undefined : packGame(host.gameFiles, known, query.has('secrets'));
  if (zip?.ok) await download(response, zip.value);
  else refuse(response, 404, 'Not found');
}

/** A picture that is lost is no fault of the page's, so it is answered with nothing. */
async function sendPicture(host: Host, name: string, response: ServerResponse): Promise<void> {
  const picture = PICTURE_NAME.test(name) && (await readFile(host.gameFiles.picturePath(name)).catch(() => null));
  if (!picture) response.writeHead(204).end();
  else response.writeHead(200, { ...PRIVATE, 'Content-Type': 'image/jpeg' }).end(picture);
}

/** Moves files in and out. Undefined for a request that is about something else. */
export function serveFiles(host: Host, request: IncomingMessage, response: ServerResponse): Promise<void> | undefined {
  const [path, search] = (request.url ?? '').split('?');
  const query = new URLSearchParams(search);
  const receive = async (mostBytes: number, taker: Taker): Promise<void> => {
    const outcome = await take(host.dataFolder, request, mostBytes, taker);
    response.writeHead(200, { 'Content-Type': 'application/json', Connection: 'close' }).end(JSON.stringify(outcome));
  };
  const routes: Partial<Record<string, () => Promise<void>>> = {
    [`POST ${PACKS_PATH}`]: () => receivePack(host.library, request, response),
    [`POST ${GAMES_PATH}`]: () => receive(MOST_GAME_BYTES, (file) => host.importGame(file)),
    [`POST ${BACKUP_PATH}`]: () => receive(Infinity, (file) => host.restore(file)),
    [`POST ${REPORTS_PATH}`]: () =>
      receive(MOST_REPORT_BYTES, (file) => Promise.resolve(storeReport(host.dataFolder, file))),
    [`GET ${GAMES_PATH}`]: () => sendGame(host, query, response),
    [`GET ${BACKUP_PATH}`]: async () => download(response, backUp(host.dataFolder)),
    [`GET ${PICTURES_PATH}`]: () => sendPicture(host, query.get('name') ?? '', response),
  };
  return routes[`${request.method ?? ''} ${path}`]?.().catch(() => void response.destroy());
}
