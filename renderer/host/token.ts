import { PAGE_PARAMETER, pagePassOf, TOKEN_PARAMETER } from '../../shared/protocol/routes';

const KEY = 'holotable-token';

let token = '';

/** Moves the token out of the address bar, where a screenshot would show it. Unlike a cookie, storage belongs to one port. */
export function takeToken(): void {
  token = new URLSearchParams(location.search).get(TOKEN_PARAMETER) ?? localStorage.getItem(KEY) ?? '';
  localStorage.setItem(KEY, token);
  history.replaceState(null, '', `/?${PAGE_PARAMETER}=${pagePassOf(token)}`);
}

export const hostUrl = (path: string, query: Record<string, string> = {}): string =>
  `${path}?${new URLSearchParams({ ...query, [TOKEN_PARAMETER]: token }).toString()}`;
