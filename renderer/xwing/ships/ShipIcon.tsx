import type { ReactNode } from 'react';
import { silhouetteOf } from './silhouettes';

export function ShipIcon({ type }: { type: { readonly id: string } }): ReactNode {
  return <i className="ship-icon" data-glyph={silhouetteOf(type)} aria-hidden />;
}
