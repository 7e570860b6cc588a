import type { FileProblem } from '../../shared/protocol/games';
import { failure, type Result } from '../../shared/result';
import { hostUrl } from './token';

/** Hands the host a file that is too large for the socket. */
export const post = <Value>(path: string, body: Blob): Promise<Result<Value, FileProblem>> =>
  fetch(hostUrl(path), { method: 'POST', body })
    .then((response) => response.json() as Promise<Result<Value, FileProblem>>)
    .catch(() => failure('disconnected'));
