import type { Picture } from '../../../shared/camera/picture';
import { times } from '../../../shared/numbers';
import type { Random } from '../../../shared/random';
import type { Colour } from '../colour';

const CELLS = 64;

/** Smooth fractal noise around 0.5, whose coarsest features are one unit wide. */
export function fractalNoise(random: Random, octaves: number, roughness = 0.55): (x: number, y: number) => number {
  const lattice = Float32Array.from(times(CELLS * CELLS, () => random.next() - 0.5));
  const at = (column: number, row: number): number => lattice[(row & (CELLS - 1)) * CELLS + (column & (CELLS - 1))];
  const ease = (share: number): number => share * share * (3 - 2 * share);
  return (x, y) => {
    let total = 0.5;
    for (let octave = 0, weight = 0.7; octave < octaves; octave++, weight *= roughness) {
      const column = Math.floor(x);
      const row = Math.floor(y);
      const right = ease(x - column);
      const upper = at(column, row) + (at(column + 1, row) - at(column, row)) * right;
      const lower = at(column, row + 1) + (at(column + 1, row + 1) - at(column, row + 1)) * right;
      total += weight * (upper + (lower - upper) * ease(y - row));
      // Turning each octave hides the lattice.
      const turned = 1.7 * x + 1.1 * y + 7.3;
      y = 1.7 * y - 1.1 * x + 3.1;
      x = turned;
    }
    return total;
  };
}

/** Blends a colour into every pixel, by the share that the function gives for it. Transparency stays. */
export function wash(picture: Picture, colour: Colour, shareAt: (x: number, y: number) => number): void {
  const { width, height, data } = picture;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (data[at + 3] === 0) continue;
      const share = Math.min(1, Math.max(0, shareAt(x, y)));
      data[at] += (colour[0] - data[at]) * share;
      data[at + 1] += (colour[1] - data[at + 1]) * share;
      data[at + 2] += (colour[2] - data[at + 2]) * share;
    }
  }
}
