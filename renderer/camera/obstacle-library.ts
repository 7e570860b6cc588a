import { create } from 'zustand';
import type { Polygon } from '../../shared/geometry/polygon';
import { ask, query } from '../host/host';

/** Null until the host has been asked. */
export const useObstacleLibrary = create<{ shapes: readonly Polygon[] | null }>(() => ({ shapes: null }));

/** While the host does not answer, the shapes that were known last. */
export async function loadObstacleLibrary(): Promise<readonly Polygon[]> {
  const library = await query({ name: 'read-obstacles' });
  if (library) useObstacleLibrary.setState(library);
  return useObstacleLibrary.getState().shapes ?? [];
}

export async function saveObstacleLibrary(seen: readonly Polygon[], shapes: readonly Polygon[]): Promise<boolean> {
  const saved = await ask({ name: 'save-obstacles', library: { shapes }, seen: { shapes: seen } });
  await loadObstacleLibrary();
  return saved;
}
