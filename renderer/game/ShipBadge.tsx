import type { ReactNode } from 'react';
import type { ShipView } from '../../shared/xwing/game/view';

/** The ship's number, in its side's colour and shape, as on the table. */
export function ShipBadge({ ship }: { ship: ShipView }): ReactNode {
  return (
    <b className={`ship-number seat-${ship.seat}`} aria-hidden>
      {ship.facts.number}
    </b>
  );
}
