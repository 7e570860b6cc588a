import type { CameraModel } from '../../../shared/camera/camera-model';
import { square, type Base } from '../../../shared/geometry/base';
import type { MeasuredOutline } from '../../../shared/geometry/doubt';
import { intersects } from '../../../shared/geometry/polygon';
import { hasShifted, sameObstacle } from '../../../shared/xwing/follow/sightings';
import { isBehindMiniature } from '../bases/miniatures';

const REMEMBERED = 12;
const LOOKS_TO_SETTLE = 2;
/** An outline is replaced when the bound would shrink to this share. */
const CLEARLY_BETTER = 0.85;

export const isCovered = (camera: CameraModel, { outline }: MeasuredOutline, ships: readonly Base[]): boolean =>
  ships.some((ship) => intersects(square(ship), outline) || outline.some((at) => isBehindMiniature(camera, ship, at)));

/** Obstacles keep the best outline that was seen of them, until they are really moved. */
export class HeldObstacles {
  all: readonly MeasuredOutline[] = [];
  /** They may only have been under an arm, and come back half hidden by the ship that it carried. */
  private vanished: readonly MeasuredOutline[] = [];

  private readonly clearLooks = new WeakMap<MeasuredOutline, number>();

  /** Whether it is taken on trust while a ship covers it. One that was hardly seen may be a hand, or that very ship. */
  isSettled(obstacle: MeasuredOutline): boolean {
    return (this.clearLooks.get(obstacle) ?? 0) >= LOOKS_TO_SETTLE;
  }

  /** `looked` are those of `all` whose place was looked at, and `seen` is what was found on that look. */
  update(
    looked: readonly MeasuredOutline[],
    seen: readonly MeasuredOutline[],
    covered: (obstacle: MeasuredOutline) => boolean,
  ): void {
    const kept = this.all.filter((obstacle) => !looked.includes(obstacle));
    const earlier = [...looked, ...this.vanished];
    const now = seen
      .filter((obstacle) => !kept.some((other) => sameObstacle(other, obstacle)))
      .map((obstacle) => {
        const before = earlier.find((other) => sameObstacle(other, obstacle));
        const stays =
          before &&
          obstacle.errorMm >= CLEARLY_BETTER * before.errorMm &&
          (covered(before) || !hasShifted(before, obstacle));
        const best = stays ? before : obstacle;
        this.clearLooks.set(best, (this.clearLooks.get(before ?? best) ?? 0) + Number(!covered(best)));
        return best;
      });
    this.all = [...kept, ...new Set(now)];
    this.vanished = earlier.filter((old) => !now.some((other) => sameObstacle(other, old))).slice(0, REMEMBERED);
  }
}
