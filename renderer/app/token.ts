import { PAGE_PARAMETER, pagePassOf, TOKEN_PARAMETER } from '../../shared/protocol/routes';

const KEY = 'holotable-token';

/** Unlike a cookie, storage belongs to one port. */
function recall(): string {
  const given = new URLSearchParams(location.search).get(TOKEN_PARAMETER);
  if (given !== null) localStorage.setItem(KEY, given);
  return given ?? localStorage.getItem(KEY) ?? '';
}

const token = recall();

/** The token should not show in the address bar or in a screenshot. */
export const hideToken = (): void => history.replaceState(null, '', `/?${PAGE_PARAMETER}=${pagePassOf(token)}`);

export const hostUrl = (path: string, query: Record<string, string> = {}): string =>
  `${path}?${new URLSearchParams({ ...query, [TOKEN_PARAMETER]: token }).toString()}`;
