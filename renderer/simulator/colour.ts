import type { Random } from '../../shared/random';

/** Red, green and blue from 0 to 255. */
export type Colour = readonly [number, number, number];

export const WHITE: Colour = [255, 255, 255];
export const BLACK: Colour = [0, 0, 0];

export const grey = (level: number): Colour => [level, level, level];

export const mix = (a: Colour, b: Colour, share: number): Colour => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
];

export const dim = (colour: Colour, factor: number): Colour => mix(BLACK, colour, factor);

export const css = ([r, g, b]: Colour, alpha = 1): string =>
  `rgba(${Math.round(r)},${Math.round(g)},${Math.round(b)},${alpha.toFixed(3)})`;

export const vary = (random: Random, [r, g, b]: Colour, amount: number): Colour => [
  Math.max(0, r + random.spread(amount)),
  Math.max(0, g + random.spread(amount)),
  Math.max(0, b + random.spread(amount)),
];

export const anyColour = (random: Random): Colour => vary(random, grey(128), 127);

const INKS: Colour[] = [
  [225, 30, 35],
  [225, 30, 35],
  [130, 200, 30],
  [30, 200, 50],
  [235, 200, 60],
  [240, 140, 30],
  [50, 120, 230],
  [200, 60, 190],
];

/** A strong printed colour, as factions and tokens use. */
export const inkColour = (random: Random): Colour => vary(random, random.pick(INKS), 22);
