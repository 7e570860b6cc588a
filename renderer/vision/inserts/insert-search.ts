import { halfEdge, type Base, type BaseSize } from '../../../shared/geometry/base';
import { compose, type Pose } from '../../../shared/geometry/pose';
import { resample, type Shot } from '../nets/resample';
import { readInsert } from './insert-reader';

const SIZE_PX = 80;
const PX_PER_MM = 0.55;
/** Of half a base's edge: about how far the middle of what is seen lies from the true one, with a third hidden. */
const REACH = 0.5;

/**
 * A half-hidden chequer can mislead the nets about its size and centre, though hardly about how its rows run. This
 * slides each size's patterns over it, and gives the best place for each as a guess.
 */
export function searchInsert({ picture, camera }: Shot, around: Pose, sizes: readonly BaseSize[]): Base[] {
  const rgb = resample(picture, camera, { pose: around, sizePx: SIZE_PX, pxPerMm: PX_PER_MM });
  return sizes.flatMap((size) => {
    const reach = Math.ceil(REACH * halfEdge(size) * PX_PER_MM);
    let best: { base: Base; match: number } | null = null;
    for (let up = -reach; up <= reach; up++) {
      for (let right = -reach; right <= reach; right++) {
        const reading = readInsert(size, ({ x, y }) => {
          const row = Math.floor(SIZE_PX / 2 - y * PX_PER_MM) - up;
          const at = 3 * (row * SIZE_PX + Math.floor(SIZE_PX / 2 + x * PX_PER_MM) + right);
          return rgb[at] + rgb[at + 1];
        });
        if (!reading || reading.match <= (best?.match ?? 0)) continue;
        const pose = compose(around, { x: right / PX_PER_MM, y: up / PX_PER_MM, heading: 90 * reading.quarters });
        best = { base: { ...pose, size }, match: reading.match };
      }
    }
    return best?.base ?? [];
  });
}
