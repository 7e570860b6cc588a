import { clamp, times } from '../../../shared/numbers';
import { FINDER } from '../nets/manifests';

const PEDESTAL = FINDER.scales.pedestal;
/** Light is matched in blocks far larger than any ship, so that a ship never passes for a change of light. */
const BLOCK_PX = 96;
const SAMPLES_ACROSS = 14;

/** The empty mat as it would look in the picture's light. Both are RGB squares of the same table. */
export function matchLight(empty: Float32Array, picture: Float32Array, sizePx: number): Float32Array {
  const nodes = Math.max(2, Math.round(sizePx / BLOCK_PX) + 1);
  const spacing = (sizePx - 1) / (nodes - 1);
  const around = (node: number): number[] => {
    const first = clamp(Math.round(node * spacing - 0.8 * spacing), 0, sizePx - 1);
    const last = clamp(Math.round(node * spacing + 0.8 * spacing), 0, sizePx - 1);
    return times(SAMPLES_ACROSS, (step) => Math.round(first + ((last - first) * (step + 0.5)) / SAMPLES_ACROSS));
  };
  const samples = times(nodes, around);
  const ratios = new Float32Array(SAMPLES_ACROSS ** 2);
  const gains = new Float32Array(3 * nodes ** 2).map((_, index) => {
    const node = Math.floor(index / 3);
    let count = 0;
    for (const y of samples[Math.floor(node / nodes)]) {
      for (const x of samples[node % nodes]) {
        const at = 3 * (y * sizePx + x) + (index % 3);
        ratios[count++] = (picture[at] + PEDESTAL) / (empty[at] + PEDESTAL);
      }
    }
    return ratios.sort()[count >> 1];
  });
  return relit(empty, sizePx, gains, nodes);
}

/** `gains` has three for each node of a square grid, between which they blend. */
function relit(empty: Float32Array, sizePx: number, gains: Float32Array, nodes: number): Float32Array {
  const spacing = (sizePx - 1) / (nodes - 1);
  const pedestal = PEDESTAL;
  const matched = new Float32Array(empty.length);
  const row = new Float32Array(3 * nodes);
  for (let y = 0, at = 0; y < sizePx; y++) {
    const above = Math.min(nodes - 2, Math.floor(y / spacing));
    for (let i = 0, from = 3 * nodes * above; i < row.length; i++, from++)
      row[i] = gains[from] + (gains[from + 3 * nodes] - gains[from]) * (y / spacing - above);
    for (let node = 0, x = 0; node < nodes - 1; node++) {
      let red = row[3 * node];
      let green = row[3 * node + 1];
      let blue = row[3 * node + 2];
      const toRed = (row[3 * node + 3] - red) / spacing;
      const toGreen = (row[3 * node + 4] - green) / spacing;
      const toBlue = (row[3 * node + 5] - blue) / spacing;
      for (const end = Math.round((node + 1) * spacing); x <= end; x++, at += 3) {
        matched[at] = (empty[at] + pedestal) * red - pedestal;
        matched[at + 1] = (empty[at + 1] + pedestal) * green - pedestal;
        matched[at + 2] = (empty[at + 2] + pedestal) * blue - pedestal;
        red += toRed;
        green += toGreen;
        blue += toBlue;
      }
    }
  }
  return matched;
}
