import { zipSync } from 'fflate/browser';
import { PACKS_PATH } from '../../../shared/protocol/routes';
import { failure, messageOf, type Result } from '../../../shared/result';
import { MOST_PACK_BYTES, type PackProblem } from '../../../shared/xwing/cards/pack';
import { hostUrl } from '../../host/token';

type Installed = Result<string, PackProblem>;

const TOO_LARGE = failure({ code: 'tooLarge', detail: '' });

const failed = (error: unknown): Installed => failure({ code: 'badFile', detail: messageOf(error) });

export async function installZip(zip: Blob): Promise<Installed> {
  if (zip.size > MOST_PACK_BYTES) return TOO_LARGE;
  return fetch(hostUrl(PACKS_PATH), { method: 'POST', body: zip })
    .then((response) => response.json() as Promise<Installed>)
    .catch(failed);
}

/** The host takes zips only, so the folder's JSON files are put into one. */
export async function installFolder(files: readonly File[]): Promise<Installed> {
  const wanted = files.filter(
    ({ name, webkitRelativePath }) => name.endsWith('.json') && !webkitRelativePath.includes('/node_modules/'),
  );
  if (wanted.reduce((total, { size }) => total + size, 0) > MOST_PACK_BYTES) return TOO_LARGE;
  return Promise.all(
    wanted.map(async (file) => [file.webkitRelativePath, new Uint8Array(await file.arrayBuffer())] as const),
  ).then((entries) => installZip(new Blob([zipSync(Object.fromEntries(entries), { level: 0 })])), failed);
}
