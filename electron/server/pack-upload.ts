import type { IncomingMessage, ServerResponse } from 'node:http';
import { failure, messageOf } from '../../shared/result';
import { MOST_PACK_BYTES } from '../../shared/xwing/cards/pack';
import { readAtMost, type Library } from '../host/library';

/** Installs the zip that is the request's body, and answers with the pack's id or the problem. */
export async function receivePack(library: Library, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const tooLarge = Number(request.headers['content-length']) > MOST_PACK_BYTES;
  const outcome = await (tooLarge ? Promise.resolve(null) : readAtMost(request))
    .then((zip) => library.installZip(zip))
    .catch((error: unknown) => failure({ code: 'badFile', detail: messageOf(error) }));
  response.writeHead(200, { 'Content-Type': 'application/json', Connection: 'close' }).end(JSON.stringify(outcome));
}
