import FINDER from '../../../models/finder/manifest.json' with { type: 'json' };
import OUTLINER from '../../../models/outliner/manifest.json' with { type: 'json' };
import REFINER from '../../../models/refiner/manifest.json' with { type: 'json' };

// Training writes these beside the weights. models/training/manifests.py explains each value.

export { FINDER, OUTLINER, REFINER };

/** Some channels of the cell with which `values` begin. */
export const channelsIn = (values: Float32Array, [from, to]: readonly number[]): Float32Array =>
  values.subarray(from, to);

let shared = new Float32Array(0);

/** Room for a net's input, until it is asked for again. Fresh memory costs more than filling it does. */
export function inputBuffer(length: number): Float32Array {
  if (shared.length < length) shared = new Float32Array(length);
  return shared.subarray(0, length);
}

/** Fills the finder's or the outliner's `inputs` from a picture and the light-matched empty mat, both RGB. */
export function fillAgainstEmptyMat(
  inputs: Float32Array,
  picture: Float32Array,
  before: Float32Array | null,
  { middle, unit, differenceUnit }: Readonly<Record<'middle' | 'unit' | 'differenceUnit', number>>,
): void {
  const { depth, channels } = FINDER.input;
  const [[now], [difference], [hasEmpty]] = [channels.picture, channels.difference, channels.hasEmpty];
  const earlier = before ?? picture;
  const isKnown = Number(before !== null);
  const gain = 1 / unit;
  const differenceGain = 1 / differenceUnit;
  const offset = middle * gain;
  for (let from = 0, at = 0; from < picture.length; from += 3, at += depth) {
    const red = picture[from];
    const green = picture[from + 1];
    const blue = picture[from + 2];
    inputs[at + now] = red * gain - offset;
    inputs[at + now + 1] = green * gain - offset;
    inputs[at + now + 2] = blue * gain - offset;
    inputs[at + difference] = (red - earlier[from]) * differenceGain;
    inputs[at + difference + 1] = (green - earlier[from + 1]) * differenceGain;
    inputs[at + difference + 2] = (blue - earlier[from + 2]) * differenceGain;
    inputs[at + hasEmpty] = isKnown;
  }
}
