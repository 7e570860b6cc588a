import { SPECTATOR_PATH } from '../../shared/protocol/routes';

/** Whether a URL belongs to the app's own server. Origins arrive with and without a slash, so they are parsed. */
export function isOwnUrl(url: string | undefined, address: string): boolean {
  const unwrapped = (url ?? '').replace(/^blob:/, '');
  if (!URL.canParse(unwrapped)) return false;
  const { protocol, host } = new URL(unwrapped);
  return (protocol === 'http:' || protocol === 'ws:') && host === new URL(address).host;
}

/** The only page that may open in a window of its own. */
export const isSpectatorUrl = (url: string, address: string): boolean =>
  isOwnUrl(url, address) && new URL(url).pathname.startsWith(`${SPECTATOR_PATH}/`);

export interface PermissionQuestion {
  readonly permission: string;
  readonly url: string | undefined;
  /** A mere check may say `unknown`, or nothing. */
  readonly mediaTypes: readonly (string | undefined)[];
}

/** The camera and copying a squad, for our own page; never the microphone, and nothing else. */
export const isGranted = ({ permission, url, mediaTypes }: PermissionQuestion, address: string): boolean =>
  ['media', 'clipboard-sanitized-write'].includes(permission) &&
  isOwnUrl(url, address) &&
  !mediaTypes.includes('audio');
