import type { Arc } from '../../geometry/arcs';
import { callAttack, callRange, type AttackCall, type MeasuredBase, type RangeCall } from '../../geometry/doubt';
import { MEASURING } from '../../geometry/editions';
import { arcMargin, rangeMargin, shotMargins, WIDEST_MARGIN_MM, type ShotMargins } from '../../geometry/margins';
import { MAX_RANGE, RANGE_BAND_MM, rangeBand } from '../../geometry/range';
import { minBy } from '../../numbers';
import type { OpenTable, TableShip } from './state';

interface Shot extends AttackCall {
  readonly arc: Arc;
}

/** Another ship, as seen from one base. */
export interface Target {
  readonly ship: TableShip;
  readonly plain: RangeCall;
  /** One for each arc that the ship is or may be in, the likeliest to be used first. */
  readonly shots: readonly Shot[];
  /** How far each call about the first shot, or else the nearest arc, is from going the other way. */
  readonly margins: ShotMargins;
}

/** Whether the shot is, or may be, within the ruler's length. */
export const mayReach = ({ measured, range }: AttackCall): boolean =>
  (range ?? rangeBand(measured.distance - RANGE_BAND_MM / 2)) <= MAX_RANGE;

/** Every other ship, with those that can be shot at first, and the nearer before the further. */
export function targetsOf(
  table: OpenTable,
  from: MeasuredBase & { readonly id: string },
  arcs: readonly Arc[],
): Target[] {
  const order = ({ shots, plain }: Target): number => plain.measured.distance + (shots.some(mayReach) ? 0 : 1e5);
  return table.ships
    .filter(({ id }) => id !== from.id)
    .map((ship): Target => {
      const shots = arcs.flatMap((arc) => {
        const call = callAttack(table, from, ship, arc);
        return call ? [{ ...call, arc }] : [];
      });
      // A turret must measure to the closest point, even where the front arc holds part of the target.
      const first = minBy(shots, ({ arc, inArc, measured }) =>
        arc === 'all' ? -1 : measured.range + (inArc ? 0 : 0.5),
      );
      const plain = callRange(from, ship, table.edition);
      return {
        ship,
        plain,
        margins: first
          ? shotMargins(table, from, ship, { arc: first.arc, line: first.measured.line })
          : {
              arc: Math.min(WIDEST_MARGIN_MM, ...arcs.map((arc) => arcMargin(from, ship, arc, table.edition))),
              range: rangeMargin(plain.measured.distance, MEASURING[table.edition].hasRangeZero),
              obstruction: WIDEST_MARGIN_MM,
            },
        shots: first ? [first, ...shots.filter((shot) => shot !== first)] : [],
      };
    })
    .sort((a, b) => order(a) - order(b));
}
