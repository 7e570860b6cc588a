import { footprint } from '../../geometry/base';
import { errorAfter, type MeasuredBase } from '../../geometry/doubt';
import { endPose } from '../../geometry/maneuver';
import { againstBase, againstEdge, againstOutline } from '../../geometry/margins';
import { minBy } from '../../numbers';
import type { MoveOption } from './move-options';
import type { OpenTable } from './state';

export interface MoveCall {
  /** How far the closest thing is from being hit, or from being missed. */
  readonly marginMm: number;
  readonly tooClose: boolean;
}

/** How sure a move's bumps, obstacles and flight off the mat are. */
export function callMove(table: OpenTable, ship: MeasuredBase & { readonly id: string }, option: MoveOption): MoveCall {
  const end = { ...option.pose, size: ship.size };
  // A bump is decided at the template's end, before the ship is backed up.
  const bumps = option.kind === 'maneuver' && option.hindrances.includes('ship');
  const aim = bumps ? { ...endPose(ship, option.maneuver), size: ship.size } : end;
  const parts = [...footprint(end), ...(option.template ? [option.template] : [])];
  const calls = [
    ...table.ships.flatMap((other) => (other.id === ship.id ? [] : [{ ...other, hazard: againstBase(aim, other) }])),
    ...table.obstacles.map(({ outline, errorMm }) => ({ errorMm, hazard: againstOutline(parts, outline) })),
    { errorMm: 0, hazard: againstEdge(end, table.mat) },
  ].map(({ hazard, errorMm }) => {
    const marginMm = hazard.margin();
    return { marginMm, tooClose: marginMm < Math.hypot(errorAfter(ship, aim), errorMm) };
  });
  return minBy(calls, ({ marginMm, tooClose }) => (tooClose ? -1 / (1 + marginMm) : marginMm)) ?? calls[0];
}
