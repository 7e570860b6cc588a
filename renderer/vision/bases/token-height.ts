import { TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { sum } from '../../../shared/numbers';

// All spreads are standard deviations in millimetres.

/** Real tokens lie 5 to 7 mm up. */
const USUAL: Height = { mm: TOKEN_HEIGHT_MM, spread: 0.8 };
/** Among the bases on one table. */
const VARIETY = 0.2;
/** Where the bright line lies depends on the make of base, which no number of them averages out. */
const SHARED_ERROR = 0.25;
const OTHER_KIND = 0.8;
/** So many spreads from the others, a base is taken to be of another make, such as a flat acrylic one. */
const ANOTHER_MAKE = 3.5;

interface Kind {
  readonly insert: number | null;
}

export interface Height {
  readonly mm: number;
  readonly spread: number;
}

export const UNKNOWN_HEIGHT: Height = { mm: TOKEN_HEIGHT_MM, spread: 100 };

export function combined(heights: readonly Height[]): Height {
  const weight = sum(heights.map(({ spread }) => spread ** -2));
  return { mm: sum(heights.map(({ mm, spread }) => mm / spread ** 2)) / weight, spread: weight ** -0.5 };
}

const widened = ({ mm, spread }: Height, by: number): Height => ({ mm, spread: Math.hypot(spread, by) });

/** The height of most tokens on a table. Those that disagree with it count for less. */
export function commonHeight(measured: readonly Height[]): Height {
  const each = measured.map((height) => widened(height, VARIETY));
  let common = combined([USUAL, ...each]);
  for (let round = 0; round < 4; round++) {
    const { mm } = common;
    common = combined([USUAL, ...each.map((height) => widened(height, Math.abs(height.mm - mm) / 2))]);
  }
  // Bases that disagree more than their spreads allow have had other glints taken for their feet.
  const seen = [USUAL, ...each.filter(({ spread }) => spread < UNKNOWN_HEIGHT.spread)];
  const surprise = sum(seen.map(({ mm, spread }) => Math.min(ANOTHER_MAKE, Math.abs(mm - common.mm) / spread) ** 2));
  return { mm: common.mm, spread: common.spread * Math.sqrt(Math.max(1, surprise / Math.max(1, seen.length - 1))) };
}

const agree = (a: Height, b: Height, spreads: number): boolean =>
  Math.abs(a.mm - b.mm) < spreads * Math.hypot(a.spread, b.spread);

/** One base's height, from its own sides and from those of `all` bases, itself among them. */
export function heightAmong(own: Height, all: readonly Height[]): Height {
  const pooled = commonHeight(all);
  const common = widened(pooled, VARIETY);
  if (agree(own, common, ANOTHER_MAKE)) {
    // Its own sides are in the pool already, so they only say how it differs from the others.
    const { mm } = combined([own, { mm: pooled.mm, spread: VARIETY }]);
    return widened({ mm, spread: common.spread }, SHARED_ERROR);
  }
  // Alone, it more likely had a template or a counter against its side. The bound allows for both.
  const ofItsMake = all.filter((other) => !agree(other, common, ANOTHER_MAKE) && agree(other, own, 2));
  const likeliest = ofItsMake.length > 1 ? combined(ofItsMake) : common;
  return widened(likeliest, Math.hypot(SHARED_ERROR, (own.mm - common.mm) / 2));
}

/** Printed card is thinner than a token's cardboard, so each kind says only a little about the other. */
export function heightsLike(base: Kind, all: readonly (Kind & { readonly height: Height })[]): Height[] {
  const of = (alike: boolean): Height[] =>
    all.filter(({ insert }) => ((insert === null) === (base.insert === null)) === alike).map(({ height }) => height);
  return of(false).length === 0 ? of(true) : [...of(true), widened(commonHeight(of(false)), OTHER_KIND)];
}
