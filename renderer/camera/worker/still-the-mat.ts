import type { Picture } from '../../../shared/camera/picture';
import { times } from '../../../shared/numbers';

const CELLS = 24;
/** Of a cell's mean in any one colour, from 0 to 255. */
const CHANGED_LEVELS = 14;
/** Two arms and a ruler cover less. */
const MOST_CHANGED = 0.35;

function cellsOf({ width, height, data }: Picture): Float32Array {
  const [cells, step] = [new Float32Array(3 * CELLS ** 2), 4];
  const share = (CELLS * step) ** 2 / (width * height);
  for (let y = 0; y < height; y += step)
    for (let x = 0; x < width; x += step) {
      const cell = 3 * (Math.floor((y * CELLS) / height) * CELLS + Math.floor((x * CELLS) / width));
      for (let colour = 0; colour < 3; colour++) cells[cell + colour] += share * data[4 * (y * width + x) + colour];
    }
  return cells;
}

function isAlike(now: Float32Array, before: Float32Array | undefined): boolean {
  if (!before) return false;
  const hasChanged = (cell: number): boolean =>
    [0, 1, 2].some((colour) => Math.abs(now[3 * cell + colour] - before[3 * cell + colour]) > CHANGED_LEVELS);
  return times(CELLS ** 2, hasChanged).filter(Boolean).length <= MOST_CHANGED * CELLS ** 2;
}

/** A camera that has been knocked shows the room where the mat was, some seconds before vision has noticed. */
export class StillTheMat {
  private vouchedFor: Float32Array | undefined;
  private last: Float32Array | undefined;

  /** `isVouchedFor` says that vision has found the table at rest and in its place for a while. */
  shows(picture: Picture, isVouchedFor: boolean): boolean {
    const cells = cellsOf(picture);
    if (isVouchedFor && isAlike(cells, this.last)) this.vouchedFor = cells;
    this.last = cells;
    return isAlike(cells, this.vouchedFor);
  }
}
