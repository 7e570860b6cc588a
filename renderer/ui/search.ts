/** "x wing", "X-Wing" and "xflugler" all find the X-wing. */
export const plainly = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
