import { BASE_EDGE_MM, type Base } from '../../../shared/geometry/base';
import { degrees } from '../../../shared/geometry/pose';
import { resample, type Shot } from '../nets/resample';

const SIZE_PX = 32;

/**
 * The turn, of at most 45°, that lines a guess up with the edges in it, and the share of those edges that agree. The
 * finder cannot tell which way a chequer or a half-hidden token faces, and then answers with a heading between two.
 */
export function squareness({ picture, camera }: Shot, guess: Base): { turn: number; share: number } {
  const rgb = resample(picture, camera, {
    pose: guess,
    sizePx: SIZE_PX,
    pxPerMm: SIZE_PX / (1.15 * BASE_EDGE_MM[guess.size]),
  });
  const level = (x: number, y: number): number => rgb[3 * (y * SIZE_PX + x)] + rgb[3 * (y * SIZE_PX + x) + 1];
  let [sine, cosine, total] = [0, 0, 1e-9];
  for (let y = 1; y < SIZE_PX - 1; y++) {
    for (let x = 1; x < SIZE_PX - 1; x++) {
      const [falling, rising] = [level(x + 1, y + 1) - level(x - 1, y - 1), level(x + 1, y - 1) - level(x - 1, y + 1)];
      // Scharr's weights, which favour no direction.
      const right = 10 * (level(x + 1, y) - level(x - 1, y)) + 3 * (falling + rising);
      const down = 10 * (level(x, y + 1) - level(x, y - 1)) + 3 * (falling - rising);
      const [strength, angle] = [Math.hypot(right, down), 4 * Math.atan2(down, right)];
      sine += strength * Math.sin(angle);
      cosine += strength * Math.cos(angle);
      total += strength;
    }
  }
  return { turn: degrees(Math.atan2(sine, cosine)) / 4, share: Math.hypot(sine, cosine) / total };
}
