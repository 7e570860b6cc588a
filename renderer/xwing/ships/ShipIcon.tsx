import type { ReactNode } from 'react';
import { shipIconClass } from './ship-types';

export function ShipIcon({ type }: { type: { readonly id: string } }): ReactNode {
  return <i className={`ship-icon xwing-miniatures-ship ${shipIconClass(type)}`} aria-hidden />;
}
