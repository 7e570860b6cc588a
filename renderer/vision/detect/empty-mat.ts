import { clamp, median, times } from '../../../shared/numbers';

/** Keeps the ratio of two dark pixels from running wild. */
const PEDESTAL = 8;
/** Light is matched in blocks far larger than any ship, so that a ship never passes for a change of light. */
const BLOCK_PX = 96;
const SAMPLE_EVERY_PX = 6;

/** The empty mat as it would look in the picture's light. Both are RGB squares of the same table. */
export function matchLight(empty: Float32Array, picture: Float32Array, sizePx: number): Float32Array {
  const nodes = Math.max(2, Math.round(sizePx / BLOCK_PX) + 1);
  const spacing = (sizePx - 1) / (nodes - 1);
  const around = (node: number): number[] => {
    const first = clamp(Math.round(node * spacing - 0.8 * spacing), 0, sizePx - 1);
    const last = clamp(Math.round(node * spacing + 0.8 * spacing), 0, sizePx - 1);
    return times(Math.ceil((last - first) / SAMPLE_EVERY_PX), (step) => first + step * SAMPLE_EVERY_PX);
  };
  const gains = Float32Array.from(
    times(nodes * nodes, (node) => {
      const columns = around(node % nodes);
      const pixels = around(Math.floor(node / nodes)).flatMap((y) => columns.map((x) => 3 * (y * sizePx + x)));
      return times(3, (channel) =>
        median(pixels.map((at) => (picture[at + channel] + PEDESTAL) / (empty[at + channel] + PEDESTAL))),
      );
    }).flat(),
  );

  const matched = new Float32Array(empty.length);
  const rowGains = new Float32Array(3 * nodes);
  for (let y = 0, at = 0; y < sizePx; y++) {
    const above = Math.min(nodes - 2, Math.floor(y / spacing));
    for (let i = 0, from = 3 * nodes * above; i < rowGains.length; i++, from++) {
      rowGains[i] = gains[from] + (gains[from + 3 * nodes] - gains[from]) * (y / spacing - above);
    }
    for (let x = 0; x < sizePx; x++) {
      const left = Math.min(nodes - 2, (x / spacing) | 0);
      const share = x / spacing - left;
      for (let i = 3 * left; i < 3 * left + 3; i++, at++) {
        matched[at] = (empty[at] + PEDESTAL) * (rowGains[i] + (rowGains[i + 3] - rowGains[i]) * share) - PEDESTAL;
      }
    }
  }
  return matched;
}
