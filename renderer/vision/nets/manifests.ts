import FINDER from '../../../models/finder/manifest.json' with { type: 'json' };
import OUTLINER from '../../../models/outliner/manifest.json' with { type: 'json' };
import REFINER from '../../../models/refiner/manifest.json' with { type: 'json' };

// Training writes these beside the weights. models/training/manifests.py explains each value.

export { FINDER, OUTLINER, REFINER };

/** Some channels of the cell with which `values` begin. */
export const channelsIn = (values: Float32Array, [from, to]: readonly number[]): Float32Array =>
  values.subarray(from, to);

/** A net's input from a picture and the light-matched empty mat, both RGB. */
export function againstEmptyMat(
  { depth, channels }: typeof FINDER.input,
  picture: Float32Array,
  before: Float32Array | null,
  { middle, unit, differenceUnit }: Readonly<Record<'middle' | 'unit' | 'differenceUnit', number>>,
): Float32Array {
  const [[now], [difference], [hasEmpty]] = [channels.picture, channels.difference, channels.hasEmpty];
  const inputs = new Float32Array((depth * picture.length) / 3);
  for (let from = 0, at = 0; from < picture.length; from += 3, at += depth) {
    for (let colour = 0; colour < 3; colour++) {
      inputs[at + now + colour] = (picture[from + colour] - middle) / unit;
      if (before) inputs[at + difference + colour] = (picture[from + colour] - before[from + colour]) / differenceUnit;
    }
    if (before) inputs[at + hasEmpty] = 1;
  }
  return inputs;
}
