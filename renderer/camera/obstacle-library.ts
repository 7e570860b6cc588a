import { create } from 'zustand';
import type { Polygon } from '../../shared/geometry/polygon';
import { ask, query } from '../app/host';

/** Null until the host has been asked. */
export const useObstacleLibrary = create<{ shapes: readonly Polygon[] | null }>(() => ({ shapes: null }));

export async function loadObstacleLibrary(): Promise<readonly Polygon[]> {
  const shapes = (await query({ name: 'read-obstacles' }))?.shapes ?? null;
  useObstacleLibrary.setState({ shapes });
  return shapes ?? [];
}

export async function saveObstacleLibrary(shapes: readonly Polygon[]): Promise<boolean> {
  const saved = await ask({ name: 'save-obstacles', library: { shapes } });
  if (saved) useObstacleLibrary.setState({ shapes });
  return saved;
}
